//! Holds the direction of imports, and keeps macroquad and `unsafe` inside `platform`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, with the others that it may name.
const LAYERS: [(&str, &[&str]); 10] = [
    ("physics", &[]),
    ("game", &["physics"]),
    ("formats", &["physics", "game"]),
    ("sound", &["physics", "game"]),
    ("canvas", &[]),
    ("ui", &["canvas"]),
    ("view", &["physics", "game", "sound", "canvas", "ui"]),
    ("app", &["physics", "game", "formats", "sound", "canvas", "ui", "view"]),
    ("platform", &["physics", "game", "formats", "sound", "canvas", "ui", "view", "app"]),
    ("cli", &["physics", "game", "formats", "sound", "canvas", "ui", "view", "app", "platform"]),
];

struct Source {
    /// From `src/`.
    path: PathBuf,
    /// Without comments.
    code: String,
}

impl Source {
    fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let lines: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
        Self { path: path.into(), code: lines.join("\n") }
    }

    fn layer(&self) -> String {
        self.path.with_extension("").iter().next().unwrap().to_string_lossy().into_owned()
    }

    fn has_word(&self, word: &str) -> bool {
        self.code.split(|c| !is_in_name(c)).any(|found| found == word)
    }

    /// The names that it reaches from the crate's root, by `crate::` or by enough `super::`.
    fn roots_named(&self) -> Vec<&str> {
        let depth = self.path.iter().count() - usize::from(self.path.ends_with("mod.rs"));
        let mut names = Vec::new();
        for root in ["crate::".to_owned(), "super::".repeat(depth)] {
            for (at, _) in self.code.match_indices(&root) {
                names.extend(first_names(&self.code[at + root.len()..]));
            }
        }
        names
    }

    /// Tests may reach further than the code they test, to read a built-in stage for example.
    fn without_tests(&self) -> Self {
        let is_test = self.path.iter().any(|part| part.to_string_lossy().contains("tests"));
        let code = if is_test { "" } else { self.code.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default() };
        Self { path: self.path.clone(), code: code.to_owned() }
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The first name of a path, or of each path in a `{group}`.
fn first_names(path: &str) -> Vec<&str> {
    let first = |text| str::trim_start(text).split(|c| !is_in_name(c)).next().unwrap_or_default();
    if !path.starts_with('{') {
        return vec![first(path)];
    }
    let mut names = Vec::new();
    let mut depth = 0;
    for (at, c) in path.char_indices() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        match (depth, c) {
            (0, _) => break,
            (1, '{' | ',') => names.push(first(&path[at + 1..])),
            _ => {}
        }
    }
    names
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                sources.push(Source::new(path.strip_prefix(&root).unwrap(), &fs::read_to_string(&path).unwrap()));
            }
        }
    }
    sources
}

fn imports_against_the_grain(source: &Source) -> Vec<String> {
    let layer = source.layer();
    if layer == "lib" || layer == "main" {
        return Vec::new();
    }
    let Some((_, allowed)) = LAYERS.iter().find(|(name, _)| *name == layer) else {
        return vec![format!("{} is in no layer", source.path.display())];
    };
    let is_forbidden = |name: &&str| *name != layer && !allowed.contains(name) && LAYERS.iter().any(|l| l.0 == *name);
    let source = source.without_tests();
    source
        .roots_named()
        .into_iter()
        .filter(is_forbidden)
        .map(|n| format!("{} names {n}", source.path.display()))
        .collect()
}

#[test]
fn imports_point_one_way() {
    let wrong: Vec<_> = sources().iter().flat_map(imports_against_the_grain).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_wrong_import_is_caught_however_it_is_spelt() {
    let faults = |text| imports_against_the_grain(&Source::new("game/round.rs", text)).len();
    assert_eq!(faults("use crate::view::Scene;"), 1);
    assert_eq!(faults("use crate::{\n    physics::{World, app},\n    view::Scene,\n};"), 1);
    assert_eq!(faults("let scene = super::super::view::Scene::default();"), 1);
    assert_eq!(faults("use crate::physics::World; // unlike crate::view"), 0);
}

#[test]
fn only_the_platform_layer_names_macroquad_or_uses_unsafe() {
    let sources = sources();
    for word in ["macroquad", "unsafe", "miniquad"] {
        let (inside, outside): (Vec<_>, Vec<_>) =
            sources.iter().filter(|source| source.has_word(word)).partition(|source| source.layer() == "platform");
        assert!(!inside.is_empty(), "the search finds `{word}` nowhere");
        let outside: Vec<_> = outside.iter().map(|source| &source.path).collect();
        assert!(outside.is_empty(), "`{word}` is in {outside:?}");
    }
}
