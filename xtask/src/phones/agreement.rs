//! Tests that the files of the phone shells agree on what they each repeat.

use std::fmt::Debug;
use std::fs;

use anyhow::{Context, Result, ensure};
use plist::Value;
use regex_lite::Regex;

use super::jni::{self, BRIDGE, CLASS, Methods, SERVICES};
use super::project::{setting, version_code};
use super::{dx, ios};

const CARGO: &str = "Cargo.toml";
const LOCK: &str = "Cargo.lock";
const DIOXUS: &str = "Dioxus.toml";
const MANIFEST: &str = "android/AndroidManifest.xml";
const KOTLIN: &str = "android/MainActivity.kt";
const PROGUARD: &str = "android/parlour.pro";
const DAY: &str = "android/res/values/theme.xml";
const NIGHT: &str = "android/res/values-night/theme.xml";
const PLIST: &str = "ios/Info.plist";
const ENGLISH: &str = "locales/en.ftl";
const LINK: &str = "src/notebook/formats/link/mod.rs";
const IOS_PAGE: &str = "src/app/platform/native/ios/page.rs";

/// The repository, with at most one edit: a file, a text in it, and what replaces that.
struct Files<'a>(Option<[&'a str; 3]>);

impl Files<'_> {
    fn read(&self, path: &str) -> String {
        let text = fs::read_to_string(crate::root().join(path)).expect(path);
        match self.0 {
            Some([file, old, new]) if file == path => {
                assert!(text.contains(old), "{path} has no `{old}` to change");
                text.replacen(old, new, 1)
            }
            _ => text,
        }
    }

    /// The first group of every match, joined by spaces.
    fn find(&self, path: &str, pattern: &str) -> String {
        let (text, pattern) = (self.read(path), Regex::new(pattern).unwrap());
        let found: Vec<_> = pattern
            .captures_iter(&text)
            .map(|c| c[1].to_owned())
            .collect();
        found.join(" ")
    }

    fn toml(&self, path: &str, key: &str) -> Result<String> {
        setting(&self.read(path), key).context(path.to_owned())
    }

    /// The text at a slash-separated path of the plist. A list is joined by spaces.
    fn plist(&self, path: &str) -> Result<String> {
        let root = Value::Dictionary(ios::dictionary(self.read(PLIST).as_bytes()).context(PLIST)?);
        let value = path
            .split('/')
            .try_fold(&root, |value, step| match step.parse::<usize>() {
                Ok(index) => value.as_array()?.get(index),
                Err(_) => value.as_dictionary()?.get(step),
            });
        let value = value.with_context(|| format!("{PLIST} has no {path}"))?;
        let list = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        Ok(list
            .iter()
            .filter_map(Value::as_string)
            .collect::<Vec<_>>()
            .join(" "))
    }
}

fn same(wanted: &str, places: &[(&str, String)]) -> Result<()> {
    ensure!(!wanted.is_empty(), "nothing to compare {places:?} with");
    for (file, found) in places {
        ensure!(
            found == wanted,
            "{file} has {found:?} where {wanted:?} is expected"
        );
    }
    Ok(())
}

/// `rule` holds, and each edit breaks it.
fn holds<T: Debug>(rule: fn(&Files) -> Result<T>, edits: &[[&str; 3]]) {
    rule(&Files(None)).unwrap();
    for edit in edits {
        assert!(
            rule(&Files(Some(*edit))).is_err(),
            "{edit:?} goes unnoticed"
        );
    }
}

#[test]
fn the_plist_parses_and_its_icons_exist() {
    let rule = |files: &Files| {
        for (key, scale) in [
            ("CFBundleIcons", "@2x"),
            ("CFBundleIcons", "@3x"),
            ("CFBundleIcons~ipad", "@2x~ipad"),
        ] {
            for name in files
                .plist(&format!("{key}/CFBundlePrimaryIcon/CFBundleIconFiles"))?
                .split(' ')
            {
                let icon = format!("ios/icons/{name}{scale}.png");
                ensure!(crate::root().join(&icon).exists(), "there is no {icon}");
            }
        }
        Ok(())
    };
    holds(
        rule,
        &[
            [PLIST, "</array>", ""],
            [PLIST, "AppIcon76x76", "AppIcon72x72"],
        ],
    );
}

#[test]
fn the_scheme_agrees() {
    let rule = |files: &Files| {
        same(
            &files.toml(DIOXUS, "deep_links.schemes")?,
            &[
                (MANIFEST, files.find(MANIFEST, r#"android:scheme="(.*?)""#)),
                (PLIST, files.plist("CFBundleURLTypes/0/CFBundleURLSchemes")?),
                (LINK, files.find(LINK, r#"const SCHEME: &str = "(.*?)""#)),
            ],
        )
    };
    holds(
        rule,
        &[
            [DIOXUS, r#"["parlour"]"#, r#"["parlor"]"#],
            [MANIFEST, r#"scheme="parlour""#, r#"scheme="parlor""#],
            [PLIST, "<array><string>parlour<", "<array><string>parlor<"],
            [LINK, "SCHEME: &str = \"", "SCHEME: &str = \"x"],
        ],
    );
}

#[test]
fn the_app_id_agrees() {
    let rule = |files: &Files| {
        same(
            &files.toml(DIOXUS, "bundle.identifier")?,
            &[
                (
                    KOTLIN,
                    files.find(KOTLIN, r"typealias BuildConfig = (\S+)\.BuildConfig"),
                ),
                (PLIST, files.plist("CFBundleIdentifier")?),
                (PLIST, files.plist("CFBundleURLTypes/0/CFBundleURLName")?),
            ],
        )
    };
    holds(
        rule,
        &[DIOXUS, KOTLIN, PLIST].map(|file| [file, "parlour.games", "parlor.games"]),
    );
}

#[test]
fn the_name_agrees() {
    let rule = |files: &Files| {
        same(
            &files.toml(CARGO, "package.default-run")?,
            &[(PLIST, files.plist("CFBundleExecutable")?)],
        )?;
        same(
            &files.toml(DIOXUS, "application.name")?,
            &[
                (MANIFEST, files.find(MANIFEST, r#"android:label="(.*?)""#)),
                (PLIST, files.plist("CFBundleName")?),
                (PLIST, files.plist("CFBundleDisplayName")?),
            ],
        )
    };
    holds(
        rule,
        &[
            [DIOXUS, "\"Parlour", "\"Parlor"],
            [MANIFEST, "\"Parlour", "\"Parlor"],
            [PLIST, ">Parlour<", ">Parlor<"],
            [PLIST, ">parlour<", ">parlor<"],
        ],
    );
}

#[test]
fn the_local_network_prompt_agrees() {
    let rule = |files: &Files| {
        same(
            &files.find(ENGLISH, r"(?m)^system-local-network = (.+)$"),
            &[(PLIST, files.plist("NSLocalNetworkUsageDescription")?)],
        )
    };
    holds(
        rule,
        &[
            [
                ENGLISH,
                "system-local-network = ",
                "system-local-network = x",
            ],
            [PLIST, "<string>Parlour uses", "<string>Parlour needs"],
        ],
    );
}

#[test]
fn the_version_agrees() {
    let rule = |files: &Files| {
        let version = files.toml(CARGO, "package.version")?;
        same(
            &version,
            &[
                (PLIST, files.plist("CFBundleShortVersionString")?),
                (PLIST, files.plist("CFBundleVersion")?),
            ],
        )?;
        version_code(&version)
    };
    holds(
        rule,
        &[
            [CARGO, "\nversion = \"", "\nversion = \"9"],
            [
                PLIST,
                "VersionString</key><string>",
                "VersionString</key><string>9",
            ],
            [
                PLIST,
                "CFBundleVersion</key><string>",
                "CFBundleVersion</key><string>9",
            ],
        ],
    );
}

#[test]
fn dx_matches_dioxus_and_is_pointed_at_these_files() {
    // dx passes over a misspelt key in silence.
    let rule = |files: &Files| {
        for (key, wanted) in [
            ("application.android_manifest", MANIFEST),
            ("application.android_main_activity", KOTLIN),
            ("application.ios_info_plist", PLIST),
            ("android.proguard_rules", PROGUARD),
            (
                "android.min_sdk",
                &files.toml(DIOXUS, "application.android_min_sdk_version")?,
            ),
        ] {
            same(wanted, &[(DIOXUS, files.toml(DIOXUS, key)?)])?;
        }
        same(
            dx::VERSION,
            &[(
                LOCK,
                files.find(LOCK, r#"name = "dioxus"\s+version = "(.*)""#),
            )],
        )
    };
    holds(
        rule,
        &[
            [DIOXUS, "android_manifest", "android_manifests"],
            [DIOXUS, "parlour.pro", "rules.pro"],
            [DIOXUS, "min_sdk = ", "min_sdk = 1"],
            [
                LOCK,
                "\"dioxus\"\nversion = \"",
                "\"dioxus\"\nversion = \"9",
            ],
        ],
    );
}

#[test]
fn the_manifest_names_only_resources_that_dx_has_too() {
    let rule = |files: &Files| {
        let stock = "mipmap/ic_launcher xml/network_security_config style/AppTheme";
        same(stock, &[(MANIFEST, files.find(MANIFEST, r#""@(.*?)""#))])
    };
    holds(rule, &[[MANIFEST, "AppTheme", "ParlourTheme"]]);
}

#[test]
fn the_activitys_class_agrees() {
    let rule = |files: &Files| {
        let package = files.find(KOTLIN, r"(?m)^package (\S+)");
        same(
            CLASS,
            &[
                (
                    KOTLIN,
                    package + "." + &files.find(KOTLIN, r"class (\w+) : WryActivity"),
                ),
                (
                    MANIFEST,
                    files.find(MANIFEST, r#"<activity\s+android:name="(.*?)""#),
                ),
                (
                    PROGUARD,
                    files.find(PROGUARD, r"-keep class (\S+) \{\s+native <methods>;"),
                ),
            ],
        )
    };
    holds(
        rule,
        &[
            [KOTLIN, "package dev.", "package org."],
            [KOTLIN, "class MainActivity", "class Main"],
            [MANIFEST, "MainActivity", "Main"],
            [PROGUARD, "MainActivity", "Main"],
            [PROGUARD, "native <methods>;", ""],
        ],
    );
}

#[test]
fn jni_names_and_signatures_agree() {
    fn declared(files: &Files, path: &str, pattern: &str, prefix: &str) -> Result<Methods> {
        let (text, pattern) = (files.read(path), Regex::new(pattern)?);
        let method = |found: regex_lite::Captures| {
            Ok(format!(
                "{prefix}{}({})V",
                &found[1],
                jni::descriptors(&found[2])?
            ))
        };
        pattern.captures_iter(&text).map(method).collect()
    }
    let rule = |files: &Files| {
        let rust = jni::in_rust(&files.read(SERVICES), &files.read(BRIDGE))?;
        let native = declared(
            files,
            KOTLIN,
            r"(?m)^    private external fun (\w+)\(([^)]*)\)$",
            "native ",
        )?;
        let public = declared(files, KOTLIN, r"(?m)^    fun (\w+)\(([^)]*)\) \{", "")?;
        let kept = declared(files, PROGUARD, r"(?m)^ +void (\w+)\((.*)\);", "")?;
        jni::compare(&rust, &(&native | &public), KOTLIN)?;
        jni::compare(&rust, &(&native | &kept), PROGUARD)
    };
    holds(
        rule,
        &[
            [SERVICES, "\"keepAwake\"", "\"stayAwake\""],
            [SERVICES, "Arg::Flag", "Arg::Number"],
            [SERVICES, "tell(\"tick\"", "ask(\"tick\""],
            [BRIDGE, "\"[B\"", "\"[C\""],
            [BRIDGE, "MainActivity_sendLink", "MainActivity_sendUrl"],
            [
                BRIDGE,
                "dioxus_main_MainActivity_sendBack",
                "dioxus_MainActivity_sendBack",
            ],
            [BRIDGE, "request: jint", "request: jboolean"],
            [BRIDGE, "#[unsafe(no_mangle)]", ""],
            [KOTLIN, "fun tick()", "fun buzz()"],
            [KOTLIN, "fun leave() {", "fun leave(): Boolean {"],
            [KOTLIN, "fun paste(request: Int", "fun paste(request: Long"],
            [KOTLIN, "fun sendBack()", "fun sendBack(depth: Int)"],
            [PROGUARD, "void tick();", ""],
            [PROGUARD, "openFile(int, int)", "openFile(int)"],
        ],
    );
}

#[test]
fn the_pages_colours_agree() {
    let rule = |files: &Files| {
        for (name, theme) in [("LIGHT_PAGE", DAY), ("DARK_PAGE", NIGHT)] {
            same(
                &files.find(theme, r#"name="page">#(\w+)"#),
                &[
                    (KOTLIN, files.find(KOTLIN, &format!(r"{name} = 0xff(\w+)"))),
                    (
                        IOS_PAGE,
                        files.find(IOS_PAGE, &format!(r"{name}: u32 = 0x(\w+)")),
                    ),
                ],
            )?;
        }
        Ok(())
    };
    holds(
        rule,
        &[
            [NIGHT, "\"page\">#", "\"page\">#0"],
            [KOTLIN, "_PAGE = 0xff", "_PAGE = 0xff0"],
            [IOS_PAGE, "u32 = 0x", "u32 = 0x1"],
        ],
    );
}
