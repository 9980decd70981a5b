//! Case links. `docs/formats.md` describes the bytes.

mod find;
mod frame;
mod log_section;
mod sections;
#[cfg(test)]
mod tests;

use super::case::Case;
use super::limits::CaseError;

pub(crate) use find::MOST_TEXT_BYTES;

pub(crate) const SCHEME: &str = "parlour";

/// Why a link did not open. Its `Display` is a message for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LinkError(#[from] pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("There is no case link here. Copy the whole link, which has “case#” in it.")]
    NoLink,
    #[error("This link is cut off: its end is missing. Copy all of it, or ask for it again.")]
    CutOff,
    #[error("This link was altered on its way, so it cannot be trusted. Ask for it again.")]
    Altered,
    #[error("This link is from a newer version of Parlour. Update the app, then open it again.")]
    Newer,
    #[error(
        "This link is from a newer version of Parlour, or its start was altered. Update the app, or ask for the link again."
    )]
    NewerOrAltered,
    #[error("This link is too large: it unpacks to more than 1 MB.")]
    TooLarge,
    #[error("This text is too long to be a case link.")]
    TooMuchText,
    #[error("There are links to different cases here. Paste one at a time.")]
    Several,
    #[error("This link cannot be opened. {0}")]
    Invalid(#[from] CaseError),
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Linked {
    pub(crate) case: Case,
    /// Where its table is live.
    pub(crate) server: Option<String>,
}

impl Linked {
    /// The part of a link after `#`.
    pub(crate) fn payload(&self) -> String {
        let server = sections::write_server(self.server.as_deref().unwrap_or_default());
        frame::seal(&[sections::write(&self.case), server].concat())
    }

    /// Opens the one link in `text`.
    pub(crate) fn find(text: &str) -> Result<Self, LinkError> {
        let bytes = find::sections_in(text)?;
        let case = sections::read(&bytes)?;
        case.check().map_err(Fault::Invalid)?;
        let server = sections::read_server(&bytes);
        Ok(Self { case, server })
    }
}

/// The part after `#` of a link that names no server.
pub(crate) fn payload(case: &Case) -> String {
    frame::seal(&sections::write(case))
}

/// A whole link: on `web_address` if there is one, and otherwise straight into the app.
pub(crate) fn address(web_address: Option<&str>, payload: &str) -> String {
    match web_address {
        Some(base) => format!("{}/case#{payload}", base.trim_end_matches('/')),
        None => format!("{SCHEME}://case#{payload}"),
    }
}

/// Tells two links to the same table apart, whatever compressed them.
pub(crate) fn fingerprint(case: &Case) -> u32 {
    crc32fast::hash(&sections::write(case))
}

/// Opens the one case that `text` links to.
pub(crate) fn open(text: &str) -> Result<Case, LinkError> {
    Linked::find(text).map(|linked| linked.case)
}
