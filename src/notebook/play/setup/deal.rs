//! The answers about how the cards were dealt.

use super::Setup;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, hand_sizes};
use crate::support::sorting::SharedSort;

/// Answers hold only for so many cards and those very players.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct DealAnswers {
    /// How many are not in the envelope, and which category is not dealt.
    cards: (usize, Option<u8>),
    /// Sorted.
    sizes: Vec<(SeatId, Option<u8>)>,
    leftovers: Option<Leftovers>,
}

impl DealAnswers {
    fn is_for_the_table_of(&self, other: &Self) -> bool {
        let seats = |answers: &Self| Vec::from_iter(answers.sizes.iter().map(|&(seat, _)| seat));
        self.cards == other.cards && seats(self) == seats(other)
    }
}

impl Setup {
    fn deal_answers(&self) -> DealAnswers {
        let mut sizes = Vec::from_iter(self.seats.iter().map(|seat| (seat.id, seat.hand_size)));
        sizes.shared_sort();
        DealAnswers {
            cards: (
                self.deck.cards().len() - self.deck.categories().len(),
                self.variant.undealt,
            ),
            sizes,
            leftovers: self.leftovers,
        }
    }

    /// Makes a change of players or cards. The deal is asked again, unless it has been answered for that table.
    pub(super) fn changing_the_deal(&mut self, change: impl FnOnce(&mut Self)) {
        let old = self.deal_answers();
        change(self);
        let new = self.deal_answers();
        if new.is_for_the_table_of(&old) {
            return;
        }
        self.earlier_deals
            .retain(|earlier| !earlier.is_for_the_table_of(&old));
        self.earlier_deals.push(old);
        let earlier = self
            .earlier_deals
            .iter()
            .find(|earlier| earlier.is_for_the_table_of(&new));
        self.leftovers = earlier.and_then(|earlier| earlier.leftovers);
        for seat in &mut self.seats {
            let mut sizes = earlier.iter().flat_map(|earlier| &earlier.sizes);
            seat.hand_size = sizes
                .find(|(id, _)| *id == seat.id)
                .and_then(|&(_, size)| size);
        }
    }

    /// Keeps the answers of `case` up to date while the sheet has other players.
    pub(super) fn remember_deal_of(&mut self, case: &Case) {
        let answers = Self::of(case).deal_answers();
        self.earlier_deals
            .retain(|earlier| !earlier.is_for_the_table_of(&answers));
        self.earlier_deals.push(answers);
    }

    /// Hand sizes that do not fit the new answer are asked again.
    pub(crate) fn set_leftovers(&mut self, leftovers: Option<Leftovers>) {
        self.leftovers = leftovers;
        if !hand_sizes::sizes_fit_an_even_deal(&self.preview()) {
            self.seats.iter_mut().for_each(|seat| seat.hand_size = None);
        }
    }

    pub(crate) fn set_undealt(&mut self, kind: Option<u8>) {
        self.changing_the_deal(|setup| setup.variant.undealt = kind);
    }

    /// Takes back numbers that were set one by one.
    pub(crate) fn forget_the_deal(&mut self) {
        self.leftovers = None;
        self.seats.iter_mut().for_each(|seat| seat.hand_size = None);
    }

    /// Says whether a player is one of the `extras` who have `size` cards. One too many starts the choice again.
    pub(crate) fn toggle_extra_card(&mut self, id: SeatId, size: u8, extras: usize) {
        let with_extra = self
            .seats
            .iter()
            .filter(|seat| seat.hand_size == Some(size));
        let with_extra: Vec<SeatId> = with_extra.map(|seat| seat.id).collect();
        let was_chosen = with_extra.contains(&id);
        for seat in &mut self.seats {
            if seat.id == id {
                seat.hand_size = (!was_chosen).then_some(size);
            } else if with_extra.contains(&seat.id) && !was_chosen && with_extra.len() >= extras {
                seat.hand_size = None;
            }
        }
    }

    /// Gives every hand a size, to be adjusted from there.
    pub(crate) fn spell_out_deal(&mut self) {
        if let Some(hand_sizes) = hand_sizes::possible(&self.preview()).into_iter().next() {
            if self.seats.iter().any(|seat| seat.hand_size.is_none()) {
                let sizes = self.seats.iter_mut().zip(hand_sizes.hands);
                sizes.for_each(|(seat, size)| seat.hand_size = Some(size));
            }
            self.leftovers.get_or_insert(Leftovers {
                face_up: 0,
                face_down: hand_sizes.leftovers,
            });
        }
    }

    /// Whether to ask "Is that all your cards?".
    pub(crate) fn may_be_my_whole_hand(&self) -> bool {
        let preview = self.preview();
        // Once cards have been shared out, "all my cards" would count those too.
        Departures::of(&self.before).hands_are_as_dealt()
            && hand_sizes::may_be_my_whole_hand(&preview, preview.hand.len())
    }

    pub(crate) fn say_that_is_my_whole_hand(&mut self) {
        let held = self.preview().hand.len() as u8;
        self.set_my_hand_size(Some(held));
    }

    /// One card more than I said I had takes that back, where the deal allows it.
    pub(super) fn unsay_my_hand_size_if_exceeded(&mut self) {
        let preview = self.preview();
        let said = preview.me.and_then(|me| preview.hand_size(me));
        if said.is_some_and(|said| usize::from(said) < preview.hand.len())
            && self.may_be_my_whole_hand()
        {
            self.set_my_hand_size(None);
        }
    }

    pub(crate) fn me(&self) -> Option<SeatId> {
        self.me
    }

    /// A size that I may have given from the wrong seat does not stay with that seat.
    pub(crate) fn set_me(&mut self, me: Option<SeatId>) {
        let old = self.preview();
        let said = old.me.and_then(|me| old.hand_size(me));
        let may_be_mine = said.map(usize::from) == Some(old.my_cards().len())
            && hand_sizes::my_hand_range_unsized(&old).is_some_and(|(fewest, most)| fewest < most);
        if me != self.me && may_be_mine {
            self.set_my_hand_size(None);
        }
        self.me = me;
    }

    fn set_my_hand_size(&mut self, size: Option<u8>) {
        if let Some(seat) = self.me.and_then(|me| self.seat_mut(me)) {
            seat.hand_size = size;
        }
    }
}
