//! The controls round the cards that log a turn: who asks above them, and how it was answered below.

mod answers;
mod askers;
mod bar;
mod before_asking;

pub(super) use answers::AnswersSheet;
pub(super) use askers::Askers;
pub(super) use bar::TurnBar;
