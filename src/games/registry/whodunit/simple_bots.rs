//! The two weaker bots, which ask about cards that may still be the answer.

use super::turns::{cards_shown_to, questions};
use super::{Move, Phase, View};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::{Knowledge, Place, deduce};
use crate::support::random::Random;

pub(super) async fn keen(view: &View, random: &mut Random) -> Option<Move> {
    let open = match view.phase {
        Phase::Answering { .. } => CardSet::EMPTY,
        _ => deduce(&Knowledge::of(&view.notebook()))
            .await?
            .possible(Place::Envelope),
    };
    ask_about(open, view, random)
}

/// The cards that are not crossed off by someone who heeds only the answers to their own questions.
pub(super) fn never_shown(view: &View) -> CardSet {
    let (deck, me) = (view.options.deck_in_play(), view.me.map(|me| SeatId(me.0)));
    let unanswered = questions(&view.log).filter(|it| Some(it.asker) == me && it.is_unanswered());
    let found = unanswered.map(|it| it.heard()).collect::<CardSet>() - view.hand;
    let solved: CardSet = deck
        .groups()
        .into_iter()
        .filter(|group| group.overlaps(found))
        .collect();
    let shown = me.map_or(CardSet::EMPTY, |me| cards_shown_to(me, &view.log));
    (deck.cards() - view.hand - shown - solved) | found
}

/// Accuses once one of each category is `open`. Until then it asks about open cards, and shows any card.
pub(super) fn ask_about(open: CardSet, view: &View, random: &mut Random) -> Option<Move> {
    let (form, offered) = view.asking();
    Some(match &view.phase {
        Phase::Answering { .. } => Move::Show {
            card: random.pick(view.cards_to_show().iter())?,
        },
        _ if form.for_accusing().is_whole(open) => Move::Accuse { cards: open },
        Phase::Asking => {
            let in_doubt: CardSet = form
                .groups
                .iter()
                .map(|&group| group & open)
                .filter(|left| left.len() > 1)
                .collect();
            let mut choices = Vec::from(offered);
            random.shuffle(&mut choices);
            // Where there is nothing left to learn, a card that nobody can show spoils nothing.
            let wanted = [in_doubt, open | view.hand, offered];
            let best_first = wanted
                .iter()
                .flat_map(|these| choices.iter().filter(|&&card| these.contains(card)));
            let cards = best_first.fold(CardSet::EMPTY, |cards, &card| {
                Some(cards | card.into())
                    .filter(|&more| form.has_room_for(more))
                    .unwrap_or(cards)
            });
            Move::Ask { cards }
        }
        _ => Move::EndTurn,
    })
}
