//! `--domain`: HTTPS with a certificate that the server gets and renews by itself.

mod failure;

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Redirect, Response};
use failure::CertificateFailure;
use futures_util::StreamExt;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::{self, PemObject};
use rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, AcmeState, EventOk};
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

use super::http::Port;
use super::options::Authority;
use super::site::FORWARDED_PROTO;

/// Let's Encrypt allows five failed checks of a name in an hour.
const WAIT_AFTER_REFUSAL: Duration = Duration::from_secs(15 * 60);

#[derive(Debug, thiserror::Error)]
pub(super) enum HttpsError {
    #[error("cannot read a certificate from {0}: {1}")]
    Root(PathBuf, pem::Error),
    #[error("cannot keep certificates in {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("cannot set up HTTPS: {0}")]
    Tls(#[from] rustls::Error),
}

/// Answers on `listener` over TLS, and keeps the certificate valid for as long as the runtime lasts.
pub(super) fn secure_port(
    listener: TcpListener,
    app: Router,
    domain: &str,
    authority: &Authority,
    data: &Path,
) -> Result<Port, HttpsError> {
    #[allow(
        deprecated,
        reason = "the apps hold this code too, and have only this provider"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let client = ClientConfig::builder_with_provider(provider.clone())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots(authority.acme_root.as_deref())?)
        .with_no_client_auth();
    let certificates = AcmeConfig::new_with_client_config([domain], Arc::new(client))
        .directory(&authority.acme_directory)
        .contact(authority.email.iter().map(|to| format!("mailto:{to}")))
        .cache(DirCache::new(private_folder(data.join("certificates"))?))
        .state();
    let mut server = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_cert_resolver(certificates.resolver());
    // The authority checks the name with a handshake on this same port.
    server.alpn_protocols = vec![b"http/1.1".to_vec(), ACME_TLS_ALPN_NAME.to_vec()];
    tokio::spawn(keep_valid(certificates, domain.to_owned()));
    Ok(Port {
        only_at: None,
        listener,
        tls: Some(TlsAcceptor::from(Arc::new(server))),
        app: app.layer(middleware::from_fn(mark_as_secure)),
    })
}

/// Sends every request on to the same path over HTTPS.
pub(super) fn redirecting_port(listener: TcpListener, domain: &str) -> Port {
    let origin = format!("https://{domain}");
    let redirect = async move |uri: Uri| {
        let path = uri.path_and_query().map_or("", |path| path.as_str());
        Redirect::permanent(&format!("{origin}/{}", path.trim_start_matches('/')))
    };
    Port::plain(listener, Router::new().fallback(redirect))
}

async fn mark_as_secure(mut request: Request, next: Next) -> Response {
    let https = HeaderValue::from_static("https");
    request.headers_mut().insert(FORWARDED_PROTO, https);
    let mut response = next.run(request).await;
    let a_year = HeaderValue::from_static("max-age=31536000");
    (response.headers_mut()).insert(header::STRICT_TRANSPORT_SECURITY, a_year);
    response
}

/// Who may vouch for the authority's own address.
fn roots(file: Option<&Path>) -> Result<RootCertStore, HttpsError> {
    let Some(file) = file else {
        return Ok(webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect());
    };
    let root = CertificateDer::from_pem_file(file)
        .map_err(|error| HttpsError::Root(file.to_owned(), error))?;
    let mut roots = RootCertStore::empty();
    roots.add(root)?;
    Ok(roots)
}

/// The keys are written with the usual permissions, so their folder has to keep others out.
fn private_folder(folder: PathBuf) -> Result<PathBuf, HttpsError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    match builder.recursive(true).create(&folder) {
        Ok(()) => Ok(folder),
        Err(error) => Err(HttpsError::Folder(folder, error)),
    }
}

async fn keep_valid(mut certificates: AcmeState<io::Error>, domain: String) {
    while let Some(event) = certificates.next().await {
        match event {
            Ok(EventOk::DeployedCachedCert) => tracing::info!("using the saved certificate"),
            Ok(EventOk::CertCacheStore) => tracing::info!("got a new certificate, and saved it"),
            Ok(EventOk::DeployedNewCert | EventOk::AccountCacheStore) => {}
            Err(error) => {
                let failure = CertificateFailure::from(error);
                tracing::error!("{}", failure.explained(&domain));
                if failure.is_refusal() {
                    tokio::time::sleep(WAIT_AFTER_REFUSAL).await;
                }
            }
        }
    }
}
