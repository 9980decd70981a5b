//! What `Cargo.toml` and `Dioxus.toml` say about the app.

use anyhow::{Context, Result, bail};
use toml::Value;
use xshell::Shell;

pub struct Project {
    pub id: String,
    pub version: String,
    pub min_sdk: String,
    pub target_sdk: String,
}

impl Project {
    pub fn read(sh: &Shell) -> Result<Self> {
        let (cargo, dioxus) = (sh.read_file("Cargo.toml")?, sh.read_file("Dioxus.toml")?);
        Ok(Self {
            id: setting(&dioxus, "bundle.identifier")?,
            version: setting(&cargo, "package.version")?,
            min_sdk: setting(&dioxus, "android.min_sdk")?,
            target_sdk: setting(&dioxus, "android.target_sdk")?,
        })
    }
}

/// The value at a dotted `path` of a TOML document. A list is joined by spaces.
pub fn setting(document: &str, path: &str) -> Result<String> {
    fn plain(value: &Value) -> Option<String> {
        match value {
            Value::String(text) => Some(text.clone()),
            Value::Integer(number) => Some(number.to_string()),
            Value::Array(list) => Some(
                list.iter()
                    .map(plain)
                    .collect::<Option<Vec<_>>>()?
                    .join(" "),
            ),
            _ => None,
        }
    }
    let root: Value = document.parse()?;
    let value = path.split('.').try_fold(&root, |table, key| table.get(key));
    value
        .and_then(plain)
        .with_context(|| format!("{path} is not set"))
}

/// Android orders versions by one number: 1.2.3 is 1002003.
pub fn version_code(version: &str) -> Result<u32> {
    let parts: Result<Vec<u32>, _> = version.split('.').map(str::parse).collect();
    match parts.as_deref() {
        Ok(&[major @ 0..1000, minor @ 0..1000, patch @ 0..1000]) => {
            Ok((major * 1000 + minor) * 1000 + patch)
        }
        _ => bail!("A phone app's version is three numbers below 1000, not {version}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_codes_keep_the_order_of_versions() {
        let codes = ["0.1.0", "0.1.999", "0.2.0", "1.2.3"].map(|v| version_code(v).unwrap());
        assert_eq!(codes, [1000, 1999, 2000, 1_002_003]);
        for bad in ["1.2", "1.0.0-beta", "0.1000.0"] {
            assert!(version_code(bad).is_err(), "{bad}");
        }
    }
}
