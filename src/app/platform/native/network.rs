//! The HTTP client, and a cache for the pictures that it fetches.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use rustls::{ClientConfig, RootCertStore};

use crate::text::t;

pub(crate) fn http_client() -> Result<reqwest::Client, String> {
    static CLIENT: LazyLock<Result<reqwest::Client, String>> = LazyLock::new(|| {
        build().map_err(|error| t!("device-no-network", cause = error.to_string()))
    });
    CLIENT.clone()
}

fn build() -> Result<reqwest::Client, Box<dyn std::error::Error>> {
    // reqwest's own certificate verifier panics on Android.
    let roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    #[allow(
        deprecated,
        reason = "the other provider cannot be checked for phones without their C toolchains"
    )]
    let provider = rustls::crypto::ring::default_provider();
    let tls = ClientConfig::builder_with_provider(Arc::new(provider))
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let client = reqwest::Client::builder()
        .user_agent(concat!("Parlour/", env!("CARGO_PKG_VERSION")))
        .tls_backend_preconfigured(tls)
        .http1_only();
    Ok(client.build()?)
}

fn pictures() -> Option<PathBuf> {
    Some(super::system::data_dir().ok()?.join("pictures"))
}

pub(crate) async fn cached_picture(key: &str) -> Option<Vec<u8>> {
    fs::read(pictures()?.join(key)).ok()
}

/// A picture that cannot be kept is fetched again.
pub(crate) async fn cache_picture(key: &str, bytes: &[u8]) {
    if let Some(folder) = pictures() {
        let _ = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(key), bytes));
    }
}
