//! The crate's modules, without their tests, and what each one names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// Such as `["notebook", "case", "deck"]`.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub text: String,
    pub types: Vec<String>,
    /// As written, in a `use`.
    imports: Vec<ItemPath>,
    /// As written, anywhere else.
    mentions: Vec<ItemPath>,
}

pub struct Modules(pub BTreeMap<ItemPath, Module>);

impl<'a> Visit<'a> for Module {
    fn visit_item(&mut self, item: &'a syn::Item) {
        match item {
            syn::Item::Mod(inner) if inner.ident.to_string().contains("test") => {}
            syn::Item::Use(import) => flatten(&import.tree, Vec::new(), &mut self.imports),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &'a syn::Visibility) {}

    fn visit_path(&mut self, path: &'a syn::Path) {
        self.mentions.push(
            path.segments
                .iter()
                .map(|it| it.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }
}

fn flatten(tree: &syn::UseTree, start: ItemPath, found: &mut Vec<ItemPath>) {
    let with = |name: &syn::Ident| [&start[..], &[name.to_string()]].concat();
    match tree {
        syn::UseTree::Path(path) => flatten(&path.tree, with(&path.ident), found),
        syn::UseTree::Name(name) => found.push(with(&name.ident)),
        syn::UseTree::Rename(name) => found.push(with(&name.ident)),
        syn::UseTree::Glob(_) => found.push(start),
        syn::UseTree::Group(group) => group
            .items
            .iter()
            .for_each(|it| flatten(it, start.clone(), found)),
    }
}

fn type_name(item: &syn::Item) -> Option<String> {
    match item {
        syn::Item::Struct(it) => Some(it.ident.to_string()),
        syn::Item::Enum(it) => Some(it.ident.to_string()),
        syn::Item::Trait(it) => Some(it.ident.to_string()),
        syn::Item::Type(it) => Some(it.ident.to_string()),
        _ => None,
    }
}

impl Modules {
    pub fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let (mut to_visit, mut files) = (vec![root.clone()], Vec::new());
        while let Some(path) = to_visit.pop() {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            if ["tests", "testing"]
                .iter()
                .any(|end| name.to_string_lossy().ends_with(end))
            {
                continue;
            } else if path.is_dir() {
                to_visit.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let parts = Vec::from_iter(name.iter().map(|part| part.to_str().unwrap()));
                files.push((parts.join("/"), fs::read_to_string(path).unwrap()));
            }
        }
        Self::of(files)
    }

    /// From each file's path, without its extension, and its text.
    pub fn of(files: Vec<(String, String)>) -> Self {
        let module = |(path, text): (String, String)| {
            let (file, mut module) = (syn::parse_file(&text).unwrap(), Module::default());
            module.visit_file(&file);
            module.types = file.items.iter().filter_map(type_name).collect();
            module.text = text.split("mod tests {").next().unwrap().into();
            let path = path
                .split('/')
                .filter(|part| !["mod", "lib"].contains(part));
            (path.map(String::from).collect(), module)
        };
        Self(files.into_iter().map(module).collect())
    }

    /// Each module in `folder` with each other one there that it uses. A folder counts as one, with all that is in it.
    pub fn uses_within(&self, folder: &[String]) -> BTreeSet<(String, String)> {
        let child = |path: &ItemPath| path.strip_prefix(folder)?.first().cloned();
        let mut uses = BTreeSet::new();
        for (path, module) in self.0.iter().filter(|(path, _)| child(path).is_some()) {
            let used = module
                .imports
                .iter()
                .chain(&module.mentions)
                .filter_map(|it| self.owner(path, it));
            uses.extend(used.filter_map(|used| child(path).zip(child(&used))));
        }
        uses.retain(|(user, used)| user != used);
        uses
    }

    /// The module that defines what `from` calls `written`, following re-exports.
    fn owner(&self, from: &ItemPath, written: &[String]) -> Option<ItemPath> {
        let mut here = from.clone();
        for (place, part) in written.iter().enumerate() {
            let inside = [&here[..], std::slice::from_ref(part)].concat();
            match part.as_str() {
                "crate" => here.clear(),
                "super" => _ = here.pop(),
                "self" => {}
                _ if self.0.contains_key(&inside) => here = inside,
                _ if place == 0 => return None,
                _ => {
                    let mut imports = self.0.get(&here)?.imports.iter();
                    return match imports.find(|import| import.last() == Some(part)) {
                        Some(import) => self.owner(&here, import),
                        None => Some(here),
                    };
                }
            }
        }
        Some(here)
    }
}
