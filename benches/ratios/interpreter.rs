//! Start-up, tight loops, and long scripts.

use std::path::Path;
use std::{fs, io};

use crate::timing::{Call, medians, report, require};

const LOOP: &str =
    "let sum = 0\nfor i in 0..3000000\n  let sum = ($sum + $i * 7) % 1000003\nend\necho $sum";
/// Inside a function, where CPython's variables are quickest.
const PYTHON_LOOP: &str = "def main():\n sum = 0\n for i in range(3000000):\n  sum = (sum + i * 7) % 1000003\n print(sum)\nmain()";

const COLLECTIONS: &str = "def key n; return $n * 7919 % 1000003; end
let counts = {}; let all = []
for i in 0..1000000
  let k = key($i)
  let counts[$k % 1000] = get($counts, $k % 1000, 0) + 1
  let all += [$k]
end
let all = sort($all)
echo $($counts[7]) $($all[500000])";
const PYTHON_COLLECTIONS: &str = "def key(n): return n * 7919 % 1000003
def main():
 counts = {}; all = []
 for i in range(1000000):
  k = key(i)
  counts[k % 1000] = counts.get(k % 1000, 0) + 1
  all.append(k)
 all = sorted(all)
 print(counts[7], all[500000])
main()";

pub fn run(folder: &Path) -> io::Result<()> {
    let (start, sqlite) =
        (Call::sudoku(&["-c", "echo 1"]), Call::new("sqlite3", &[":memory:", "select 1"]));
    require(start.output()? == sqlite.output()?, "start-up")?;
    report("start-up, against sqlite3", medians(&start, &sqlite, 301)?, Some(1.0));

    // What is on the path may be a slow wrapper around the real interpreter.
    let python = Call::new("python3", &["-c", "import sys; print(sys.executable)"]).output()?;
    for (name, ours, theirs) in [
        ("3,000,000-turn loop, against CPython", LOOP, PYTHON_LOOP),
        ("calls, map, list and sort, against CPython", COLLECTIONS, PYTHON_COLLECTIONS),
    ] {
        let (ours, theirs) =
            (Call::sudoku(&["-c", ours]), Call::new(python.trim(), &["-S", "-c", theirs]));
        require(ours.output()? == theirs.output()?, name)?;
        report(name, medians(&ours, &theirs, 9)?, Some(1.0));
    }

    let script = |statements: usize| {
        let group = |k: usize| {
            format!(
                "let v{k} = {k} % 9\nset $v{k} 4 7\nif $v{k} > 3\n  clear $v{k} 4\nend\nclues\n"
            )
        };
        let path = folder.join(format!("{statements}.sdk"));
        fs::write(&path, (0..statements / 5).map(group).collect::<String>())?;
        let call = Call::sudoku(&[]).on(path);
        require(call.output()?.lines().count() == statements / 5, "the long script").map(|()| call)
    };
    let [long, short] = medians(&script(1_000_000)?, &script(100_000)?, 5)?;
    report("1,000,000 statements, against 10 x 100,000", [long, 10.0 * short], None);
    Ok(())
}
