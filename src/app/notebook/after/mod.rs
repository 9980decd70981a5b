//! After the accusation: closing the case, the envelope, the review and the family's record.

mod ending;
mod family;
mod game_over;
mod hands;
mod poster;
mod review;
mod timeline;

pub(super) use ending::{EndingSheet, Envelope};
pub(super) use family::FamilySheet;
pub(super) use game_over::GameOverSheet;
pub(super) use hands::NoteHandSheet;
pub(super) use review::ReviewSheet;
