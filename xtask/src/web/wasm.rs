//! Compiling the app to WebAssembly, in the two modules that `src/app/ui/second_module.rs` describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use xshell::{Shell, cmd};

use super::reorder;
use super::site::{Site, hashed_path};

const TARGET: &str = "wasm32-unknown-unknown";
/// The script that loads the first module, and the one that loads the second. Each imports the other.
const GLUE: &str = "./parlour.js";
const LOADER: &str = "./loader.js";
const SECOND: &str = "./split_second.wasm";

/// A folder with the modules and their scripts.
pub struct Built {
    folder: PathBuf,
    quick: bool,
    pages: String,
}

/// Paths in the site.
pub struct Program {
    pub first_module: String,

    pub glue: String,
    /// Tags that fetch all the scripts at once, instead of one after another.
    pub preloads: String,
    pub pages: String,
}

pub fn build(sh: &Shell, quick: bool) -> Result<Built> {
    let (profile, folder) = if quick {
        ("dev", "debug")
    } else {
        ("web", "web")
    };
    let what = ["--bin", "parlour", "--features", "web", "--target", TARGET];
    // The splitter follows the linker's relocations to learn what uses what.
    cmd!(
        sh,
        "cargo rustc --locked {what...} --profile {profile} -- -Clink-arg=--emit-relocs"
    )
    .run()?;
    let compiled = crate::target_dir().join(TARGET).join(folder);
    let (whole, folder) = (
        fs::read(compiled.join("parlour.wasm"))?,
        compiled.join("bound"),
    );
    let first = folder.join("parlour.wasm");
    sh.remove_path(&folder)?;

    let mut split = wasm_split_cli_support::Options::new(&whole);
    (split.output_dir, split.main_out_path) = (&folder, &first);
    (split.main_module, split.link_name) = (GLUE, LOADER);
    let modules = wasm_split_cli_support::transform(split).map_err(|error| anyhow!("{error:?}"))?;
    ensure!(
        modules.split_modules.len() == 1,
        "every #[wasm_split] must name the module `second`"
    );

    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(first)
        .web(true)?
        .keep_lld_exports(true)
        .remove_producers_section(true)
        .generate(&folder)?;
    Ok(Built {
        folder,
        quick,
        pages: pages_in(&whole)?,
    })
}

impl Built {
    pub fn add_to(self, site: &mut Site) -> Result<Program> {
        let (first, second) = (self.module("parlour_bg.wasm")?, self.module(SECOND)?);

        let first_module = site.add_hashed("parlour", "wasm", first);
        let second_module = site.add_hashed("second", "wasm", second);

        let mut glue = fs::read_to_string(self.folder.join(GLUE))?;
        let imports = glue
            .split(['\'', '"'])
            .filter(|text| text.starts_with("./snippets/"));
        let mut scripts = Vec::new();
        for import in BTreeSet::from_iter(imports.map(str::to_owned)) {
            let path = site.add_hashed("snippet", "js", fs::read(self.folder.join(&import))?);
            glue = redirect(&glue, &import, &path)?;
            scripts.push(path);
        }
        let loader = redirect(
            &fs::read_to_string(self.folder.join(LOADER))?,
            SECOND,
            &second_module,
        )?;
        let both = format!("{glue}{loader}");
        let [glue_path, loader_path] =
            ["parlour", "loader"].map(|stem| hashed_path(stem, "js", both.as_bytes()));
        site.add(&glue_path, redirect(&glue, LOADER, &loader_path)?.into());
        site.add(&loader_path, redirect(&loader, GLUE, &glue_path)?.into());
        scripts.extend([loader_path, glue_path.clone()]);

        let preload = |path| format!(r#"<link rel="modulepreload" href="%BASE%{path}" />"#);
        Ok(Program {
            first_module,
            glue: glue_path,
            preloads: scripts.iter().map(preload).collect(),
            pages: self.pages,
        })
    }

    fn module(&self, name: &str) -> Result<Vec<u8>> {
        let wasm = fs::read(self.folder.join(name))?;
        if self.quick {
            Ok(wasm)
        } else {
            reorder::by_name(&wasm)
        }
    }
}

/// Only a script's first mention of a file fetches it. Any other is a name that the module knows.
fn redirect(script: &str, from: &str, to: &str) -> Result<String> {
    ensure!(
        script.contains(from),
        "a generated script no longer names {from}"
    );
    Ok(script.replacen(from, &to.replace("assets/", "./"), 1))
}

/// The routes that get a page of their own, parted by spaces. `src/app/pages.rs` puts them in the module.
fn pages_in(wasm: &[u8]) -> Result<String> {
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        if let wasmparser::Payload::CustomSection(section) = payload?
            && section.name() == "parlour-pages"
        {
            return Ok(
                Vec::from_iter(str::from_utf8(section.data())?.split_whitespace()).join(" "),
            );
        }
    }
    bail!("the WebAssembly module has no list of pages")
}

/// The QR reader. It is always optimised for speed, since it has to keep up with a camera.
pub fn scanner(sh: &Shell) -> Result<Vec<u8>> {
    cmd!(
        sh,
        "cargo build --locked --package parlour-scanner --target {TARGET} --release"
    )
    .run()?;
    let built = crate::target_dir().join(TARGET).join("release");
    Ok(fs::read(built.join("parlour_scanner.wasm"))?)
}
