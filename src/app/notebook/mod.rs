//! The notebook's screens and sheets.

mod backup;
mod card_sheet;
mod cases;
mod desk;
mod game_over;
mod grid;
mod grid_row;
mod help;
mod incoming;
mod journal;
mod live;
mod log;
mod marks;
mod menu;
mod open_link;
mod pieces;
mod prompts;
mod screen;
mod setup;
mod share;
mod sheet_host;
mod sheets;
mod solving;
mod status;

pub(super) use backup::{BackupPanel, SaveAlert, SetAsideAlert, SetAsidePanel};
pub(super) use cases::CaseRow;
pub(super) use desk::Desk;
pub(super) use incoming::IncomingCase;
pub(super) use live::TableConnection;
pub(super) use screen::Notebook;
pub(super) use sheet_host::SheetHost;
pub(super) use sheets::{OpenSheet, use_sheets};
