//! The files in `android/` and `ios/` are templates. Each value that they share is set in one place, and filled in here.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use xshell::Shell;

use super::project::{Project, setting};
use crate::languages;

/// `Dioxus.toml` names it too, so it does not follow `CARGO_TARGET_DIR`.
const FILLED_IN: &str = "target/shells";

fn values(sh: &Shell) -> Result<[(&'static str, String); 7]> {
    let (project, dioxus) = (Project::read(sh)?, sh.read_file("Dioxus.toml")?);
    let tokens = sh.read_file("assets/css/tokens.css")?;
    let page = Regex::new(r"--page: #(\w{6});")?;
    let mut pages = page.captures_iter(&tokens).map(|found| found[1].to_owned());
    let (light, dark) = pages
        .next()
        .zip(pages.next())
        .context("tokens.css has no light and dark --page")?;
    let catalogues = languages::catalogues(sh)?;
    let english = catalogues.first().context("locales/ is empty")?;
    Ok([
        ("%APP_ID%", project.id),
        ("%VERSION%", project.version),
        ("%NAME%", setting(&dioxus, "application.name")?),
        ("%SCHEME%", setting(&dioxus, "deep_links.schemes")?),
        ("%LIGHT_PAGE%", light),
        ("%DARK_PAGE%", dark),
        ("%LOCAL_NETWORK%", english.message("system-local-network")?),
    ])
}

/// Returns a folder with `android/` and `ios/Info.plist` as the builds need them.
pub fn fill_in(sh: &Shell) -> Result<PathBuf> {
    let folder = crate::root().join(FILLED_IN);
    sh.remove_path(&folder)?;
    fill_into(sh, &folder)?;
    Ok(folder)
}

fn fill_into(sh: &Shell, folder: &Path) -> Result<()> {
    let (values, blank) = (values(sh)?, Regex::new("%[A-Z_]+%")?);
    let mut templates = ["android", "ios/Info.plist"]
        .map(|path| crate::root().join(path))
        .to_vec();
    while let Some(path) = templates.pop() {
        if path.is_dir() {
            templates.extend(sh.read_dir(path)?);
        } else if !path.ends_with(".DS_Store") {
            let fill = |text: String, (name, value): &(&str, String)| text.replace(name, value);
            let text = values.iter().fold(sh.read_file(&path)?, fill);
            ensure!(
                !blank.is_match(&text),
                "{} has a blank with no value",
                path.display()
            );
            sh.write_file(folder.join(path.strip_prefix(crate::root())?), text)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::{dx, ios};
    use super::*;

    fn shell() -> Shell {
        let sh = Shell::new().unwrap();
        sh.change_dir(crate::root());
        sh
    }

    #[test]
    fn dx_is_pointed_at_files_that_are_filled_in() {
        let sh = shell();
        let (folder, dioxus) = (
            sh.create_temp_dir().unwrap(),
            sh.read_file("Dioxus.toml").unwrap(),
        );
        fill_into(&sh, folder.path()).unwrap();
        // dx passes over a misspelt key in silence.
        let [manifest, activity, plist] = [
            "android_manifest",
            "android_main_activity",
            "ios_info_plist",
        ]
        .map(|key| {
            let path = PathBuf::from(setting(&dioxus, &format!("application.{key}")).unwrap());
            sh.read_file(folder.path().join(path.strip_prefix(FILLED_IN).unwrap()))
                .unwrap()
        });
        assert!(manifest.contains(r#"android:scheme="parlour""#));
        assert!(activity.contains("= parlour.games.app.BuildConfig"));
        let plist = ios::dictionary(plist.as_bytes()).unwrap();
        assert_eq!(
            plist["CFBundleIdentifier"].as_string(),
            Some("parlour.games.app")
        );
    }

    #[test]
    fn the_rust_that_cannot_be_filled_in_has_the_same_values() {
        let sh = shell();
        let [.., (_, scheme), (_, light), (_, dark), _] = values(&sh).unwrap();
        let page = "src/app/platform/native/ios/page.rs";
        for (file, line) in [
            (
                "src/notebook/formats/link/mod.rs",
                format!("SCHEME: &str = {scheme:?};"),
            ),
            (page, format!("LIGHT_PAGE: u32 = 0x{light};")),
            (page, format!("DARK_PAGE: u32 = 0x{dark};")),
            (
                "Cargo.lock",
                format!("\"dioxus\"\nversion = {:?}", dx::VERSION),
            ),
        ] {
            assert!(
                sh.read_file(file).unwrap().contains(&line),
                "{file} lacks {line}"
            );
        }
    }
}
