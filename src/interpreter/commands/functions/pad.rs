use crate::interpreter::commands::prelude::*;

arguments!(Pad { value: Argument = "X", width: Spanned<i64> = "WIDTH" });

pub fn builtin() -> Builtin {
    Signature::new("pad", "the value as text, right-aligned in WIDTH characters")
        .details("A negative WIDTH aligns it left. Nothing is cut off.")
        .example("echo \"$(pad(\"easy\", -8))|$(pad(12, 4))\"")
        .function(pad)
}

fn pad(_: &Scope<'_>, Pad { value, width }: Pad) -> Result<String, Fault> {
    let text = value.value.text();
    let wanted = usize::try_from(width.value.unsigned_abs()).unwrap_or(usize::MAX);
    let lacking = wanted.saturating_sub(text.chars().count());
    Text::check_growth(text.len(), lacking, width.word.span)?;
    let spaces = " ".repeat(lacking);
    Ok(if width.value < 0 { text.into_owned() + &spaces } else { spaces + &text })
}
