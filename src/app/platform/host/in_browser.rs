//! A page cannot listen.

use super::{HostReport, NotStarted};

pub(crate) const IS_POSSIBLE: bool = false;
pub(crate) const HAS_WEB_APP: bool = false;

pub(crate) async fn start(_port: u16) -> Result<u16, NotStarted> {
    Err(NotStarted::Failed(String::new()))
}

pub(crate) fn addresses() -> Vec<String> {
    Vec::new()
}

pub(crate) async fn look(_is_allowed: impl Fn(&str) -> bool) -> Option<HostReport> {
    None
}

pub(crate) async fn stop() {}
