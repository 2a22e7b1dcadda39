//! The built-in commands and functions: a file for each, and a line in the list below.

pub mod arguments;
mod builtin;
mod deduction;
mod levels;
mod marking;
pub mod options;
mod page_options;
mod pattern;
mod prelude;
#[cfg(test)]
mod tests;
pub mod words;

use std::iter::empty;
use std::sync::LazyLock;

use crate::interpreter::session::{Outcome, Reply, Shell};
use crate::interpreter::syntax::{Catalog, Fault, Signature, Topic, keywords};
use crate::interpreter::values::Argument;
pub use builtin::Property;
use builtin::{Action, Answer, Builtin};

/// Declares each name's module, in its topic's folder, and lists their `builtin` functions.
macro_rules! topics {
    ($($topic:ident $title:literal $(($others:expr))? { $($name:ident)* })*) => {
        $(pub mod $topic { $(pub mod $name;)* })*

        fn topics() -> Vec<(&'static str, &'static str, Vec<Builtin>)> {
            vec![$((
                stringify!($topic),
                $title,
                empty()$(.chain($others))?.chain([$($topic::$name::builtin()),*]).collect(),
            )),*]
        }
    };
}

topics! {
    grid "The grid" {
        load
        print
        set
        clear
        check
        fill
        new
        lock
        reset
        undo
        redo
    }
    queries "Queries" {
        verify
        legal
        complete
        conflict
        board
        cell
        clues
        size
        redundant
    }
    search "Search" {
        solve
        count
        solvable
        unique
        minimal
        solution
        solutions
        why
        minimize
    }
    logic "Logic" {
        hint
        step
        explain
        method
        rating
        level
        needs
        technique
        steps
    }
    playing "Playing" {
        play
        marks
        candidates
        eliminate
        restore
        mark
        rewind
        notation
    }
    setting "Setting" {
        generate
        seed
        canonical
        rotate
        transpose
        mirror
        flip
        relabel
        shuffle
    }
    variants "Variants" {
        rule
        rules
    }
    files "Files" {
        open
        next
        previous
        save
        output
    }
    scripting "Scripting" (keywords::signatures().into_iter().map(Builtin::keyword)) {
        global
        fail
    }
    functions "Functions" {
        len
        upper
        lower
        trim
        split
        join
        replace
        starts_with
        ends_with
        find
        pad
        text
        number
        abs
        round
        min
        max
        sum
        list
        sort
        reverse
        pick
        keys
        values
        get
        arg
        args
        ask
        failure
        random
        lines
        boards
        records
        exists
        read
        parse_json
        symbols
        given
        candidates
        conflicts
        houses
    }
    shell "The shell" {
        echo
        write
        warn
        vars
        help
        watch
        record
        quit
    }
}

/// The signatures, and by their numbers the actions.
static TABLE: LazyLock<(Catalog, Vec<Action>)> = LazyLock::new(|| {
    let mut actions = Vec::new();
    let mut register = |Builtin { signature, action }: Builtin| {
        actions.push(action);
        Signature { number: actions.len() - 1, ..signature }
    };
    let topics = topics().into_iter().map(|(name, title, builtins)| Topic {
        name,
        title,
        signatures: builtins.into_iter().map(&mut register).collect(),
    });
    (Catalog::new(topics.collect()), actions)
});

pub fn catalog() -> &'static Catalog {
    &TABLE.0
}

/// In a game, each of these counts as a hint.
const GIVE_AWAY: [&str; 5] = ["hint", "step", "explain", "solve", "solution"];

/// Carries out a statement. A query prints its value. Arguments are in their parameters' order.
pub fn run(signature: &Signature, shell: &mut Shell<'_>, arguments: &[Argument]) -> Outcome {
    if shell.session.is_playing() && GIVE_AWAY.contains(&signature.name) {
        shell.session.play.iter_mut().for_each(|play| play.hints += 1);
    }
    if let Action::Command(command) = &TABLE.1[signature.number] {
        return command(shell, arguments);
    }
    let Answer { value, is_lower_bound, full_rating, note } =
        evaluate(signature, shell, arguments)?;
    shell.reply(match &full_rating {
        Some(rating) => Reply::FullRating(rating),
        None if is_lower_bound => Reply::AtLeast(&value),
        None => Reply::Value(&value),
    })?;
    note.map_or(Ok(()), |note| shell.note(&note))
}

#[inline]
pub fn evaluate(query: &Signature, on: &Shell<'_>, words: &[Argument]) -> Outcome<Answer> {
    match &TABLE.1[query.number] {
        Action::Function(function) => function(on, words),
        Action::Property(Property::Truth(holds)) => Ok(holds(&on.game().grid).into()),
        Action::Property(Property::Count(count)) => Ok(count(&on.game().grid).into()),
        _ => Err(Fault::of_call(format!("`{}` has no value", query.name)).into()),
    }
}

pub fn property(query: &Signature) -> Option<Property> {
    if let Action::Property(own) = TABLE.1[query.number] { Some(own) } else { None }
}
