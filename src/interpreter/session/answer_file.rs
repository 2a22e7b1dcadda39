use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;

use crate::interpreter::syntax::Fault;
use crate::support::files::Spool;
use crate::support::wording::cause;

/// Where `output` sends the answers.
pub struct AnswerFile {
    /// `None` in a dry run.
    spool: Option<RefCell<Spool>>,
    name: String,
    appends: bool,
    /// Whether a statement has failed since it was begun, so that answers may be missing.
    pub is_incomplete: bool,
    /// The `quiet` statements that it was begun in. Those hide nothing from it.
    pub quiet: usize,
}

impl AnswerFile {
    pub fn begin(path: Option<&Path>, name: String, appends: bool) -> Result<AnswerFile, Fault> {
        let spool =
            path.map(Spool::begin).transpose().map_err(|error| unwritable(&name, &error))?;
        Ok(AnswerFile {
            spool: spool.map(RefCell::new),
            name,
            appends,
            is_incomplete: false,
            quiet: 0,
        })
    }

    pub fn write(&self, text: &str) -> Result<(), Fault> {
        let written =
            self.spool.as_ref().map(|own| own.borrow_mut().writer.write_all(text.as_bytes()));
        written.unwrap_or(Ok(())).map_err(|error| unwritable(&self.name, &error))
    }

    /// Gives the warning for that.
    pub fn abandon(self) -> String {
        format!("{} is left as it was, because of the error", self.name)
    }

    /// Writes the file; or, if it is incomplete, gives the warning that it was not written.
    pub fn end(self) -> Result<Option<String>, Fault> {
        if self.is_incomplete {
            return Ok(Some(self.abandon()));
        }
        let committed = self.spool.map_or(Ok(()), |own| own.into_inner().commit(self.appends));
        committed.map(|()| None).map_err(|error| unwritable(&self.name, &error))
    }
}

fn unwritable(name: &str, error: &io::Error) -> Fault {
    Fault::of_call(format!("cannot write {name}: {}", cause(error)))
}
