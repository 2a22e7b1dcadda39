use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::support::wording::cause;

/// The test scripts under the paths, in order and each once, and what could not be searched.
pub fn scripts_under(paths: &[PathBuf]) -> (Vec<PathBuf>, Vec<String>) {
    let (mut scripts, mut problems, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for root in paths {
        for found in WalkDir::new(root).follow_links(true).sort_by_file_name() {
            match found {
                Ok(found) if !found.file_type().is_dir() && is_test(found.path()) => {
                    if seen.insert(found.path().to_owned()) {
                        scripts.push(found.into_path());
                    }
                }
                Ok(_) => {}
                // What has no I/O error is a link back to a folder that is being searched.
                Err(problem) => problems.extend(problem.io_error().map(|error| {
                    let path = problem.path().unwrap_or(root);
                    format!("cannot read {}: {}", path.display(), cause(error))
                })),
            }
        }
    }
    (scripts, problems)
}

fn is_test(path: &Path) -> bool {
    let is_helper = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"_"));
    !is_helper && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sdk"))
}
