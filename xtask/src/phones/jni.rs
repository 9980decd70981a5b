//! The methods of `MainActivity` as the Rust source expects them. No compiler
//! compares the two sides, and on a phone a mismatch is a crash.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

pub const CLASS: &str = "dev.dioxus.main.MainActivity";
pub const SERVICES: &str = "src/app/platform/native/android.rs";
pub const BRIDGE: &str = "src/app/platform/native/android/activity.rs";

/// Each is a name and a descriptor, as in `tick()V`, after `native ` if Rust implements it.
pub type Methods = BTreeSet<String>;

/// Reads the texts of [`SERVICES`] and [`BRIDGE`].
pub fn in_rust(services: &str, bridge: &str) -> Result<Methods> {
    let mut methods = calls(services, bridge)?;
    methods.extend(exports(bridge)?);
    Ok(methods)
}

fn calls(services: &str, bridge: &str) -> Result<Methods> {
    let descriptors: BTreeMap<&str, &str> = Regex::new(r#"Self::(\w+)\(_\) => "(.+)""#)?
        .captures_iter(bridge)
        .map(|arm| arm.extract().1)
        .map(|[variant, descriptor]| (variant, descriptor))
        .collect();
    let call = Regex::new(r#"activity::(tell|ask)\(\s*"(\w+)",\s*vec!\[([^\]]*)\]"#)?;
    let arg = Regex::new(r"Arg::(\w+)")?;
    ensure!(
        call.find_iter(services).count()
            == Regex::new(r"\b(tell|ask)\(")?.find_iter(services).count(),
        "{SERVICES} has a call whose method and arguments are not written in place"
    );
    let mut methods = Methods::new();
    for (_, [kind, name, args]) in call.captures_iter(services).map(|call| call.extract()) {
        let mut parameters = String::from(if kind == "ask" { "I" } else { "" });
        for (_, [variant]) in arg.captures_iter(args).map(|arg| arg.extract()) {
            parameters += descriptors
                .get(variant)
                .with_context(|| format!("Arg::{variant} has no descriptor"))?;
        }
        methods.insert(format!("{name}({parameters})V"));
    }
    Ok(methods)
}

fn exports(bridge: &str) -> Result<Methods> {
    let class = CLASS.replace('.', "_");
    let export = Regex::new(&format!(
        r#"no_mangle\)\]\s*extern "system" fn Java_{class}_([A-Za-z]+)\(\s*\w+: JNIEnv,\s*\w+: JObject,?([^)]*)\) \{{"#
    ))?;
    let mut methods = Methods::new();
    for (_, [name, parameters]) in export.captures_iter(bridge).map(|export| export.extract()) {
        methods.insert(format!("native {name}({})V", descriptors(parameters)?));
    }
    Ok(methods)
}

/// The JNI descriptors of a parameter list in Rust or Kotlin.
fn descriptors(parameters: &str) -> Result<String> {
    let kinds = parameters
        .split(',')
        .filter_map(|one| one.split_whitespace().last());
    kinds
        .map(|kind| match kind {
            "jboolean" | "Boolean" => Ok("Z"),
            "jint" | "Int" => Ok("I"),
            "JByteArray" | "ByteArray" | "ByteArray?" => Ok("[B"),
            _ => bail!("the JNI checks do not know the type {kind}"),
        })
        .collect()
}

pub fn compare(rust: &Methods, other: &Methods, other_name: &str) -> Result<()> {
    ensure!(
        !rust.is_empty(),
        "No JNI methods were found in the Rust source"
    );
    let [only_rust, only_other] = [rust - other, other - rust];
    ensure!(
        rust == other,
        "JNI methods differ. Only in Rust: {only_rust:?}. Only in {other_name}: {only_other:?}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kotlin_declares_the_methods_that_rust_expects() {
        let read = |path| std::fs::read_to_string(crate::root().join(path)).unwrap();
        let declaration =
            Regex::new(r"(?m)^    (private external )?fun (\w+)\(([^)]*)\)(?: \{)?$").unwrap();
        let in_kotlin = |source: &str| {
            Methods::from_iter(declaration.captures_iter(source).map(|found| {
                let native = found.get(1).map_or("", |_| "native ");
                format!(
                    "{native}{}({})V",
                    &found[2],
                    descriptors(&found[3]).unwrap()
                )
            }))
        };
        let (rust, kotlin) = (
            in_rust(&read(SERVICES), &read(BRIDGE)).unwrap(),
            read("android/MainActivity.kt"),
        );
        compare(&rust, &in_kotlin(&kotlin), "Kotlin").unwrap();
        assert_ne!(
            rust,
            in_kotlin(&kotlin.replace("fun tick()", "fun tick(on: Boolean)"))
        );
    }
}
