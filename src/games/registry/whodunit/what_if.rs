//! Games that fit all that one player has seen, with the rest dealt afresh.

use super::turns::questions_in;
use super::{Phase, View, Whodunit};
use crate::games::SeatIndex;
use crate::notebook::case::RandomId;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::{self, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::{Deals, Knowledge};
use crate::support::random::Random;

/// The game as it would stand if these were the hands.
pub(super) fn imagine(view: &View, hands: &[CardSet], random: &mut Random) -> Whodunit {
    let (mut log, mut phase) = (view.log.clone(), view.phase.clone());
    for question in questions_in(&mut log, &mut phase) {
        let asked = question.heard();
        for shown in question.shown.iter_mut().filter(|it| it.card.is_none()) {
            let hand = shown.seat.and_then(|seat| hands.get(usize::from(seat.0)));
            shown.card = hand.and_then(|&hand| random.pick((hand & asked).iter()));
        }
    }
    Whodunit {
        id: RandomId(random.any()),
        is_practice: true,
        throws: view.throws.clone(),
        rooms: view.rooms,
        options: view.options.clone(),
        envelope: view.options.deck_in_play().cards() - hands.iter().copied().collect(),
        hands: hands.iter().map(|&hand| hand.into()).collect(),
        log,
        asker: view.asker,
        phase,
        forfeited: view.forfeited.clone(),
        dice: random.any(),
    }
}

/// The game just before my choice in the entry at `place`, or with `is_answered` just after that question of mine.
/// By now I have seen the envelope, so it is dealt again.
pub(crate) async fn resumed(
    view: &View,
    place: usize,
    is_answered: bool,
    seed: u64,
) -> Option<Whodunit> {
    let (me, random) = (view.me?, &mut Random::seeded(seed));
    let (asker, phase) = match view.log.get(place)? {
        log::Event::Suggestion(question) if question.asker.0 != me.0 => {
            let mut before_me = view.notebook().answering(question.asker);
            before_me.truncate(before_me.iter().position(|&seat| seat == SeatId(me.0))?);
            let mut question = Suggestion::clone(question);
            question.passed.retain(|seat| before_me.contains(seat));
            question
                .shown
                .retain(|it| it.seat.is_some_and(|seat| before_me.contains(&seat)));
            (
                SeatIndex(question.asker.0),
                Phase::Answering { seat: me, question },
            )
        }
        _ if is_answered => (me, Phase::Deciding),
        _ => (me, Phase::Asking),
    };
    let length = place + usize::from(is_answered);
    let then = View {
        log: view.log[..length].to_vec(),
        throws: view.throws.get(..length)?.to_vec(),
        rooms: *view.throws.get(place)?,
        asker,
        phase,
        forfeited: Vec::new(),
        solution: None,
        ..view.clone()
    };
    let mut known = then.clone();
    if let Phase::Answering { question, .. } = &then.phase {
        known.log.push(log::Event::Suggestion(question.clone()));
    }
    let deals = Deals::of(&Knowledge::of(&known.notebook())).await?;
    let hands = deals.hands_drawn(1, random).await.pop()?;
    Some(imagine(&then, &hands, random))
}
