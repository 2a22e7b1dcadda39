//! The game in the state folder: a `.sdk` file, with its time and hints in a comment.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use crate::formats::text::{Format, ReadOptions, Style, read_board};
use crate::puzzle::grid::Game;
use crate::support::files::{text_of, write_whole};

#[derive(Default)]
pub struct KeptGame {
    pub game: Game,
    pub time: Duration,
    pub hints: usize,
    pub shows_marks: bool,
}

impl KeptGame {
    /// `None` if there is no such file.
    pub fn read(path: &Path) -> io::Result<Option<KeptGame>> {
        if !path.is_file() {
            return Ok(None);
        }
        let text = text_of(&fs::read(path)?).into_owned();
        let board = read_board(&text, ReadOptions::default()).map_err(io::Error::other)?;
        let number = |name: &str| {
            let mut words = text.lines().next().unwrap_or_default().split_whitespace();
            words.find_map(|word| word.strip_prefix(name)?.parse::<u32>().ok()).unwrap_or(0)
        };
        Ok(Some(KeptGame {
            game: board.into_game(),
            time: Duration::from_secs(number("seconds=").into()),
            hints: number("hints=") as usize,
            shows_marks: number("marks=") > 0,
        }))
    }

    pub fn has_moves(&self) -> bool {
        self.game.grid != self.game.givens
    }

    /// Puts it in the file, or removes that once it is solved. Another game that is there, as from
    /// another terminal, is moved aside, and the answer says where to.
    pub fn write(&self, path: &Path) -> io::Result<Option<String>> {
        let held = KeptGame::read(path);
        let is_own = matches!(&held, Ok(Some(held)) if held.game.givens == self.game.givens);
        if self.game.grid.is_complete() {
            return if is_own { fs::remove_file(path).map(|()| None) } else { Ok(None) };
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        let is_in_the_way =
            !is_own && held.map_or(true, |own| own.is_some_and(|own| own.has_moves()));
        let aside = is_in_the_way.then(|| path.with_file_name("previous.sdk"));
        aside.as_ref().map(|aside| fs::rename(path, aside)).transpose()?;

        let (seconds, hints, marks) = (self.time.as_secs(), self.hints, u8::from(self.shows_marks));
        let style = Style { format: Format::SadMan, ..Style::default() };
        let game = style.document(&self.game.clone().into()).map_err(io::Error::other)?;
        let text = format!("#C seconds={seconds} hints={hints} marks={marks}\n{game}");
        write_whole(path, text.as_bytes())?;
        Ok(aside.map(|aside| aside.display().to_string()))
    }
}
