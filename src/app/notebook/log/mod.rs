//! Writing the log and reading it back.

mod answers;
mod departure;
mod dock;
mod fact;
mod list;
mod turn;
mod writer;

pub(super) use departure::{LeftCardsChoices, ReceivedSheet, WentHomeSheet};
pub(super) use dock::TurnDock;
pub(super) use fact::{FactSheet, KindsSheet};
pub(super) use list::{EntryActions, LogSheet, SourceText};
pub(super) use turn::TurnSheet;
