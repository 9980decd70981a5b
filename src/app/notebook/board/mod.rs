//! The three views of a case.

mod cards;
mod checklist;
mod grid;
mod grid_row;
pub(super) mod lettering;
mod tile;

pub(super) use cards::{Cards, has_room_for_note};
pub(super) use checklist::Checklist;
pub(super) use grid::Grid;

use crate::notebook::solver::progress::CategoryStatus;
use crate::text::t;

/// What a category's heading says after its name.
fn standing_in_words(standing: CategoryStatus, rests_on_marks: bool) -> String {
    match standing {
        CategoryStatus::Open { left } => t!("board-left", count = left),
        CategoryStatus::Solved(_) if rests_on_marks => t!("board-solved-by-marks"),
        CategoryStatus::Solved(_) => t!("board-solved"),
        CategoryStatus::Mistake => t!("board-none-left"),
    }
}
