//! `./dev kotlin`: compiles `MainActivity.kt` against Android's framework classes, with no SDK.

use anyhow::Result;
use regex_lite::Regex;
use xshell::{Shell, cmd};

use super::jni::{self, CLASS, Methods};
use crate::tools;

pub fn check(sh: &Shell) -> Result<()> {
    tools::require(sh, super::JDK)?;
    tools::require(sh, tools::MAVEN)?;
    tools::step(
        "Compiling MainActivity.kt (the first run fetches Kotlin and the Android API, about 300 MB)",
    );
    super::shells::fill_in(sh)?;
    let out = crate::target_dir().join("kotlin");
    sh.remove_path(&out)?;
    cmd!(sh, "mvn --batch-mode --quiet --file xtask/android-api/pom.xml -Dparlour.out={out} kotlin:compile").run()?;

    let classes = out.join("classes");
    let listing = cmd!(sh, "javap -private -s -classpath {classes} {CLASS}").read()?;
    let rust = jni::in_rust(&sh.read_file(jni::SERVICES)?, &sh.read_file(jni::BRIDGE)?)?;
    jni::compare(&rust, &compiled_methods(&listing)?, "the compiled class")?;
    tools::step(&format!(
        "It compiles, and its {} JNI methods match Rust's",
        rust.len()
    ));
    Ok(())
}

/// The instance methods that are native, or public and no override.
fn compiled_methods(javap: &str) -> Result<Methods> {
    let method = Regex::new(
        r"(?m)^  (?:public final|\w+ final (native)) \S+ (\w+)\(.*\n +descriptor: (\S+)",
    )?;
    let methods = method.captures_iter(javap).map(|found| {
        let native = found.get(1).map_or("", |_| "native ");
        format!("{native}{}{}", &found[2], &found[3])
    });
    Ok(methods.collect())
}
