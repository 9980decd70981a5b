//! What the solver adds to the notebook.

mod accusing;
mod advice;

mod level;
mod mistake;
mod nudge;

mod reading;
mod suppose;
mod why;

pub(super) use accusing::AccusingSheet;
pub(super) use advice::AdviceSheet;
pub(crate) use advice::ShowingAdvice;
pub(super) use level::HelpChoices;
pub(super) use mistake::MistakeSheet;
pub(super) use nudge::NudgeSheet;
pub(super) use suppose::SupposeSheet;
pub(super) use why::{AnswerSheet, Explained, Explanation, WhySheet};
