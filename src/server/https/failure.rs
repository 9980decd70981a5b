//! Why there is no certificate, in words that say what to mend.

use std::io;

use rustls_acme::acme::{AcmeError, Problem};
use rustls_acme::{EventError, OrderError};

pub(super) enum CertificateFailure {
    /// The authority said no, with one of the errors of RFC 8555, section 6.7.
    Refused {
        kind: String,
        detail: String,
    },
    Unreachable(String),
    Storage(io::Error),
    Other(String),
}

impl From<EventError<io::Error, io::Error>> for CertificateFailure {
    fn from(error: EventError<io::Error, io::Error>) -> Self {
        let text = error.to_string();
        let problem = match error {
            EventError::Order(OrderError::BadAuth(check)) => {
                check.challenges.into_iter().find_map(|tried| tried.error)
            }
            EventError::Order(OrderError::BadOrder(order)) => order.error,
            EventError::Order(OrderError::Acme(AcmeError::HttpRequest(error))) => {
                let text = error.to_string();
                match problem_in(&text) {
                    None => return Self::Unreachable(text),
                    problem => problem,
                }
            }
            EventError::CertCacheLoad(error)
            | EventError::AccountCacheLoad(error)
            | EventError::CertCacheStore(error)
            | EventError::AccountCacheStore(error) => return Self::Storage(error),
            _ => None,
        };
        problem.map_or(Self::Other(text), |problem| Self::Refused {
            kind: problem.typ.unwrap_or_default(),
            detail: problem.detail.unwrap_or_default(),
        })
    }
}

/// The library does not export this error's type. Its text ends with the authority's answer, quoted.
fn problem_in(error: &str) -> Option<Problem> {
    let answer: String = serde_json::from_str(&error[error.find('"')?..]).ok()?;
    serde_json::from_str(&answer).ok()
}

impl CertificateFailure {
    pub(super) fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused { .. })
    }

    pub(super) fn explained(&self, domain: &str) -> String {
        match self {
            Self::Refused { kind, detail } => format!(
                "no certificate for {domain}: {}. Restart to try again at once. The authority said: {detail}",
                cause_of_refusal(kind, detail)
            ),
            Self::Unreachable(error) => format!(
                "no certificate for {domain}: the certificate authority cannot be reached. Is this computer online? ({error})"
            ),
            Self::Storage(error) => {
                format!("certificates cannot be read or saved in the data folder: {error}")
            }
            Self::Other(error) => format!("no certificate for {domain}: {error}"),
        }
    }
}

fn cause_of_refusal(kind: &str, detail: &str) -> &'static str {
    match kind.rsplit(':').next().unwrap_or_default() {
        // Not every authority has a kind of its own for these two.
        kind if kind == "dns" || detail.contains("resolve") => {
            "the name has no DNS record. Add an A record with this computer's public address"
        }
        kind if kind == "connection" || detail.contains("Failed to connect") => {
            "nothing answered on port 443 at the name's address. Check that its DNS record gives this computer's public address, and open port 443 in the firewall and the router"
        }
        "tls" | "unauthorized" | "incorrectResponse" => {
            "another server answered for the name. Point its DNS records, A and AAAA, at this computer, with no proxy between"
        }
        "rateLimited" => "the authority has been asked too often, so wait as long as it says",
        _ => "the authority refused",
    }
}
