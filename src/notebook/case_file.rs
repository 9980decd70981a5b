//! The public face of a case.

use super::case::Case;
use super::link::{self, LinkError};

/// A case that is known to be whole and within the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseFile(Case);

impl CaseFile {
    /// Finds a case link in `text`, however it was pasted, and opens it.
    ///
    /// ```
    /// use parlour::notebook::CaseFile;
    ///
    /// let refusal = CaseFile::open("See you at eight!").unwrap_err();
    /// assert!(refusal.to_string().contains("no case link"));
    /// ```
    pub fn open(text: &str) -> Result<Self, LinkError> {
        link::open(text).map(Self)
    }

    /// The case as JSON, in the shape that saved cases and backups use.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.0).unwrap_or_default()
    }
}
