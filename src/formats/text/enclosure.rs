//! What may stand around a row: a forum's markup, a program's brackets, a spreadsheet's quotes.

/// The line without a forum's quotation marks and code tags.
pub fn unquoted(line: &str) -> &str {
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    line.trim_start_matches("[code]").trim_end_matches("[/code]")
}

/// The part of the line that may be a row, and whether words stood before it.
pub fn inside(line: &str) -> (&str, bool) {
    // Most rows have nothing around them.
    if line.bytes().all(|own| own.is_ascii_alphanumeric() || matches!(own, b'.' | b' ' | b',')) {
        return (line, false);
    }
    if let Some((before, list)) = only_list(line) {
        return (list, before.contains(char::is_alphabetic));
    }
    let trimmed = line.trim();
    if let Some(row) = between_bars(trimmed) {
        return (row, false);
    }
    if trimmed.starts_with(['[', '{', '(']) {
        let inside = trimmed.trim_start_matches(['[', '{', '(', ' ']);
        return (inside.trim_end_matches([']', '}', ')', ',', ';', ' ']), false);
    }
    // The end of a row in a LaTeX table.
    if let Some((row, _)) = line.split_once(r"\\").filter(|(row, _)| row.contains('&')) {
        return (row.trim_start().trim_start_matches(r"\hline"), false);
    }
    // An item of a YAML list.
    let item = trimmed.strip_prefix("- ").filter(|item| {
        item.len() >= 9 && (item.starts_with(['"', '\'']) || !item.contains([' ', ',', '|']))
    });
    let unquote = |quote: char| {
        let rest = item.unwrap_or(trimmed).trim_end_matches(',').strip_prefix(quote)?;
        rest.strip_suffix(quote).filter(|inside| !inside.contains(quote))
    };
    (unquote('"').or_else(|| unquote('\'')).or(item).unwrap_or(line), false)
}

fn is_list(text: &str) -> bool {
    text.matches(',').count() >= 6 || text.split_whitespace().count() >= 9
}

/// What stands before the line's one long list in brackets, and the list.
fn only_list(line: &str) -> Option<(&str, &str)> {
    let mut lists = line.match_indices([']', '}', ')']).filter_map(|(end, _)| {
        let start = line[..end].rfind(['[', '{', '(', ']', '}', ')'])?;
        let is_enclosed = line[start..].starts_with(['[', '{', '(']);
        (is_enclosed && is_list(&line[start + 1..end])).then_some((start, end))
    });
    let (start, end) = lists.next().filter(|_| lists.next().is_none())?;
    let (before, list) = (&line[..start], &line[start + 1..end]);
    // A row may have a note in brackets after it.
    (!is_list(before) && !before.contains('|')).then_some((before, list))
}

/// A row of MiniZinc's `[| … | … |]`, which has commas between its cells.
fn between_bars(line: &str) -> Option<&str> {
    let row = line.split_once("[|").map_or(line, |(_, rest)| rest);
    let row = row.split_once("|]").map_or(row, |(row, _)| row).trim_matches(['|', ' ']);
    (row.len() < line.len() && !row.contains('|') && row.matches(',').count() >= 6).then_some(row)
}
