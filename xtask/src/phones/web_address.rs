//! The address of the web app, whose https links a phone app can claim.

use std::env::{self, VarError};

use anyhow::{Context, Result};
use regex_lite::Regex;

const VARIABLE: &str = "PARLOUR_WEB_ADDRESS";

#[derive(Debug, PartialEq)]
pub struct WebAddress {
    pub host: String,
    pub port: Option<u16>,
    /// Starts and ends with a slash.
    pub path: String,
}

impl WebAddress {
    pub fn from_env() -> Result<Option<Self>> {
        match env::var(VARIABLE) {
            Err(VarError::NotPresent) => Ok(None),
            Ok(text) if text.is_empty() => Ok(None),
            text => Self::parse(&text.context(VARIABLE)?).map(Some),
        }
    }

    /// Takes only characters that need no escaping in XML.
    pub fn parse(text: &str) -> Result<Self> {
        let refusal =
            || format!("{VARIABLE} must look like https://example.com/parlour, but is {text:?}");
        let pattern = Regex::new(
            r"^https://([A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)(?::(\d+))?((?:/[\w.~-]+)*)/?$",
        )?;
        let parts = pattern.captures(text).with_context(refusal)?;
        let port = parts.get(2).map(|port| port.as_str().parse()).transpose();
        Ok(Self {
            host: parts[1].to_ascii_lowercase(),
            port: port.with_context(refusal)?.filter(|port| *port != 443),
            path: format!("{}/", &parts[3]),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_split_into_host_port_and_path() {
        for (text, port, path) in [
            ("https://example.com", None, "/"),
            ("https://Example.COM:443/", None, "/"),
            ("https://example.com/parlour", None, "/parlour/"),
            ("https://example.com:8443/a/b/", Some(8443), "/a/b/"),
        ] {
            let (host, path) = ("example.com".into(), path.into());
            assert_eq!(
                WebAddress::parse(text).unwrap(),
                WebAddress { host, port, path }
            );
        }
    }

    #[test]
    fn anything_but_a_plain_https_address_is_refused_by_name() {
        for text in [
            "example.com",
            "http://example.com",
            "https://",
            "https://me@example.com",
            "https://example.com:99999",
            "https://example.com/?a=b",
            "https://example.com/\"/>",
        ] {
            let error = WebAddress::parse(text).unwrap_err().to_string();
            assert!(error.starts_with(VARIABLE), "{text}: {error}");
        }
    }
}
