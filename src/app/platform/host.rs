//! Running the server on this device. A browser cannot, and says so through [`IS_POSSIBLE`].

#[cfg_attr(target_arch = "wasm32", path = "host/in_browser.rs")]
mod server;

pub(crate) use server::{HAS_WEB_APP, IS_POSSIBLE, addresses, look, start, stop};

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "a browser never tries")]
pub(crate) enum NotStarted {
    PortTaken,
    /// With the end of a sentence.
    Failed(String),
}

/// How things stand while the server runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HostReport {
    /// Where others are answered, the likeliest first.
    pub(crate) addresses: Vec<String>,
    /// The device's other addresses.
    pub(crate) withheld: Vec<String>,
    pub(crate) guests: Vec<String>,
}
