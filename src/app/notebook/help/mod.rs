//! What the solver adds to the notebook.

mod advice;
mod analysis;
mod level;
mod mistake;
mod why;

pub(super) use advice::{AdviceSheet, ShowingAdvice};
pub(super) use analysis::{Analysis, Findings, use_progress};
pub(super) use level::{HelpChoices, level_name};
pub(super) use mistake::{MistakeBanner, MistakeSheet};
pub(super) use why::{Deduced, WhySheet};
