use crate::interpreter::commands::prelude::*;

arguments!(Replace { text: Text = "T", old: Spanned<Text> = "OLD", new: Text = "NEW" });

pub fn builtin() -> Builtin {
    Signature::new("replace", "the text with NEW for every OLD")
        .example("echo $(replace(\"4..7\", \".\", \"0\"))")
        .function(replace)
}

fn replace(_: &Scope<'_>, Replace { text, old, new }: Replace) -> Result<String, Fault> {
    if old.value.is_empty() {
        return Err(old.word.mismatch("some text to replace"));
    }
    let count = text.matches(&*old.value).count();
    Text::check_growth(text.len() - count * old.value.len(), count * new.len(), old.word.span)?;
    Ok(text.replace(&*old.value, &new))
}
