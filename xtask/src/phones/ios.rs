//! `./dev ios`: builds the app, and installs it in the simulator or on an iPhone.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plist::{Dictionary, Value};
use xshell::{Shell, cmd};

use super::project::Project;
use super::web_address::WebAddress;
use super::{dx, shells};
use crate::languages;
use crate::tools::{self, Tool};

const DOMAINS: &str = "com.apple.developer.associated-domains";

const XCODE: &[Tool] = &[Tool {
    name: "Xcode 26 with its iOS platform, on a Mac, chosen by xcode-select or DEVELOPER_DIR (apps from Xcode 27 are killed at launch)",
    probe: "xcodebuild -version | grep '^Xcode 26' && xcrun --sdk iphoneos --show-sdk-path",
    debian: &[],
}];

#[derive(clap::Args)]
pub struct Options {
    /// Sign the app and install it on the iPhone of this name or UDID, not in the simulator
    #[arg(long)]
    device: Option<String>,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let id = Project::read(sh)?.id;
    let address = WebAddress::from_env()?;
    tools::require(sh, XCODE)?;
    let info = shells::fill_in(sh)?.join("ios/Info.plist");
    let info = dictionary(&sh.read_binary_file(info)?).context("ios/Info.plist")?;
    let oldest = info.get("MinimumOSVersion").and_then(Value::as_string);
    sh.set_var(
        "IPHONEOS_DEPLOYMENT_TARGET",
        oldest.context("ios/Info.plist has no MinimumOSVersion")?,
    );

    let app = dx::output("ios").join("Parlour.app");
    if let Some(device) = &options.device {
        let identities = cmd!(sh, "security find-identity -v -p codesigning").read()?;
        let identity = signing_identity(&identities)?;
        // dx finds the provisioning profile. Despite its name, the option takes an identity.
        dx::build(sh, "ios", "aarch64-apple-ios")?
            .args(["--codesign", "--apple-team-id", identity])
            .run()?;
        finish_for_phone(sh, &app, identity, address.as_ref())?;
        tools::step(&format!("The app is {}", app.display()));
        cmd!(
            sh,
            "xcrun devicectl device install app --device {device} {app}"
        )
        .run()?;
        cmd!(
            sh,
            "xcrun devicectl device process launch --device {device} {id}"
        )
        .run()?;
    } else {
        let target = if cfg!(target_arch = "aarch64") {
            "aarch64-apple-ios-sim"
        } else {
            "x86_64-apple-ios"
        };
        dx::build(sh, "ios", target)?.run()?;
        add_resources(sh, &app)?;
        cmd!(sh, "codesign --force --sign - {app}").run()?;
        tools::step(&format!("The app is {}", app.display()));
        ensure!(
            cmd!(sh, "xcrun simctl list devices booted")
                .read()?
                .contains("(Booted)"),
            "Not installed: start a simulator with `open -a Simulator`, or name an iPhone with --device"
        );
        cmd!(sh, "xcrun simctl install booted {app}").run()?;
        cmd!(sh, "xcrun simctl launch booted {id}").run()?;
    }
    Ok(())
}

/// dx takes no icons, translations or entitlements file, so they are added and the app is signed again.
fn finish_for_phone(
    sh: &Shell,
    app: &Path,
    identity: &str,
    address: Option<&WebAddress>,
) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let file = folder.path().join("entitlements.plist");
    cmd!(sh, "codesign --display --xml --entitlements {file} {app}").run()?;
    let signed =
        dictionary(&sh.read_binary_file(&file)?).context("The signed app's entitlements")?;
    let ours = dictionary(&sh.read_binary_file("ios/Parlour.entitlements")?)
        .context("ios/Parlour.entitlements")?;
    Value::Dictionary(entitlements(signed, ours, address)?).to_file_xml(&file)?;
    add_resources(sh, app)?;
    Ok(cmd!(
        sh,
        "codesign --force --sign {identity} --entitlements {file} {app}"
    )
    .run()?)
}

fn add_resources(sh: &Shell, app: &Path) -> Result<()> {
    for icon in sh.read_dir("ios/icons")? {
        sh.copy_file(icon, app)?;
    }
    // These folders also tell iOS which languages to show its own sheets in.
    for catalogue in languages::catalogues(sh)? {
        let reason = catalogue.message("system-local-network")?;
        let strings = Dictionary::from_iter([("NSLocalNetworkUsageDescription", reason)]);
        let folder = sh.create_dir(app.join(format!("{}.lproj", catalogue.tag)))?;
        Value::Dictionary(strings).to_file_xml(folder.join("InfoPlist.strings"))?;
    }
    Ok(())
}

fn entitlements(
    mut signed: Dictionary,
    mut ours: Dictionary,
    address: Option<&WebAddress>,
) -> Result<Dictionary> {
    if let Some(WebAddress { host, port, .. }) = address {
        let domains = ours.get_mut(DOMAINS).and_then(Value::as_array_mut);
        let domains =
            domains.with_context(|| format!("ios/Parlour.entitlements has no list {DOMAINS}"))?;
        let port = port.map_or(String::new(), |port| format!(":{port}"));
        domains.push(format!("applinks:{host}{port}").into());
    }
    ours.retain(|_, value| !value.as_array().is_some_and(Vec::is_empty));
    signed.extend(ours);
    Ok(signed)
}

/// The hash of the first development certificate that `security find-identity` lists.
fn signing_identity(list: &str) -> Result<&str> {
    let line = list
        .lines()
        .find(|line| line.contains("\"Apple Development:"));
    line.and_then(|line| line.split_whitespace().nth(1))
        .context("There is no Apple Development certificate: add one in Xcode's settings, under Accounts")
}

pub(super) fn dictionary(plist: &[u8]) -> Result<Dictionary> {
    let value = Value::from_reader(Cursor::new(plist))?;
    value.into_dictionary().context("it is not a dictionary")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_claimed_only_with_an_address_and_the_profiles_entitlements_stay() {
        let ours = std::fs::read(crate::root().join("ios/Parlour.entitlements")).unwrap();
        let ours = dictionary(&ours).unwrap();
        let signed = Dictionary::from_iter([("get-task-allow", true)]);
        assert_eq!(
            entitlements(signed.clone(), ours.clone(), None).unwrap(),
            signed
        );

        let address = WebAddress::parse("https://example.com/parlour").unwrap();
        let all = entitlements(signed, ours, Some(&address)).unwrap();
        assert_eq!(
            all[DOMAINS],
            Value::Array(vec!["applinks:example.com".into()])
        );
        assert_eq!(all["get-task-allow"], Value::Boolean(true));
    }

    #[test]
    fn only_a_development_certificate_signs() {
        let other = "  1) AAAA \"Developer ID Application: Ada (X)\"\n";
        assert!(signing_identity(other).is_err());
        let both = format!("{other}  2) BBBB \"Apple Development: Ada (Y)\"\n");
        assert_eq!(signing_identity(&both).unwrap(), "BBBB");
    }
}
