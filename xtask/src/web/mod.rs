//! Builds the web app as static files.

mod reorder;
mod site;
mod wasm;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use site::{Site, WORKER};
use xshell::Shell;

use crate::languages::{self, Catalogue, ENGLISH};
use crate::{card_pictures, tools};

pub const FOLDER_FOR_APPS: &str = "PARLOUR_WEB_APP";

#[derive(clap::Args)]
pub struct Options {
    /// The path that the app will be served under, such as /parlour/
    #[arg(long, default_value = "/")]
    base: String,
    /// Where to leave the web app
    #[arg(long, default_value = "dist")]
    out: PathBuf,
    /// Only the web app, unoptimised: quicker to build, larger and slower to run
    #[arg(long)]
    pub quick: bool,
    /// Leaves out the Brotli and gzip copies, which only `parlour-server` uses.
    #[arg(skip)]
    uncompressed: bool,
}

impl Options {
    pub fn at(base: &str, out: PathBuf) -> Self {
        let base = base.to_owned();
        Self {
            base,
            out,
            quick: false,
            uncompressed: false,
        }
    }

    pub fn uncompressed(self) -> Self {
        Self {
            uncompressed: true,
            ..self
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::at("/", "dist".into())
    }
}

pub fn build(sh: &Shell, options: &Options) -> Result<()> {
    let base = normal_base(&options.base)?;
    let out = crate::root().join(&options.out);
    tools::step("Building the web app");
    let mut site = Site::default();
    let program = wasm::build(sh, options.quick)?.add_to(&mut site)?;
    let pages = &program.pages;
    let mut styles = String::new();
    for sheet in sh.read_dir("assets/css")? {
        styles += &sh.read_file(sheet)?;
    }
    let mut script = String::new();
    for name in [
        "page",
        "gestures",
        "focus",
        "swipes",
        "history",
        "taps",
        "sounds",
        "pictures",
        "poster",
        "notepad",
        "languages",
        "install",
        "scanner",
        "lasting-name",
        "browser",
    ] {
        script += &sh.read_file(format!("assets/js/{name}.js"))?;
    }
    let catalogues = languages::catalogues(sh)?;
    let (languages, on_demand) =
        language_files(&catalogues, &sh.read_file("assets/manifest.webmanifest")?)?;
    let script = script.replace(
        r#""%LANGUAGES%""#,
        &json!(languages.to_string()).to_string(),
    );
    let scanner = site.add_hashed("scanner", "wasm", wasm::scanner(sh)?);
    let pictures = site.add_hashed("pictures", "css", card_pictures::style_sheet().into());
    let script = script
        .replace("%SCANNER%", &scanner)
        .replace("%CARD_PICTURES%", &pictures);
    let mut needs_javascript = String::new();
    for catalogue in &catalogues {
        let (tag, text) = (
            &catalogue.tag,
            catalogue.message("system-needs-javascript")?,
        );
        needs_javascript += &format!(r#"<p lang="{tag}">{text}</p>"#);
    }
    let english = catalogues.first().context("locales/ is empty")?;
    let address = match sh.var("PARLOUR_WEB_ADDRESS").unwrap_or_default().trim() {
        "" => base.clone(),
        address => format!("{}/", address.trim_end_matches('/')),
    };
    let page = sh
        .read_file("assets/index.html")?
        .replace("%ADDRESS%", &address)
        .replace("%DESCRIPTION%", &english.message("system-description")?)
        .replace("%NEEDS_JAVASCRIPT%", &needs_javascript)
        .replace("%STYLES%", &site.add_hashed("styles", "css", styles.into()))
        .replace("%SCRIPT%", &site.add_hashed("page", "js", script.into()))
        .replace("%GLUE%", &program.glue)
        .replace("<!-- preloads -->", &program.preloads)
        .replace("%WASM%", &program.first_module)
        .replace("%BASE%", &base);
    site.add("index.html", page.clone().into());
    for icon in sh.read_dir("assets/icons")? {
        let name = icon.file_name().unwrap_or_default().to_string_lossy();
        site.add(&format!("icons/{name}"), fs::read(&icon)?);
    }

    let worker = site.worker(&sh.read_file(format!("assets/js/{WORKER}"))?, pages);
    let paths = on_demand.files.iter().map(|(path, _)| path.as_str());
    let catalogues = Vec::from_iter(paths.filter(|path| path.ends_with(".txt")));
    site.add(
        WORKER,
        worker.replace("%CATALOGUES%", &catalogues.join(" ")).into(),
    );
    site.files.extend(on_demand.files);
    site.add("404.html", page.clone().into());
    for route in pages.split(' ') {
        site.add(&format!("{route}/index.html"), page.clone().into());
    }
    site.write(&out, !options.quick && !options.uncompressed)?;
    tools::step(&format!("The web app is in {}", out.display()));
    Ok(())
}

/// Builds the web app that an installed app serves as a host, and names it to later builds with the feature `web-app`.
pub fn build_for_apps(sh: &Shell) -> Result<()> {
    let folder = crate::target_dir().join("sites/for-apps");
    {
        // It must use the device that serves it, whichever addresses the app itself is given.
        let _own = ["PARLOUR_SERVER", "PARLOUR_WEB_ADDRESS"].map(|name| sh.push_env(name, ""));
        build(sh, &Options::at("/", folder.clone()))?;
    }
    sh.set_var(FOLDER_FOR_APPS, folder);
    Ok(())
}

/// What `languages.js` is told of each language, and the files that only a user of that language fetches.
fn language_files(catalogues: &[Catalogue], manifest: &str) -> Result<(Value, Site)> {
    let (mut listing, mut site) = (Map::new(), Site::default());
    for catalogue in catalogues {
        let tag = &catalogue.tag;
        let mut manifest: Value = serde_json::from_str(manifest)?;
        manifest["lang"] = json!(tag);
        manifest["description"] = json!(catalogue.message("system-description")?);
        let (name, messages) = match tag.as_str() {
            ENGLISH => ("manifest.webmanifest".to_owned(), None),
            // Static hosts compress .txt, and would not know .ftl.
            _ => (
                format!("manifest-{tag}.webmanifest"),
                Some(site.add_hashed(tag, "txt", catalogue.without_comments().into())),
            ),
        };
        site.add(&name, manifest.to_string().into());
        let failure = catalogue.message("system-could-not-start")?;
        listing.insert(
            tag.clone(),
            json!({ "catalogue": messages, "manifest": name, "couldNotStart": failure }),
        );
    }
    Ok((listing.into(), site))
}

/// `sub`, `/sub` and `/sub/` all mean `/sub/`.
fn normal_base(base: &str) -> Result<String> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "/-_.~".contains(c);
    ensure!(
        base.chars().all(plain),
        "--base takes a plain path, such as /parlour/"
    );
    let segments = base.split('/').filter(|segment| !segment.is_empty());
    Ok(segments.fold("/".to_owned(), |path, segment| path + segment + "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_path_gets_one_slash_at_each_end() {
        for (given, wanted) in [("", "/"), ("/", "/"), ("sub", "/sub/"), ("/a//b/", "/a/b/")] {
            assert_eq!(normal_base(given).unwrap(), wanted);
        }
        assert!(normal_base("https://example.com/").is_err());
    }
}
