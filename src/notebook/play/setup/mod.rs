//! The setup sheet's answers, before they are saved.

mod cards;
mod consequences;
mod deal;
mod order;
mod players;
mod saving;
#[cfg(test)]
mod tests;
mod unfinished;

use std::collections::BTreeMap;

use cards::Chosen;
pub(crate) use cards::Replacement;
pub(crate) use consequences::Consequence;
use deal::DealAnswers;

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::rules::{Help, Leftovers, Rules, Variant};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, PublicId};
use crate::notebook::formats::deck_lists::DeckLists;
use crate::notebook::record::Record;

const USUAL_PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// The case as the sheet last saw it. What differs from this is what the user has changed.
    before: Case,
    pub(crate) name: String,
    /// The last deck that made sense, and the lists being typed for the next.
    deck: Deck,
    lists: Option<DeckLists>,
    edition: Option<Edition>,
    /// Another deck was chosen, though it may be of the same edition.
    is_chosen_whole: bool,
    /// The cards of `before` that the user has said are, or are not, those now in their places.
    renamed: BTreeMap<Card, bool>,
    pub(crate) seats: Vec<Seat>,
    /// Players taken off the sheet, who come back if the count goes up again.
    bench: Vec<(usize, Seat)>,
    never_played: Vec<SeatId>,
    /// Those who keep their seats, and are logged as having gone home.
    gone_home: Vec<(SeatId, LeftCards)>,
    /// Whether a new order of play mends the old one, rather than following people who have changed places.
    pub(crate) was_order_wrong: Option<bool>,
    me: Option<SeatId>,
    hand: Chosen,
    face_up: Chosen,
    pub(crate) leftovers: Option<Leftovers>,
    /// The answers given for other players or cards, which come back with them.
    earlier_deals: Vec<DealAnswers>,
    pub(crate) everyone_answers: bool,
    pub(crate) variant: Variant,
    pub(crate) help: Help,
    /// For a new case only.
    pub(crate) is_checklist: bool,
    /// It was half filled in when its sheet was last closed.
    pub(crate) is_taken_up_again: bool,
}

impl Setup {
    pub(crate) fn blank(public_id: PublicId, deck: Deck) -> Self {
        let mut setup = Self::of(&Case::new(public_id, deck, Vec::new()));
        setup.take_the_rules_of(setup.edition);
        setup.set_count(USUAL_PLAYERS);
        setup.me = setup.seats.first().map(|seat| seat.id);
        setup
    }

    pub(crate) fn of(case: &Case) -> Self {
        Self {
            before: case.clone(),
            name: case.name.clone(),
            deck: case.deck.clone(),
            lists: None,
            edition: case.deck.edition(),
            is_chosen_whole: false,
            renamed: BTreeMap::new(),
            seats: case.seats.clone(),
            bench: Vec::new(),
            never_played: Vec::new(),
            gone_home: Vec::new(),
            was_order_wrong: None,
            me: case.me,
            hand: Chosen::new(case.hand, &case.deck),
            face_up: Chosen::new(case.rules.face_up, &case.deck),
            leftovers: case.rules.leftovers,
            earlier_deals: Vec::new(),
            everyone_answers: case.rules.everyone_answers,
            variant: case.rules.variant,
            help: case.help,
            is_checklist: false,
            is_taken_up_again: false,
        }
    }

    fn take_the_rules_of(&mut self, edition: Option<Edition>) {
        self.everyone_answers = edition.is_some_and(|it| it.everyone_answers);
        self.variant = edition.map(|it| it.variant).unwrap_or_default();
    }

    /// A deck of one's own has no edition to say how it is played, so it goes by its last game among `cases`.
    pub(crate) fn recall_how_it_is_played<'a>(
        &mut self,
        mut cases: impl Iterator<Item = &'a Case>,
    ) {
        let is_new_to_it = self.edition.is_none()
            && (self.before.seats.is_empty() || self.before.deck != self.deck);
        if let Some(last) = cases.find(|case| is_new_to_it && case.deck == self.deck) {
            let Variant { asks, undealt, .. } = last.rules.variant;
            self.variant = Variant {
                asks,
                undealt,
                ..self.variant
            };
        }
    }

    /// With the help that I chose for an earlier case, whatever its table allowed.
    pub(crate) fn with_the_help_of(self, earlier: &Record) -> Self {
        Self {
            help: earlier.notes.help,
            is_checklist: earlier.notes.is_checklist && earlier.notes.help == Help::Paper,
            ..self
        }
    }

    /// The table as the sheet has it, unchecked.
    pub(crate) fn preview(&self) -> Case {
        let any_face_up = self.leftovers.is_some_and(|left| left.face_up > 0);
        let face_up = if any_face_up {
            self.in_deck(&self.face_up)
        } else {
            CardSet::EMPTY
        };
        Case {
            rules: Rules {
                everyone_answers: self.everyone_answers,
                variant: self.variant,
                leftovers: self.leftovers,
                face_up,
            },
            me: self.me,
            hand: self.in_deck(&self.hand),
            ..Case::new(self.before.public_id, self.deck.clone(), self.seats.clone())
        }
    }
}
