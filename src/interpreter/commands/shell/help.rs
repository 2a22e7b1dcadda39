use crate::interpreter::commands::prelude::*;
use crate::interpreter::syntax::Catalog;
use crate::puzzle::techniques::lessons::lesson;

const TECHNIQUES: &str = "techniques";

arguments!(Help { subject: Option<Subject> = "TOPIC" });

pub struct Subject(Argument);

impl FromWords for Subject {
    const KIND: Kind = Kind::HelpSubject;

    fn from_words(words: &[Argument]) -> Result<Subject, Fault> {
        Argument::from_words(words).map(Subject)
    }
}

pub fn builtin() -> Builtin {
    Signature::new("help", "list the commands, or explain one").example("help size").command(help)
}

fn help(shell: &mut Shell<'_>, Help { subject }: Help) -> Outcome {
    let catalog = shell.session.names.builtin;
    let Some(Subject(word)) = subject else {
        let game = shell.session.is_playing().then(|| HelpPage::Game(shell.game().grid.size()));
        return shell.reply(Reply::Help(game.unwrap_or(HelpPage::Overview(catalog))));
    };
    let name = word.value.text();
    if let Some(own) = shell.session.definitions.find(&name) {
        return shell
            .say(&own.comment.lines().fold(own.usage(), |page, line| page + "\n  " + line));
    }
    let topic = || catalog.topics.iter().find(|topic| topic.name.eq_ignore_ascii_case(&name));
    let page = catalog.find(&name).map(HelpPage::Entry).or_else(|| topic().map(HelpPage::Topic));
    if let Some(page) =
        page.or(name.eq_ignore_ascii_case(TECHNIQUES).then_some(HelpPage::Techniques))
    {
        return shell.reply(Reply::Help(page));
    }
    let defined = shell.session.definitions.all().map(|own| own.name.text());
    let lesson = Technique::named(&name)
        .map(|technique| lesson(technique, shell.session.policy.method, shell.budget));
    let lesson = lesson.transpose()?.flatten().ok_or_else(|| {
        Fault::new(word.span, format!("there is no help on {}", quote(&name)))
            .help("`help` alone lists what there is")
            .help_if(
                nearest(&name, defined.chain(subjects(catalog)))
                    .map(|name| format!("did you mean `{name}`?")),
            )
    })?;
    shell.reply(Reply::Lesson { lesson: &lesson, notation: shell.session.policy.notation })
}

/// All that `help` can be asked about.
pub fn subjects(catalog: &Catalog) -> Vec<&'static str> {
    let topics = catalog.topics.iter().map(|topic| topic.name).chain([TECHNIQUES]);
    catalog.all().flat_map(Signature::names).chain(topics).chain(Technique::words()).collect()
}
