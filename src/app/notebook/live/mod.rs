//! The open case's live table: its connection, and what it asks and tells the user.

mod connection;
mod history;
mod invitation;
mod next_game;
mod prompts;
mod sheet;
mod table;

pub(super) use connection::Connection;
pub(super) use history::{Credit, DeletedEntries, DisputeSheet, UndoCorrection};
pub(super) use invitation::{JoinOffer, TableCode, use_invitation};
pub(super) use next_game::{NextGame, NextGameSheet};
pub(super) use prompts::TablePrompt;
pub(super) use sheet::{LiveBadge, TableSheet};
pub(super) use table::{LiveTable, table_of};
