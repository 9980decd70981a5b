//! What the screens show, and what keeps it moving. Nothing here draws.

pub(crate) mod backup_extras;
pub(super) mod case_sheet;
pub(super) mod connection;
pub(super) mod hosting;
pub(super) mod kept_decks;
pub(super) mod language;
pub(super) mod life_cycle;
pub(super) mod local_runner;
pub(super) mod match_view;
pub(super) mod notebook;
pub(crate) mod own_server;
pub(super) mod preferences;
pub(super) mod recovery_code;
pub(super) mod saved_games;
mod socket;
pub(super) mod solving;
pub(super) mod table_connection;
mod watched;
