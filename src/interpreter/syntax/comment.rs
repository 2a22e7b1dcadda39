/// The lines of comment that stand right above the line that `text` ends in, without their `#`.
/// `earlier` are the whole lines before `text`.
pub fn last_comment(earlier: &str, text: &str) -> String {
    let text = text.trim_end_matches([' ', '\t']);
    if !text.is_empty() && !text.ends_with('\n') {
        return String::new();
    }
    let lines = text.lines().rev().chain(earlier.lines().rev());
    let comments = lines.map_while(|line| line.trim().strip_prefix('#'));
    // Those are for the system and for `sudoku test`.
    let prose = comments.filter(|line| !line.starts_with(['!', ':']));
    let mut lines: Vec<&str> = prose.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
    lines.reverse();
    lines.join("\n")
}
