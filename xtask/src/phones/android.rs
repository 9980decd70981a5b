//! `./dev android`: builds the APK, and installs it if a phone is connected.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use super::project::{Project, version_code};
use super::web_address::WebAddress;
use super::{android_resources, dx, replace_once, shells};
use crate::tools;

#[derive(clap::Args)]
pub struct Options {
    /// Leave a minified, unsigned APK to sign and publish, and install nothing
    #[arg(long)]
    release: bool,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let project = Project::read(sh)?;
    let address = WebAddress::from_env()?;
    let sdk = require_sdk(sh)?;
    tools::require(sh, super::JDK)?;

    let adb = sdk.join("platform-tools/adb");
    // Asked first, because an emulator may need another target. adb says why if there is no phone.
    let phone =
        (!options.release).then(|| cmd!(sh, "{adb} shell getprop ro.product.cpu.abi").read());
    let target = match &phone {
        Some(Ok(abi)) => rust_target(abi.trim())?,
        _ => "aarch64-linux-android",
    };
    let apk = build(sh, &project, address.as_ref(), target, options.release)?;
    tools::step(&format!("The app is {}", apk.display()));
    match phone {
        None => {}
        Some(Ok(_)) => {
            let activity = format!("{}/dev.dioxus.main.MainActivity", project.id);
            cmd!(sh, "{adb} install -r {apk}").run()?;
            cmd!(sh, "{adb} shell am start -n {activity}").run()?;
        }
        Some(Err(_)) => tools::step(
            "Not installed: connect one phone with USB debugging on, or name one in ANDROID_SERIAL",
        ),
    }
    Ok(())
}

fn build(
    sh: &Shell,
    project: &Project,
    address: Option<&WebAddress>,
    target: &str,
    release: bool,
) -> Result<PathBuf> {
    let android = shells::fill_in(sh)?.join("android");
    let gradle = dx::output("android").join("app");
    let main = gradle.join("app/src/main");
    // Gradle runs twice with different resources, and its incremental merge is not to be trusted with that.
    let clear_resources = || -> Result<()> {
        sh.remove_path(main.join("res"))?;
        Ok(sh.remove_path(gradle.join("app/build"))?)
    };
    // Left from the last build, these would clash with dx's own or ship an old library.
    clear_resources()?;
    sh.remove_path(main.join("jniLibs"))?;
    // Newer phones have 16 KB pages, for which NDKs before r28 do not align.
    let flags = sh.var("RUSTFLAGS").unwrap_or_default() + " -Clink-arg=-Wl,-z,max-page-size=16384";
    dx::build(sh, "android", target)?
        .env("RUSTFLAGS", flags.trim())
        .run()?;

    // dx has no setting for the icon, the theme, a link's path or the version code.
    tools::step("Packing it with Parlour's icon, theme, links and version");
    clear_resources()?;
    for folder in sh
        .read_dir(android.join("res"))?
        .iter()
        .filter(|path| path.is_dir())
    {
        let copy = sh.create_dir(
            main.join("res")
                .join(folder.file_name().unwrap_or_default()),
        )?;
        for file in sh.read_dir(folder)? {
            sh.copy_file(file, &copy)?;
        }
    }
    sh.write_file(
        main.join("AndroidManifest.xml"),
        android_resources::manifest(sh, &android, address)?,
    )?;
    let script = gradle.join("app/build.gradle.kts");
    let code = format!("versionCode = {}\n", version_code(&project.version)?);
    let patched = replace_once(&sh.read_file(&script)?, "versionCode = 1\n", &code);
    sh.write_file(&script, patched.context("dx's Gradle script has changed")?)?;

    let (task, apk) = if release {
        ("assembleRelease", "release/app-release-unsigned.apk")
    } else {
        ("assembleDebug", "debug/app-debug.apk")
    };
    let _inside = sh.push_dir(&gradle);
    cmd!(sh, "sh gradlew {task}").run()?;
    Ok(gradle.join("app/build/outputs/apk").join(apk))
}

fn rust_target(abi: &str) -> Result<&'static str> {
    Ok(match abi {
        "arm64-v8a" => "aarch64-linux-android",
        "x86_64" => "x86_64-linux-android",
        "armeabi-v7a" => "armv7-linux-androideabi",
        _ => bail!("The connected phone's processor is {abi}, for which there is no build"),
    })
}

/// Finds the SDK and the NDK, and names them to dx and Gradle.
fn require_sdk(sh: &Shell) -> Result<PathBuf> {
    let named = |variables: [&str; 2]| {
        let mut values = variables.into_iter().filter_map(|name| sh.var_os(name));
        values.find(|value| !value.is_empty()).map(PathBuf::from)
    };
    let home = PathBuf::from(sh.var_os("HOME").unwrap_or_default());
    let studio = if cfg!(target_os = "macos") {
        "Library/Android/sdk"
    } else {
        "Android/Sdk"
    };
    let sdk = named(["ANDROID_HOME", "ANDROID_SDK_ROOT"]).unwrap_or_else(|| home.join(studio));
    let ndk = named(["ANDROID_NDK_HOME", "NDK_HOME"])
        .or_else(|| {
            sh.read_dir(sdk.join("ndk"))
                .ok()?
                .into_iter()
                .rfind(|path| path.is_dir())
        })
        .unwrap_or_else(|| sdk.join("ndk"));

    let platform = super::project::setting(&sh.read_file("Dioxus.toml")?, "android.compile_sdk")?;
    let missing = missing_parts(&sdk, &ndk, &platform);
    if !missing.is_empty() {
        bail!("Install this, then try again:\n  {}", missing.join("\n  "));
    }
    // dx and Gradle each prefer a different one of every pair.
    for (variable, path) in [
        ("ANDROID_HOME", &sdk),
        ("ANDROID_SDK_ROOT", &sdk),
        ("ANDROID_NDK_HOME", &ndk),
        ("NDK_HOME", &ndk),
    ] {
        sh.set_var(variable, path);
    }
    Ok(sdk)
}

fn missing_parts(sdk: &Path, ndk: &Path, platform: &str) -> Vec<String> {
    let parts = [
        (
            sdk.to_owned(),
            "the Android SDK, from Android Studio or its command-line tools, or set ANDROID_HOME"
                .into(),
        ),
        (
            sdk.join(format!("platforms/android-{platform}")),
            format!("its platform {platform}: sdkmanager 'platforms;android-{platform}'"),
        ),
        (
            sdk.join("platform-tools/adb"),
            "its adb: sdkmanager platform-tools".into(),
        ),
        (
            ndk.join("toolchains/llvm"),
            "the NDK: sdkmanager 'ndk;28.2.13676358', or set ANDROID_NDK_HOME".into(),
        ),
    ];
    let absent = parts.into_iter().filter(|(path, _)| !path.exists());
    absent
        .map(|(path, what)| format!("{what} (there is no {})", path.display()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_missing_parts_of_the_sdk_are_named() {
        let sh = Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        let (sdk, ndk) = (folder.path().join("sdk"), folder.path().join("ndk"));
        assert_eq!(missing_parts(&sdk, &ndk, "35").len(), 4);

        sh.write_file(sdk.join("platform-tools/adb"), "").unwrap();
        sh.create_dir(sdk.join("platforms/android-34")).unwrap();
        sh.create_dir(ndk.join("toolchains/llvm")).unwrap();
        let missing = missing_parts(&sdk, &ndk, "35");
        assert!(
            matches!(&missing[..], [one] if one.contains("android-35")),
            "{missing:?}"
        );
        assert!(missing_parts(&sdk, &ndk, "34").is_empty());
    }
}
