//! How the sharp bot plays Suit Clash: it remembers who lacks which suit.

use serde::{Deserialize, Serialize};

use super::{Event, MOST_PLAYERS, Move, PlayingCard, Suit, View};
use crate::games::SeatIndex;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// For each seat and suit, the unseen cards drawn since the seat was seen to have none of it.
    suits: [[Option<u8>; 4]; MOST_PLAYERS],
}

impl Memory {
    pub(super) fn observe(&mut self, event: Event) {
        match event {
            Event::Drew {
                seat,
                count,
                lacking,
            } => {
                let suits = &mut self.suits[seat.index()];
                suits
                    .iter_mut()
                    .flatten()
                    .for_each(|drawn| *drawn = drawn.saturating_add(count));
                suits[lacking as usize] = Some(0);
            }
            Event::Took { seat, card, .. } => self.suits[seat.index()][card.suit() as usize] = None,
            _ => {}
        }
    }

    fn chance_lacking(&self, seat: SeatIndex, suit: Suit, view: &View) -> f32 {
        let held = view.hand_sizes[seat.index()];
        let unknown =
            self.suits[seat.index()][suit as usize].map_or(held, |drawn| held.min(drawn.into()));
        (0..unknown).fold(1.0, |chance, _| chance * 0.75)
    }

    pub(super) fn choose(&self, me: SeatIndex, view: &View) -> Option<Move> {
        let suit = view.suit.or_else(|| self.best_lead(me, view))?;
        let cards = view.playable().filter(|card| card.suit() == suit);
        let to_beat: Option<PlayingCard> =
            view.suit.and(view.round.iter().map(|play| play.card).max());
        // Control is what gets a hand played, so a high card is spent only where it may win.
        let winner = cards.clone().max().filter(|&card| Some(card) > to_beat);
        Some(Move::Play {
            card: winner.or(cards.min())?,
        })
    }

    /// The suit most likely to make the others draw, above all those who are nearly out.
    fn best_lead(&self, me: SeatIndex, view: &View) -> Option<Suit> {
        let rivals = SeatIndex::all(view.hand_sizes.len())
            .filter(|&seat| seat != me && view.hand_sizes[seat.index()] > 0);
        let worth = |card: &PlayingCard| {
            let harm = |seat: SeatIndex| {
                let urgency = 1.0 + 2.0 / view.hand_sizes[seat.index()] as f32;
                self.chance_lacking(seat, card.suit(), view) * urgency
            };
            rivals.clone().map(harm).sum::<f32>() + card.rank() as f32 / 24.0
        };
        view.playable()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .map(PlayingCard::suit)
    }
}
