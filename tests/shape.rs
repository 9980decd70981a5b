//! The rules of `docs/architecture.md` that can be read off the source.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 13] = [
    "pages", "route", "shell", "screens", "install", "update", "rooms", "games", "notebook",
    "widgets", "state", "ui", "platform",
];

/// Each uses only those before it.
const NOTEBOOK: [&str; 6] = ["case", "record", "solver", "formats", "after", "play"];

/// Each file under `src/folder`, by its path from there, without its tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .join(folder);
    let (mut to_visit, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = to_visit.pop() {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        } else if path.is_dir() {
            to_visit.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("mod tests {").next().unwrap().to_owned();
            found.push((path.strip_prefix(&root).unwrap().to_owned(), code));
        }
    }
    found
}

#[test]
fn no_layer_of_the_app_uses_one_above_it() {
    let place = |name: &str| LAYERS.iter().position(|layer| *layer == name).unwrap();
    let files = sources("app");
    assert!(files.len() > 50);
    for (path, code) in files.iter().filter(|(path, _)| path != Path::new("mod.rs")) {
        let own = place(
            path.iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap()
                .trim_end_matches(".rs"),
        );
        let prefix = if path.iter().count() == 1 {
            "super::"
        } else {
            "crate::app::"
        };
        for rest in code.split(prefix).skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            let may_navigate = used == "route" && own < place("state");
            assert!(place(used) >= own || may_navigate, "{path:?} uses {used}");
        }
    }
}

#[test]
fn no_folder_of_the_notebook_uses_a_later_one() {
    for (place, folder) in NOTEBOOK.iter().enumerate() {
        let files = sources(&format!("notebook/{folder}"));
        assert!(files.len() > 5);
        for (path, code) in files {
            for later in &NOTEBOOK[place + 1..] {
                assert!(
                    !code.contains(&format!("notebook::{later}")),
                    "{folder}/{path:?} uses {later}"
                );
            }
        }
    }
}

#[test]
fn a_game_is_named_only_in_its_own_folders() {
    let games = sources("games/registry").into_iter().map(|(path, _)| {
        path.iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .replace(".rs", "")
    });
    let games = Vec::from_iter(games.filter(|name| name != "mod"));
    assert!(games.len() >= 3);
    for (path, code) in sources("") {
        let is_its_place =
            path.starts_with("games/registry") || path.starts_with("app/games/boards");
        for game in games.iter().filter(|_| !is_its_place) {
            let words = Vec::from_iter(
                game.split('_')
                    .map(|word| word[..1].to_uppercase() + &word[1..]),
            );
            for name in [
                words.concat(),
                words.join(" "),
                format!("{game}::"),
                format!("\"{game}\""),
            ] {
                assert!(!code.contains(&name), "{path:?} names {name}");
            }
        }
    }
}
