//! What the hands that were laid down say about the game.

use std::collections::BTreeMap;

use super::{first_certain, with_hindsight};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::ending::ShownHands;
use crate::notebook::case::log::{Entry, Event, Suggestion};
use crate::notebook::case::rules::Peeks;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, hand_sizes};
use crate::notebook::solver::{Deductions, Place, deduce};
use crate::support::sorting::SharedSort;

/// A player asked about a card of their own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bluff {
    pub(crate) seat: SeatId,
    pub(crate) card: Card,
    pub(crate) entries: Vec<usize>,
}

/// An answer, as logged, that a hand does not bear out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    Passed {
        entry: usize,
        seat: SeatId,
        held: CardSet,
    },
    /// The seat held none of `cards`.
    Showed {
        entry: usize,
        seat: SeatId,
        cards: CardSet,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorkedOut {
    pub(crate) cards: CardSet,
    pub(crate) is_whole: bool,
}

/// Each hand of which more is certain than was shown.
pub(super) async fn work_out(case: &Case) -> BTreeMap<SeatId, WorkedOut> {
    let hindsight = deduce(&with_hindsight(case, case.log.len())).await;
    let hand = |seat: SeatId| {
        let (known, place) = (hindsight.as_ref()?, Place::Seat(seat));
        let cards = known.certain(place);
        let is_whole = cards == known.possible(place);
        (cards != case.shown_hand(seat)).then_some((seat, WorkedOut { cards, is_whole }))
    };
    let others = case.seats.iter().filter(|seat| case.me != Some(seat.id));
    others.filter_map(|seat| hand(seat.id)).collect()
}

/// Those that were shown, and mine.
pub(super) fn known(case: &Case) -> ShownHands {
    let mut hands = case.shown_hands.clone();
    hands.extend(case.me.map(|me| (me, case.cards_dealt_to_me())));
    hands.retain(|&seat, cards| !cards.is_empty() && case.seat(seat).is_some());
    hands
}

fn is_whole(case: &Case, seat: SeatId, hand: CardSet) -> bool {
    hand_sizes::most_dealt_to(case, seat).map(usize::from) == Some(hand.len())
}

/// The questions that count, each with its entry's number.
pub(super) fn turns(case: &Case) -> impl Iterator<Item = (usize, &Suggestion)> {
    (1..)
        .zip(&case.log)
        .filter_map(|(number, entry)| match &entry.event {
            Event::Suggestion(turn) if !entry.unsure && case.knows_everyone_in(entry) => {
                Some((number, turn))
            }
            _ => None,
        })
}

/// Whether everyone still had the cards that they were dealt, at the entry with this number.
fn is_as_dealt(case: &Case, number: usize) -> bool {
    !Departures::before(case, number).have_cards_been_passed()
}

/// Rooms are left out, since the dice choose them, and so are questions about a class.
pub(super) fn bluffs(case: &Case) -> Vec<Bluff> {
    let (hands, rooms) = (known(case), case.deck.rooms());
    let is_choice = case.question_form().size().is_some();
    let mut named = BTreeMap::<(SeatId, Card), Vec<usize>>::new();
    for (number, turn) in turns(case).filter(|&(number, _)| is_choice && is_as_dealt(case, number))
    {
        let own = hands.get(&turn.asker).copied().unwrap_or_default() & (turn.heard() - rooms);
        own.iter()
            .for_each(|card| named.entry((turn.asker, card)).or_default().push(number));
    }
    named
        .into_iter()
        .map(|((seat, card), entries)| Bluff {
            seat,
            card,
            entries,
        })
        .collect()
}

pub(super) fn slips(case: &Case) -> Vec<Slip> {
    let (hands, mut slips) = (known(case), Vec::new());
    for (entry, turn) in turns(case).filter(|&(number, _)| is_as_dealt(case, number)) {
        let departures = Departures::before(case, entry);
        for (&seat, &hand) in hands
            .iter()
            .filter(|(seat, _)| !departures.has_gone(**seat))
        {
            let held = hand & turn.heard();
            if turn.passed.contains(&seat) && !held.is_empty() {
                slips.push(Slip::Passed { entry, seat, held });
            }
            for showing in turn
                .shown
                .iter()
                .filter(|showing| showing.seat == Some(seat))
            {
                let cards = showing
                    .card
                    .map_or(turn.may_have_named(&case.deck), CardSet::from);
                if !cards.overlaps(hand | case.undealt())
                    && departures.hands_are_as_dealt()
                    && is_whole(case, seat, hand)
                {
                    slips.push(Slip::Showed { entry, seat, cards });
                }
            }
        }
    }
    slips
}

/// See [`super::Review::could_have_known`] and [`super::Review::first`].
pub(super) async fn could_have_known(
    case: &Case,
    sound_until: usize,
) -> (Vec<(SeatId, Option<usize>)>, Option<SeatId>) {
    let hindsight = deduce(&with_hindsight(case, sound_until)).await;
    let (hands, log) = (known(case), case.as_it_stood(sound_until));
    let Some(hindsight) = hindsight.filter(|_| hands.keys().any(|&seat| case.me != Some(seat)))
    else {
        return (Vec::new(), None);
    };
    let mut players = Vec::new();
    for (seat, hand) in hands {
        let (notebook, first_gap) = notebook_of(&log, seat, hand, &hindsight);
        players.push((
            seat,
            first_certain(&notebook).await.map(|(entry, _)| entry),
            first_gap,
        ));
    }
    players.shared_sort_by_key(|&(_, entry, _)| entry.unwrap_or(usize::MAX));
    let first = players
        .split_first()
        .and_then(|(&(seat, entry, _), others)| {
            let entry = entry?;
            let is_later = |number: Option<usize>| number.is_none_or(|number| number > entry);
            others
                .iter()
                .all(|&(_, known, gap)| is_later(known) && is_later(gap))
                .then_some(seat)
        });
    (
        players
            .into_iter()
            .map(|(seat, entry, _)| (seat, entry))
            .collect(),
        first,
    )
}

/// As much of a player's notebook as I can be sure of, and the first entry by which it may have held more.
fn notebook_of(
    case: &Case,
    seat: SeatId,
    hand: CardSet,
    hindsight: &Deductions,
) -> (Case, Option<usize>) {
    let is_mine = case.me == Some(seat);
    let peeks_go_unlogged = case.rules.variant.peeks != Peeks::Never || !case.undealt().is_empty();
    let mut notebook = Case {
        me: Some(seat),
        hand,
        ..case.clone()
    };
    let (mut first_gap, mut departures) = (
        (!is_whole(case, seat, hand) || !is_mine && peeks_go_unlogged).then_some(0),
        Departures::default(),
    );
    for (number, Entry { event, unsure, .. }) in (1..).zip(&mut notebook.log) {
        let entry = &case.log[number - 1];
        departures.note(entry);
        let mut has_gap = entry.unsure || event.is_half_heard() || !departures.hands_are_as_dealt();
        let look = case.look_by(seat, event).filter(|_| !is_mine);
        *unsure |= !is_mine && (entry.is_private() && look.is_none() || departures.has_gone(seat));
        has_gap |= match *event {
            // One snoop that I logged may stand for a round in which everyone had one.
            Event::Saw { .. } => !is_mine && look.is_none(),
            Event::PeekedBy { seat: peeker, .. } => peeker == seat && look.is_none(),
            _ => false,
        };
        if let Some(look) = look {
            *event = look;
        }
        if let Event::Suggestion(turn) = event {
            let (asker, named) = (turn.asker, turn.may_have_named(&case.deck));
            for showing in &mut turn.shown {
                let deduced = showing
                    .seat
                    .filter(|_| departures.hands_are_as_dealt() && !named.overlaps(case.undealt()));
                let deduced = deduced
                    .and_then(|shower| (hindsight.possible(Place::Seat(shower)) & named).only());
                showing.card = match asker == seat {
                    true => showing.card.or(deduced),
                    false => showing.card.filter(|_| is_mine),
                };
                has_gap |= asker == seat && showing.card.is_none();
            }
        }
        first_gap = first_gap.or(has_gap.then_some(number));
    }
    (notebook, first_gap)
}
