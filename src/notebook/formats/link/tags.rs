//! The tag of each section of a link.

pub(super) const TABLE: u8 = 1;
pub(super) const EDITION: u8 = 2;
pub(super) const RENAMES: u8 = 3;
pub(super) const CUSTOM_DECK: u8 = 4;
pub(super) const SEATS: u8 = 5;
pub(super) const RULES: u8 = 6;
pub(super) const LOG: u8 = 7;
pub(super) const OTHER_DECK: u8 = 8;
pub(super) const VARIANT: u8 = 9;
pub(super) const NAME: u8 = 32;
pub(super) const ME: u8 = 33;
pub(super) const HAND: u8 = 34;
pub(super) const MARKS: u8 = 35;
pub(super) const NOTES: u8 = 36;
pub(super) const JOURNAL: u8 = 37;
pub(super) const HELP: u8 = 38;
pub(super) const GAME_OVER: u8 = 39;
pub(super) const OTHER_ANSWER: u8 = 40;
/// A reader may skip a tag from here up. Any other that it does not know means a newer link.
pub(super) const FIRST_OPTIONAL: u8 = 128;
pub(super) const SERVER: u8 = 128;
pub(super) const WINNER: u8 = 129;
pub(super) const SHOWN_HANDS: u8 = 130;
pub(super) const DECK_NAME: u8 = 131;
pub(super) const ALIASES: u8 = 132;
pub(super) const CHANGES: u8 = 133;
pub(super) const NUMBERED_MARKS: u8 = 134;
pub(super) const INVITER: u8 = 135;
