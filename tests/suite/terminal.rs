//! The real binary on a pseudo-terminal, with an emulator for its screen. Nothing here sleeps:
//! each step waits until the screen shows what it should.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::BINARY;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
}

impl Terminal {
    pub fn open(folder: &Path) -> Terminal {
        Terminal::with(folder, 120, &[BINARY], &[])
    }

    /// Starts `words`, and waits for the first prompt.
    pub fn with(
        folder: &Path,
        columns: u16,
        words: &[&str],
        variables: &[(&str, &str)],
    ) -> Terminal {
        let size = PtySize { rows: 400, cols: columns, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(folder);
        command.env("TERM", "xterm-256color");
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("XDG_STATE_HOME", folder.join(".state"));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let (keys, emulator) = (
            pair.master.take_writer().unwrap(),
            vt100::Parser::new(size.rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
        );
        let mut terminal =
            Terminal { master: pair.master, child, keys, output, emulator, raw: Vec::new() };
        terminal.wait_for_prompt(0);
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn lines(&self) -> Vec<String> {
        let lines =
            self.screen().rows(0, self.screen().size().1.into()).take(usize::from(self.row()) + 1);
        lines.map(|line| line.trim_end().to_owned()).collect()
    }

    pub fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn row(&self) -> u16 {
        self.screen().cursor_position().0
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.write_all(keys.as_ref()).unwrap();
    }

    #[track_caller]
    pub fn wait(&mut self, is_shown: impl Fn(&Terminal) -> bool) {
        while !is_shown(self) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("the screen stays at:\n{}", self.lines().join("\n"));
            };
            self.emulator.process(&bytes);
            self.raw.extend(bytes);
        }
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) {
        self.wait(|terminal| terminal.lines().join("\n").contains(text));
    }

    #[track_caller]
    pub fn wait_for_line(&mut self, line: &str) {
        self.wait(|terminal| terminal.lines().last().unwrap() == line);
    }

    #[track_caller]
    fn wait_for_prompt(&mut self, from_row: u16) {
        self.wait(|terminal| {
            let is_prompt =
                ["sudoku>", "   ...>"].contains(&terminal.lines().last().unwrap().as_str());
            is_prompt && terminal.row() >= from_row && terminal.screen().cursor_position().1 == 8
        });
    }

    /// Sends keys that end a line, and gives what is shown between it and the next prompt.
    #[track_caller]
    pub fn answer_to(&mut self, keys: impl AsRef<[u8]>) -> String {
        let row = self.row();
        self.send(keys);
        self.wait_for_prompt(row + 1);
        self.lines()[usize::from(row) + 1..usize::from(self.row())]
            .iter()
            .map(|line| format!("{line}\n"))
            .collect()
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.answer_to(format!("{line}\r"))
    }

    /// Presses Ctrl-D, and gives the exit status.
    pub fn leave(&mut self) -> u32 {
        self.send("\x04");
        self.status()
    }

    pub fn status(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        self.child.wait().unwrap().exit_code()
    }

    pub fn echoes_input(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}
