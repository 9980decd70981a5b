//! Cases to solve with no board: choosing one, working at it, and the result.

mod choosing;
mod result;
mod solving;

pub(super) use choosing::MysteriesSheet;
pub(in crate::app) use choosing::TodaysCaseRow;
use dioxus::prelude::*;
pub(super) use result::SolvedSheet;
pub(super) use solving::{AccuseSheet, CluesSheet, HintSheet, MysteryMenu, MysteryTools};

use crate::app::state::notebook::OpenCase;
use crate::app::ui::second_module::in_second_module;

in_second_module!(pub(super) CluePager = solving::CluePager {});
in_second_module!(pub(super) MysteryStrip = solving::MysteryStrip { open_case: OpenCase });
