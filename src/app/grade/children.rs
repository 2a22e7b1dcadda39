//! Stopping a program together with every process that it has started.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal, WaitOptions};

/// A running program. Dropping it stops it, and on Unix all its children too.
pub struct Family {
    pub leader: Child,
    /// Children of ours from before it, such as a shell's `>(tee log)`.
    #[cfg(unix)]
    strangers: Vec<Pid>,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        // A process that leaves the group then comes to us when its parent dies.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Ok(Family {
            #[cfg(unix)]
            strangers: own_children(),
            leader: command.spawn()?,
        })
    }

    #[cfg(unix)]
    fn stop_orphans(&self) {
        loop {
            let mut orphans = own_children();
            orphans.retain(|&orphan| {
                !self.strangers.contains(&orphan)
                    && process::kill_process(orphan, Signal::KILL).is_ok()
            });
            if orphans.is_empty() {
                return;
            }
            // Once they are gone, their own children are ours.
            for orphan in orphans {
                let _ = process::waitpid(Some(orphan), WaitOptions::empty());
            }
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only for a process that is gone already, or is not ours to stop.
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        #[cfg(unix)]
        self.stop_orphans();
    }
}

/// Those of the main thread, which starts programs and is given orphans. Only Linux tells.
#[cfg(unix)]
fn own_children() -> Vec<Pid> {
    let path = format!("/proc/self/task/{}/children", std::process::id());
    let numbers = std::fs::read_to_string(path).unwrap_or_default();
    numbers.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}
