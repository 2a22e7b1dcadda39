use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// How messages name files.
#[derive(Clone, Debug, Default)]
pub enum Naming {
    #[default]
    AsGiven,
    /// For transcripts, which must not depend on where or on which system they were made.
    RelativeTo(PathBuf),
}

impl Naming {
    pub fn name(&self, path: &Path) -> String {
        match self {
            Naming::AsGiven => path.display().to_string(),
            Naming::RelativeTo(folder) => {
                let short = path.strip_prefix(folder).unwrap_or(path);
                let short = short.strip_prefix(".").unwrap_or(short);
                let short = if short.as_os_str().is_empty() { Path::new(".") } else { short };
                short.display().to_string().replace(MAIN_SEPARATOR, "/")
            }
        }
    }
}
