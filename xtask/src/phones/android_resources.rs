//! The Android manifest as it is built, and its check by `aapt2`.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::project::Project;
use super::web_address::WebAddress;
use super::{replace_once, shells};
use crate::tools;

/// Android 10's resources.
const DEBIANS_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
/// The `configChanges` of Android 12 and 14, which those do not have. The first is Bold text.
const NEWER_CHANGES: &str = "|fontWeightAdjustment|grammaticalGender";
/// dx's first pass has only its own resources, so these join the manifest afterwards. The second is Android 12's.
const BACKUP_RULES: [&str; 2] = [
    r#"android:fullBackupContent="@xml/backup_rules""#,
    r#"android:dataExtractionRules="@xml/data_extraction_rules""#,
];

/// The manifest with its backup rules, claiming the https links under `address` if there is one.
pub fn manifest(sh: &Shell, android: &Path, address: Option<&WebAddress>) -> Result<String> {
    let manifest = sh.read_file(android.join("AndroidManifest.xml"))?;
    let with_rules = format!("<application {}", BACKUP_RULES.join(" "));
    let manifest = replace_once(&manifest, "<application", &with_rules)?;
    let Some(WebAddress { host, port, path }) = address else {
        return Ok(manifest);
    };
    let port = port.map_or(String::new(), |port| format!(r#" android:port="{port}""#));
    let filter = format!(
        r#"    <intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="https" android:host="{host}"{port} android:pathPrefix="{path}" />
            </intent-filter>
        </activity>"#
    );
    replace_once(&manifest, "</activity>", &filter).context("android/AndroidManifest.xml")
}

/// Compiles and links the resources and the manifest, with and without a web address.
pub fn check(sh: &Shell) -> Result<()> {
    tools::require(sh, tools::AAPT)?;
    let sdks = sh.var("ANDROID_JAR").ok().filter(|path| !path.is_empty());
    let framework = sdks.as_deref().unwrap_or(DEBIANS_FRAMEWORK);
    let Project {
        id,
        min_sdk,
        target_sdk,
        ..
    } = Project::read(sh)?;
    let folder = sh.create_temp_dir()?;
    let [ours, androidx, source, apk] =
        ["ours.zip", "androidx.zip", "AndroidManifest.xml", "app.apk"]
            .map(|name| folder.path().join(name));
    let android = shells::fill_in(sh)?.join("android");
    cmd!(sh, "aapt2 compile --dir {android}/res -o {ours}").run()?;
    cmd!(
        sh,
        "aapt2 compile --dir xtask/android-api/res -o {androidx}"
    )
    .run()?;

    let example = WebAddress::parse("https://example.com:8443/parlour")?;
    for address in [None, Some(&example)] {
        // Gradle adds the package in a real build, and refuses a manifest that has one.
        let named = format!(r#"<manifest package="{id}" "#);
        let mut text = replace_once(&manifest(sh, &android, address)?, "<manifest ", &named)?;
        if sdks.is_none() {
            for newer in [NEWER_CHANGES, BACKUP_RULES[1]] {
                text = replace_once(&text, newer, "").context("android/AndroidManifest.xml")?;
            }
        }
        sh.write_file(&source, text)?;
        cmd!(
            sh,
            "aapt2 link -I {framework} --manifest {source} -o {apk} {ours} {androidx}"
        )
        .args([
            "--min-sdk-version",
            &min_sdk,
            "--target-sdk-version",
            &target_sdk,
        ])
        .run()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn https_links_are_claimed_only_under_a_given_address() {
        let sh = Shell::new().unwrap();
        sh.change_dir(crate::root());
        assert!(
            !manifest(&sh, Path::new("android"), None)
                .unwrap()
                .contains("https")
        );
        let address = WebAddress::parse("https://example.com/parlour").unwrap();
        let claim = r#"android:host="example.com" android:pathPrefix="/parlour/""#;
        assert!(
            manifest(&sh, Path::new("android"), Some(&address))
                .unwrap()
                .contains(claim)
        );
    }
}
