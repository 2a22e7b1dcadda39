use crate::interpreter::commands::prelude::*;

arguments!(Output {
    file: Option<FileName> = "FILE",
    /// add to the file
    append: bool = "--append",
});

pub fn builtin() -> Builtin {
    Signature::new("output", "send the answers to a file from here on, or back again")
        .details(
            "The file changes all at once, when `output` comes again or the script ends. After \
             an error it is left as it was.",
        )
        .stands_alone()
        .example("output report.txt\nprint\noutput")
        .command(output)
}

fn output(shell: &mut Shell<'_>, Output { file, append }: Output) -> Outcome {
    if append && file.is_none() {
        return Err(Fault::of_call("`--append` needs a FILE").into());
    }
    let begin = |FileName { value: path, word }| {
        let Session { context, policy, .. } = &*shell.session;
        AnswerFile::begin((!policy.dry_run).then_some(&path), context.naming.name(&path), append)
            .map_err(|fault| fault.or_at(word.span))
    };
    let next = file.filter(|own| own.value.as_os_str() != "-").map(begin).transpose()?;
    if let Some(warning) = shell.session.end_output()? {
        shell.reply(Reply::Warning(&warning))?;
    }
    if let Some(file) = next {
        shell.session.begin_output(file);
    }
    shell.note(if shell.session.output.is_some() {
        "answers go to that file, until `output` alone writes it"
    } else {
        "answers are shown here"
    })
}
