//! The page that the web view loads. Styles and scripts are compiled in, so that the binary is the whole app.

use include_dir::{Dir, File, include_dir};

use crate::text::{Language, t};

macro_rules! script {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/js/", $name))
    };
}

const SCRIPTS: &[&str] = &[
    script!("page.js"),
    script!("gestures.js"),
    script!("focus.js"),
    script!("swipes.js"),
    script!("taps.js"),
    script!("sounds.js"),
    script!("poster.js"),
    script!("notepad.js"),
    script!("edit-menu.js"),
];

pub(super) fn html() -> String {
    let systems_own = if cfg!(target_os = "android") {
        let locales = super::locales();
        let language = locales.iter().find_map(|tag| Language::of_locale(tag));
        old_web_view_notice(language.unwrap_or(Language::ENGLISH))
    } else {
        format!("<script>{}</script>", script!("drawing.js"))
    };
    format!(
        r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Parlour</title>
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<style>{}</style><script>{}</script>
</head><body><div id="main"></div>{systems_own}</body></html>"#,
        styles(),
        SCRIPTS.concat(),
    )
}

/// In order of name, as the web build has them.
fn styles() -> String {
    static SHEETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/css");
    String::from_iter(SHEETS.files().filter_map(File::contents_utf8))
        + &crate::notebook::case::edition::pictures::style_sheet()
}

/// It has styles of its own, since such a web view cannot be trusted with the app's.
fn old_web_view_notice(language: Language) -> String {
    let [advice, link] = language
        .speaking(|| [t!("system-old-web-view"), t!("system-update-web-view")])
        .map(|text| text.replace('&', "&amp;").replace('<', "&lt;"));
    format!(
        r#"<main id="old-web-view" lang="{}" hidden style="padding: 1em; font: 1.25em/1.5 sans-serif; color: #191512; background: #f6efe0">
<p>{advice}</p>
<p><a href="https://play.google.com/store/apps/details?id=com.google.android.webview">{link}</a></p>
</main><script>{}</script>"#,
        language.tag(),
        script!("old-web-view.js"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_web_view_is_told_of_in_the_phones_language() {
        let advice = "Parlour needs a newer Android System WebView.";
        assert!(old_web_view_notice(Language::ENGLISH).contains(advice));
        let german = old_web_view_notice(Language::of_locale("de-AT").unwrap());
        assert!(german.contains(r#"lang="de""#) && !german.contains(advice));
    }

    #[test]
    fn no_script_or_style_holds_a_tag_that_would_end_it_or_that_dioxus_looks_for() {
        let page = html() + &old_web_view_notice(Language::ENGLISH);
        for (tag, count) in [("</body>", 1), ("</style", 1), ("</script", 3)] {
            assert_eq!(page.matches(tag).count(), count, "{tag}");
        }
    }
}
