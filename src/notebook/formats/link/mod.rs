//! Case links. `docs/formats.md` describes the bytes.

mod box_sections;
mod changes_section;
mod find;
mod frame;
mod log_section;
mod sections;
mod tagged;
mod tags;
#[cfg(test)]
mod tests;

pub(crate) use find::MOST_TEXT_BYTES;

use crate::notebook::case::Case;
use crate::notebook::case::limits::{CaseError, NAME, tidy_name};
use crate::notebook::case::seat::SeatId;
use crate::notebook::record::CaseCopy;
use crate::support::checksum::crc32;
use crate::text::t;

pub(crate) const SCHEME: &str = "parlour";

/// The characters of a payload, which leaves room for an address.
const MOST_FOR_A_QR_CODE: usize = 1_400;

/// Why a link did not open. Its `Display` is a message for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct LinkError(#[from] pub(crate) LinkFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LinkFault {
    #[error("{}", t!("link-no-link"))]
    NoLink,
    #[error("{}", t!("link-cut-off"))]
    CutOff,
    #[error("{}", t!("link-altered"))]
    Altered,
    #[error("{}", t!("link-newer"))]
    Newer,
    #[error("{}", t!("link-newer-or-altered"))]
    NewerOrAltered,
    #[error("{}", t!("link-too-large"))]
    TooLarge,
    #[error("{}", t!("link-too-much-text"))]
    TooMuchText,
    #[error("{}", t!("link-several"))]
    Several,
    #[error("{}", t!("link-invalid", cause = .0.to_string()))]
    Invalid(#[from] CaseError),
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Linked {
    pub(crate) copy: CaseCopy,
    /// Where its table is live.
    pub(crate) server: Option<String>,
    /// The link is meant to pass on the case's deck, under this name.
    pub(crate) deck_name: Option<String>,
    /// The seat of whoever sent the invitation.
    pub(crate) inviter: Option<SeatId>,
}

impl<T: Into<CaseCopy>> From<T> for Linked {
    fn from(copy: T) -> Self {
        Self {
            copy: copy.into(),
            server: None,
            deck_name: None,
            inviter: None,
        }
    }
}

impl Linked {
    /// The part of a link after `#`.
    pub(crate) fn payload(&self) -> String {
        let extras = sections::write_extras(self);
        let start = [sections::write(&self.copy.case), extras].concat();
        let payload = |left_out| {
            let changes = self.copy.changes_without_the_first(left_out);
            frame::seal(&[&start[..], &sections::write_changes(&changes)].concat())
        };
        // A code that can be scanned matters more than the times of the oldest turns.
        let all = self.copy.changes.len();
        let mut tries = [0, all / 2, all * 3 / 4, all].into_iter().map(payload);
        tries
            .find(|it| it.len() <= MOST_FOR_A_QR_CODE)
            .unwrap_or_else(|| payload(0))
    }

    /// Opens the one link in `text`.
    pub(crate) fn find(text: &str) -> Result<Self, LinkError> {
        let bytes = find::sections_in(text)?;
        let copy = CaseCopy {
            case: sections::read(&bytes)?,
            changes: sections::read_changes(&bytes)?,
        };
        copy.check().map_err(LinkFault::Invalid)?;
        let [server, deck_name] = sections::read_extras(&bytes);
        let deck_name = deck_name
            .as_deref()
            .map(tidy_name)
            .filter(|name| !name.is_empty());
        deck_name
            .iter()
            .try_for_each(|name| NAME.check(name))
            .map_err(LinkFault::Invalid)?;
        Ok(Self {
            copy,
            server,
            deck_name,
            inviter: sections::read_inviter(&bytes),
        })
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
    crc32(&sections::write(case))
}

/// Opens the one case that `text` links to.
pub(crate) fn open(text: &str) -> Result<Case, LinkError> {
    Linked::find(text).map(|linked| linked.copy.case)
}
