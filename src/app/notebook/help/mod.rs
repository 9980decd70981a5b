//! What the solver adds to the notebook.

mod advice;
mod analysis;
mod level;
mod mistake;
mod why;

pub(super) use advice::{AdviceSheet, ShowingAdvice};
pub(super) use analysis::{Analysis, use_progress};
pub(super) use level::HelpChoices;
pub(super) use mistake::{MistakeBanner, MistakeSheet};
pub(super) use why::{AnswerSheet, Deduced, WhySheet};
