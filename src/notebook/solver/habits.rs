//! How likely people were to ask what they asked, if the cards lay one way.

use super::puzzle::{Hands, bits};
use crate::notebook::case::Case;
use crate::notebook::case::card::{ByCategory, Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::limits::PLAYERS;
use crate::notebook::case::log::Event;
use crate::notebook::case::seat::SeatId;
use crate::support::random::Random;

const SEATS: usize = *PLAYERS.end();
/// Later questions add little, and would take longer.
const MOST_QUESTIONS: usize = 60;

/// One way of choosing a card of each category.
struct Style {
    /// How common it is.
    share: f64,
    /// The chance of naming any card at all.
    any: f64,
    /// Failing that, of naming one's own. Otherwise it is a card that one has not seen.
    own: f64,
    /// Also avoids cards that one can deduce are out, and names one's own once a category is solved.
    deduces: bool,
}

const fn style(share: f64, any: f64, own: f64, deduces: bool) -> Style {
    Style {
        share,
        any,
        own,
        deduces,
    }
}

const STYLES: [Style; 6] = [
    style(0.23, 0.03, 0.01, false),
    style(0.16, 0.03, 0.01, true),
    style(0.08, 0.20, 0.15, false),
    style(0.18, 0.04, 0.40, false),
    style(0.13, 0.08, 0.68, true),
    style(0.22, 1.00, 0.00, false),
];
/// The dice have a say in the room, so the chance of any room is at least this, and one's own is half as easy to reach.
const ANY_ROOM: f64 = 0.3;
/// The chance that a table has one style between them, and then that each player keeps to it.
const ONE_STYLE: f64 = 0.5;
const KEEPS_TO_IT: f64 = 0.9;
/// How likely someone is to play on when nobody answered and they hold none of the three.
const FAILS_TO_ACCUSE: f64 = 0.4;

/// A question of the log, with seats as their places and cards as masks.
struct AskedQuestion {
    asker: usize,
    /// Those that were caught.
    cards: u64,
    /// Who showed, and the cards that it may have been.
    showings: Vec<(usize, u64)>,
    is_unanswered: bool,
    /// The game went on, with no accusation from the asker.
    played_on: bool,
}

pub(super) struct Questions {
    asked: Vec<AskedQuestion>,
    groups: ByCategory<u64>,
    rooms: u64,
    face_up: u64,
    players: usize,
}

/// What one player has to go on.
#[derive(Clone, Copy, Default)]
struct Mind {
    seen: u64,
    ruled_out: u64,
}

impl Questions {
    /// Up to any share-out, after which nobody's hand is as it was dealt.
    pub(super) fn of(case: &Case) -> Self {
        let place = |id: SeatId| case.seats.iter().position(|seat| seat.id == id);
        let mask = |card: Card| CardSet::from(card).bits();
        let (mut departures, mut asked) = (Departures::default(), Vec::new());
        // A class is chosen by a card that was drawn, and a card that was not dealt may be in any hand.
        let is_readable = case.question_form().size().is_some() && case.undealt().is_empty();
        for (number, entry) in case.log.iter().enumerate() {
            departures.note(entry);
            if !is_readable || !departures.hands_are_as_dealt() || asked.len() == MOST_QUESTIONS {
                break;
            }
            let is_trusted = !entry.unsure && case.knows_everyone_in(entry);
            if let Event::Suggestion(turn) = &entry.event
                && let Some(asker) = place(turn.asker).filter(|_| is_trusted)
            {
                let named = turn.may_have_named(&case.deck).bits();
                let showings = turn.shown.iter().filter_map(|showing| {
                    Some((place(showing.seat?)?, showing.card.map_or(named, mask)))
                });
                asked.push(AskedQuestion {
                    asker,
                    cards: turn.heard().bits(),
                    showings: showings.collect(),
                    is_unanswered: case.was_unanswered(turn),
                    played_on: case.played_on_after(number),
                });
            }
        }
        Self {
            asked,
            groups: case.deck.groups().into_iter().map(CardSet::bits).collect(),
            rooms: case.deck.rooms().bits(),
            face_up: case.rules.face_up.bits(),
            players: case.seats.len(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.asked.len()
    }

    /// Relative to questions asked at random. Which card an unseen answer was is drawn from `random`.
    pub(super) fn likelihood(&self, deal: &Hands, random: &mut Random) -> f64 {
        let mut minds: [Mind; SEATS] = std::array::from_fn(|seat| {
            let seen = deal[seat] | self.face_up;
            Mind {
                seen,
                ruled_out: seen,
            }
        });
        let (mut fits, mut weight) = ([[1.0; STYLES.len()]; SEATS], 1.0);
        for asked in &self.asked {
            let (asker, named) = (asked.asker, asked.cards);
            for &group in &self.groups {
                for card in bits(named & group) {
                    self.weigh_choice(
                        group,
                        1 << card,
                        deal[asker],
                        minds[asker],
                        &mut fits[asker],
                    );
                }
            }
            for &(shower, may_be) in &asked.showings {
                let choices = deal[shower] & may_be;
                let card = match choices.count_ones() {
                    0 | 1 => choices,
                    _ => random.pick(bits(choices)).map_or(0, |card| 1 << card),
                };
                if may_be.is_power_of_two() {
                    // They might as well have shown any other of them that they hold.
                    weight /= f64::from((deal[shower] & named).count_ones().max(1));
                }
                minds[asker].seen |= card;
                minds[asker].ruled_out |= card;
                for mind in &mut minds[..self.players] {
                    let left = named & !(mind.ruled_out & !deal[shower]);
                    if left.is_power_of_two() {
                        mind.ruled_out |= left;
                    }
                }
            }
            if asked.is_unanswered {
                let found = named & !minds[asker].seen;
                for group in self.groups.iter().filter(|&group| group & found != 0) {
                    minds[asker].ruled_out |= group & !found;
                }
                if asked.played_on
                    && found == named
                    && self.groups.iter().all(|group| group & found != 0)
                {
                    weight *= FAILS_TO_ACCUSE;
                }
            }
        }
        weight * over_styles(&fits[..self.players])
    }

    fn weigh_choice(
        &self,
        group: u64,
        card: u64,
        hand: u64,
        mind: Mind,
        fits: &mut [f64; STYLES.len()],
    ) {
        let size = f64::from(group.count_ones());
        let among = |cards: u64| match cards & card {
            0 => 0.0,
            _ => size / f64::from((cards & group).count_ones()),
        };
        let (unseen, open) = (among(!mind.seen), among(!mind.ruled_out));
        let own = (hand & group != 0).then(|| among(hand));
        let is_solved = (group & !mind.ruled_out).is_power_of_two();
        for (fit, style) in fits.iter_mut().zip(&STYLES) {
            let usual = match style.deduces {
                true if is_solved => own.unwrap_or(open),
                true => open,
                false => unseen,
            };
            let (any, bluffs) = match card & self.rooms {
                0 => (style.any, style.own),
                _ => (style.any.max(ANY_ROOM), style.own / 2.0),
            };
            *fit *= any + (1.0 - any) * (bluffs * own.unwrap_or(usual) + (1.0 - bluffs) * usual);
        }
    }
}

/// Nobody's style is known, so this sums over them.
fn over_styles(fits: &[[f64; STYLES.len()]]) -> f64 {
    let (mut apart, mut together) = (1.0, STYLES.map(|style| style.share));
    for fits in fits {
        let alone: f64 = fits
            .iter()
            .zip(&STYLES)
            .map(|(fit, style)| fit * style.share)
            .sum();
        apart *= alone;
        for (all, fit) in together.iter_mut().zip(fits) {
            *all *= KEEPS_TO_IT * fit + (1.0 - KEEPS_TO_IT) * alone;
        }
    }
    (1.0 - ONE_STYLE) * apart + ONE_STYLE * together.iter().sum::<f64>()
}
