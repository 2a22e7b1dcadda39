//! Tests on all cores, with the outcomes that they would have one after another.

use std::collections::HashSet;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::interpreter::commands::catalog;
use crate::interpreter::script::Script;
use crate::interpreter::syntax::Names;
use crate::interpreter::syntax::ast::{Command, Statement, StatementKind};
use crate::support::budget::Budget;
use crate::support::files::Naming;

/// Does the `work` for each script, and delivers the results in order. A script that may write
/// where another could see it runs alone: after all before it, and before all after it.
pub fn run<R: Send>(
    scripts: &[PathBuf],
    budget: &Budget,
    work: impl Fn(&Path) -> R + Sync,
    mut deliver: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    let is_alone: HashSet<&PathBuf> =
        scripts.iter().filter(|script| may_share_files(script, budget)).collect();
    let mut stretches =
        scripts.chunk_by(|one, next| !is_alone.contains(one) && !is_alone.contains(next));
    stretches.try_for_each(|stretch| at_once(stretch, &work, &mut deliver))
}

fn at_once<R: Send>(
    scripts: &[PathBuf],
    work: &(impl Fn(&Path) -> R + Sync),
    deliver: &mut impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    let (senders, results): (Vec<_>, Vec<_>) = scripts.iter().map(|_| mpsc::channel()).unzip();
    let tasks = Mutex::new(scripts.iter().zip(senders));
    let next_task = || tasks.lock().ok()?.next();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..cores.min(scripts.len()) {
            thread::Builder::new().spawn_scoped(scope, || {
                while let Some((script, sender)) = next_task()
                    && sender.send(work(script)).is_ok()
                {}
            })?;
        }
        results.into_iter().try_for_each(|result| deliver(result.recv().map_err(io::Error::other)?))
    })
}

/// Whether the script, or one that it sources, may write a file outside its scratch folder.
fn may_share_files(script: &Path, budget: &Budget) -> bool {
    let (mut unread, mut seen) = (vec![script.to_owned()], HashSet::new());
    let (mut writes, mut writes_elsewhere, mut sets_tmp) = (false, false, false);
    while let Some(path) = unread.pop() {
        // A pipe could not be read a second time.
        if !path.is_file() {
            return true;
        }
        if !seen.insert(path.canonicalize().ok()) {
            continue;
        }
        let Ok(script) = Script::from_file(&path, &Naming::AsGiven, budget) else { return true };
        for outer in &script.parse(&mut Names::new(catalog())).statements {
            outer.walk(&mut |statement| match &statement.kind {
                StatementKind::Source(include) => unread.push(include.path.clone()),
                StatementKind::Deferred(_) => writes_elsewhere = true,
                StatementKind::Command(command) if writes_file(command, statement) => {
                    writes = true;
                    writes_elsewhere |= !words(statement).any(is_in_scratch_folder);
                }
                _ => sets_tmp |= words(statement).any(|word| word == "tmp"),
            });
        }
    }
    writes_elsewhere || (writes && sets_tmp)
}

fn writes_file(command: &Command, statement: &Statement) -> bool {
    match command.name.text() {
        "save" | "output" => !command.words.is_empty(),
        name => name == "hint" && words(statement).any(|word| word == "--to"),
    }
}

fn words(statement: &Statement) -> impl Iterator<Item = &str> {
    statement.site.text().split(|own: char| own.is_whitespace() || own == '=')
}

fn is_in_scratch_folder(word: &str) -> bool {
    ["$tmp/", "${tmp}/"].iter().any(|start| word.trim_start_matches('"').starts_with(start))
}
