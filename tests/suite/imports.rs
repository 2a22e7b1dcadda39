//! The design in `docs/architecture.md`: imports run one way, and form no circle.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Ident, ItemMod, ItemUse, UseTree, Visibility};

/// Each may import only those after it, and not the libraries beside it.
const FOLDERS: [(&str, &[&str]); 5] = [
    ("app", &[]),
    ("interpreter", &["clap", "rustyline", "terminal_size", "std::thread"]),
    ("formats", &["clap", "crate::puzzle::solve", "crate::puzzle::techniques"]),
    ("puzzle", &["clap", "std::fs", "std::path", "crate::support::files"]),
    ("support", &["clap"]),
];

type Path = Vec<String>;

/// What one file names, outside its tests.
#[derive(Default)]
struct Names {
    /// What each name that a `use` brings in stands for.
    bound: BTreeMap<String, Path>,
    /// A re-export is no use of a thing, but only leads to it.
    used: Vec<Path>,
}

impl Names {
    fn add(&mut self, mut path: Path, tree: &UseTree, is_used: bool) {
        let name = match tree {
            UseTree::Path(part) => {
                path.push(part.ident.to_string());
                return self.add(path, &part.tree, is_used);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(path.clone(), tree, is_used));
            }
            UseTree::Glob(_) => "*".to_owned(),
            UseTree::Name(own) => own.ident.to_string(),
            UseTree::Rename(own) => own.ident.to_string(),
        };
        path.extend((name != "self").then_some(name));
        let key = if matches!(tree, UseTree::Glob(_)) {
            path.concat()
        } else {
            path[path.len() - 1].clone()
        };
        self.bound.insert(key, path.clone());
        self.used.extend(is_used.then_some(path));
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|segment| &segment.ident).map(Ident::to_string);
        self.used.extend((path.segments.len() > 1).then(|| names.collect()));
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Path, Names>);

impl Crate {
    fn read() -> Crate {
        let mut modules = BTreeMap::new();
        for file in walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path())
        {
            if file.extension().is_some_and(|end| end == "rs") && !file.ends_with("tests.rs") {
                let mut names = Names::default();
                names.visit_file(
                    &syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap(),
                );
                let parts = file.with_extension("");
                let parts = parts.iter().skip(1).map(|part| part.to_str().unwrap().to_owned());
                modules
                    .insert(parts.filter(|part| part != "mod" && part != "lib").collect(), names);
            }
        }
        Crate(modules)
    }

    /// The modules that define what `path` means in `module`, through any re-exports.
    fn definers(&self, module: &[String], path: &[String]) -> Vec<Path> {
        let Some((first, rest)) = path.split_first() else { return vec![module.to_vec()] };
        let child = [module, &path[..1]].concat();
        let bound = self.0.get(module).map(|names| &names.bound);
        match first.as_str() {
            "crate" => self.definers(&[], rest),
            "super" => self.definers(&module[..module.len() - 1], rest),
            "*" => {
                let all = bound.into_iter().flat_map(BTreeMap::values);
                all.flat_map(|path| self.definers(module, path)).chain([module.to_vec()]).collect()
            }
            _ if self.0.keys().any(|known| known.starts_with(&child)) => {
                self.definers(&child, rest)
            }
            _ => match bound.and_then(|bound| bound.get(first)).filter(|own| own[0] != *first) {
                Some(target) => self.definers(module, &[target, rest].concat()),
                None => vec![module.to_vec()],
            },
        }
    }

    fn imports(&self) -> BTreeSet<(Path, Path)> {
        let mut imports = BTreeSet::new();
        for (module, names) in &self.0 {
            let definers = names.used.iter().flat_map(|path| self.definers(module, path));
            imports.extend(definers.filter(|own| own != module).map(|own| (module.clone(), own)));
        }
        imports
    }
}

/// The imports that lie on a circle, among the files and folders of any one folder.
fn circles(imports: &BTreeSet<(Path, Path)>) -> Vec<String> {
    let mut edges = BTreeMap::new();
    for (from, to) in imports {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        // A folder's own `mod.rs` counts as one of the files in it.
        let sibling = |module: &Path| {
            [&module[..shared], &[module.get(shared).cloned().unwrap_or("mod".into())]].concat()
        };
        edges.insert(
            (sibling(from), sibling(to)),
            format!("{} -> {}", from.join("/"), to.join("/")),
        );
    }
    loop {
        let (sources, targets): (BTreeSet<Path>, BTreeSet<Path>) = edges.keys().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to), _| targets.contains(from) && sources.contains(to));
        if edges.len() == before {
            return edges.into_values().collect();
        }
    }
}

#[test]
fn no_two_modules_import_each_other() {
    let imports = Crate::read().imports();
    assert!(imports.len() > 500, "only {} imports were found", imports.len());
    let circles = circles(&imports);
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_between_files_and_between_folders() {
    let found = |imports: &[(&str, &str)]| {
        let path = |text: &str| text.split('/').map(str::to_owned).collect();
        circles(&imports.iter().map(|(from, to)| (path(from), path(to))).collect()).len()
    };
    assert_eq!(found(&[("a/x", "a/y"), ("a/y", "b/z"), ("a", "a/x")]), 0);
    assert_eq!(found(&[("a/x", "a/y"), ("a/y", "a"), ("a", "a/x"), ("a", "b")]), 3);
    assert_eq!(found(&[("a/x", "b/y"), ("b/z", "a/w")]), 2);
}

#[test]
fn imports_run_down_the_five_folders() {
    let sources = Crate::read();
    let rank = |module: &Path| {
        FOLDERS.iter().position(|(name, _)| module.first() == Some(&name.to_string()))
    };
    for (from, to) in sources.imports() {
        assert!(rank(&from) <= rank(&to), "{from:?} imports {to:?}");
    }
    for (module, names) in &sources.0 {
        let Some(rank) = rank(module) else {
            assert!(["", "api", "main"].contains(&&*module.concat()), "{module:?} is in no folder");
            continue;
        };
        for path in names.used.iter().map(|path| path.join("::")) {
            let is_barred = FOLDERS[rank].1.iter().any(|barred| path.starts_with(barred));
            assert!(!is_barred, "{module:?} uses {path}");
        }
    }
}

/// Each adds to a newcomer's first build, which `docs/performance.md` gives a time for.
#[test]
fn the_program_needs_few_crates() {
    let tree = ["tree", "--offline", "--edges=normal,build", "--prefix=none", "--format={p}"];
    let output = std::process::Command::new(env!("CARGO")).args(tree).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let crates: BTreeSet<&str> = text.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    assert!((50..=110).contains(&crates.len()), "{} crates", crates.len());
}
