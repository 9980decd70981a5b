//! The rules of `docs/architecture.md` that can be read off the source.
#![cfg(test)]

mod modules;

use std::collections::{BTreeMap, BTreeSet};

use modules::{ItemPath, Modules};

/// In each folder, a module uses only those before it.
const LAYERS: [(&str, &str); 3] = [
    (
        "",
        "text support notebook games net server app bench bin main",
    ),
    (
        "notebook",
        "case record solver formats after play solution case_file",
    ),
    (
        "app",
        "platform ui state route widgets notebook games rooms update screens shell pages",
    ),
];

fn path(text: &str) -> ItemPath {
    text.split_terminator('/').map(String::from).collect()
}

fn is_a_games_own(module: &ItemPath) -> bool {
    ["games/registry", "app/games/boards"]
        .iter()
        .any(|folder| module.starts_with(&path(folder)))
}

/// What is left once every use of a module that itself uses none has been taken away, again and again.
fn uses_in_circles(modules: &Modules, folder: &[String]) -> BTreeSet<(String, String)> {
    let mut uses = modules.uses_within(folder);
    loop {
        let (users, count) = (
            BTreeSet::from_iter(uses.iter().map(|it| it.0.clone())),
            uses.len(),
        );
        uses.retain(|(_, used)| users.contains(used));
        if uses.len() == count {
            return uses;
        }
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    let modules = Modules::read();
    for (folder, layers) in LAYERS {
        let place = |name: &str| {
            let place = layers.split(' ').position(|layer| layer == name);
            place.unwrap_or_else(|| panic!("{folder}/{name} is in no layer"))
        };
        let uses = modules.uses_within(&path(folder));
        assert!(uses.len() > 10);
        for (user, used) in uses {
            assert!(
                place(&used) < place(&user),
                "in {folder}/, {user} uses {used}"
            );
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let modules = Modules::read();
    assert!(modules.0.len() > 300);
    for folder in modules.0.keys() {
        assert_eq!(
            uses_in_circles(&modules, folder),
            BTreeSet::new(),
            "in {folder:?}"
        );
    }
}

#[test]
fn a_circle_is_found_even_through_a_re_export() {
    let files = [
        ("lib", "use b::B;"),
        ("a", "use super::B;"),
        ("b/mod", ""),
        ("b/inner", "fn f() { crate::a::g() }"),
    ];
    let modules = Modules::of(
        files
            .map(|(path, text)| (path.into(), text.into()))
            .to_vec(),
    );
    assert_eq!(uses_in_circles(&modules, &[]).len(), 2);
}

#[test]
fn no_two_types_have_one_name() {
    let mut owners = BTreeMap::<_, BTreeSet<_>>::new();
    // Each game has its own `Move` and `View`, and each platform its own `Socket`.
    for (path, module) in Modules::read()
        .0
        .into_iter()
        .filter(|(path, _)| !is_a_games_own(path))
    {
        for name in module.types {
            owners
                .entry(name)
                .or_default()
                .insert(path.join("/").replace("/native/", "/web/"));
        }
    }
    assert!(owners.len() > 300);
    owners.retain(|_, owners| owners.len() > 1);
    assert_eq!(owners, BTreeMap::new());
}

#[test]
fn a_game_is_named_only_in_its_own_folders() {
    let modules = Modules::read().0;
    let games = modules
        .keys()
        .filter_map(|module| module.strip_prefix(&path("games/registry")[..])?.first());
    let games = BTreeSet::from_iter(games);
    assert!(games.len() >= 4);
    for game in games {
        let words = Vec::from_iter(
            game.split('_')
                .map(|word| word[..1].to_uppercase() + &word[1..]),
        );
        let names = [
            words.concat(),
            words.join(" "),
            format!("{game}::"),
            format!("\"{game}\""),
        ];
        for (path, module) in modules.iter().filter(|(path, _)| !is_a_games_own(path)) {
            for name in &names {
                assert!(!module.text.contains(name), "{path:?} names {name}");
            }
        }
    }
}
