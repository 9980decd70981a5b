//! How many cards each player was dealt: every answer that setup still allows.

use super::event::LeftCards;
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::Event;
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::SeatId;

/// Two players usually put four cards face down; this leaves room for house rules.
pub(crate) const MOST_FACE_DOWN_FOR_TWO: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandSizes {
    /// In seat order.
    pub(crate) hands: Vec<u8>,
    pub(crate) leftovers: u8,
}

/// The cards that are not in the envelope.
pub(crate) fn cards_to_deal(case: &Case) -> u8 {
    (case.deck.cards().len() - case.deck.categories().len()) as u8
}

/// How many of them lie face down because their category is not dealt.
pub(crate) fn kept_back(case: &Case) -> u8 {
    case.undealt().len().saturating_sub(1) as u8
}

/// Never empty: answers that do not add up count as not given.
pub(crate) fn possible(case: &Case) -> Vec<HandSizes> {
    let (cards, players) = (cards_to_deal(case), case.seats.len().max(1) as u8);
    let sizes: Vec<Option<u8>> = case.seats.iter().map(|seat| seat.hand_size).collect();
    let said = case.rules.leftovers.map(Leftovers::count);
    let (kept_back, odd) = (kept_back(case), (cards - kept_back(case)) % players);
    let is_usual = |&left: &u8| match players {
        2 => left <= MOST_FACE_DOWN_FOR_TWO,
        _ => left == 0 || left == odd,
    };
    let usual = Vec::from_iter(
        (0..=cards - kept_back)
            .filter(is_usual)
            .map(|left| left + kept_back),
    );
    let all_sizes = sizes
        .iter()
        .try_fold(0u8, |sum, size| sum.checked_add((*size)?));
    let implied = all_sizes.and_then(|dealt| cards.checked_sub(dealt));
    let leftovers = said
        .or(implied)
        .map_or_else(|| usual.clone(), |count| vec![count]);

    let unsized_hands = vec![None; sizes.len()];
    let attempts = [
        (&leftovers, &sizes),
        (&leftovers, &unsized_hands),
        (&usual, &unsized_hands),
    ];
    let found = attempts
        .into_iter()
        .map(|(leftovers, sizes)| -> Vec<HandSizes> {
            leftovers
                .iter()
                .filter_map(|&left| share_out(cards, left, sizes))
                .flatten()
                .collect()
        });
    let mut possible_sizes = found
        .into_iter()
        .find(|possible_sizes| !possible_sizes.is_empty())
        .unwrap_or_default();
    // Cards go round the table one at a time, unless the sizes given rule that out.
    if possible_sizes.iter().any(is_even) {
        possible_sizes.retain(is_even);
    }
    possible_sizes
}

/// The ways to share what is left as evenly as can be among the hands of no given size.
fn share_out(cards: u8, leftovers: u8, sizes: &[Option<u8>]) -> Option<Vec<HandSizes>> {
    let left = sizes
        .iter()
        .flatten()
        .try_fold(cards.checked_sub(leftovers)?, |left, &size| {
            left.checked_sub(size)
        })?;
    let open = sizes.iter().filter(|size| size.is_none()).count() as u8;
    let (each, extras) = left
        .checked_div(open)
        .map_or((0, left), |each| (each, left % open));
    let hand_sizes = |mut lucky: u32| {
        let mut next_share = || {
            let share = each + (lucky & 1) as u8;
            lucky >>= 1;
            share
        };
        HandSizes {
            hands: sizes
                .iter()
                .map(|size| size.unwrap_or_else(&mut next_share))
                .collect(),
            leftovers,
        }
    };
    Some(
        (0..1u32 << open)
            .filter(|lucky| lucky.count_ones() == u32::from(extras))
            .map(hand_sizes)
            .collect(),
    )
}

pub(crate) fn most_dealt_to(case: &Case, seat: SeatId) -> Option<u8> {
    let place = case.seats.iter().position(|other| other.id == seat)?;
    Some(hand_range(&possible(case), place).1)
}

/// The fewest and the most cards that the player at `place` may have.
pub(crate) fn hand_range(possible_sizes: &[HandSizes], place: usize) -> (u8, u8) {
    let sizes = possible_sizes
        .iter()
        .filter_map(|hand_sizes| hand_sizes.hands.get(place).copied());
    (sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0))
}

pub(crate) fn my_hand_range(case: &Case) -> Option<(u8, u8)> {
    let place = case
        .seats
        .iter()
        .position(|seat| case.me == Some(seat.id))?;
    Some(hand_range(&possible(case), place))
}

/// What the deal allows my hand, leaving aside any size that has been given for it.
pub(crate) fn my_hand_range_unsized(case: &Case) -> Option<(u8, u8)> {
    let mut table = Case {
        rules: case.rules.clone(),
        me: case.me,
        ..Case::new(case.public_id, case.deck.clone(), case.seats.clone())
    };
    table.set_hand_size(case.me?, None);
    my_hand_range(&table)
}

/// Whether a hand of `held` cards could be all of mine, where only I can say so.
pub(crate) fn may_be_my_whole_hand(case: &Case, held: usize) -> bool {
    let said = case.me.and_then(|me| case.hand_size(me));
    held > 0
        && said.map(usize::from) != Some(held)
        && my_hand_range_unsized(case).is_some_and(|(fewest, most)| {
            fewest < most && (fewest.into()..=most.into()).contains(&held)
        })
}

/// The fewest and the most cards in anyone's hand.
pub(crate) fn any_hand_range(case: &Case) -> (u8, u8) {
    let possible_sizes = possible(case);
    let sizes = possible_sizes
        .iter()
        .flat_map(|hand_sizes| &hand_sizes.hands)
        .copied();
    (sizes.clone().min().unwrap_or(0), sizes.max().unwrap_or(0))
}

/// Whether the hand sizes that have been given fit a deal that goes round the table.
pub(crate) fn sizes_fit_an_even_deal(case: &Case) -> bool {
    possible(case).iter().any(|hand_sizes| {
        let mut hands = case.seats.iter().zip(&hand_sizes.hands);
        is_even(hand_sizes)
            && hands.all(|(seat, &size)| seat.hand_size.is_none_or(|said| said == size))
    })
}

fn is_even(hand_sizes: &HandSizes) -> bool {
    let hands = &hand_sizes.hands;
    hands
        .iter()
        .all(|a| hands.iter().all(|b| a.abs_diff(*b) <= 1))
}

/// Refuses answers that cannot all be right.
pub(crate) fn check(case: &Case) -> Result<(), CaseError> {
    let (left, wanted) = (
        case.rules.leftovers.unwrap_or_default(),
        cards_to_deal(case),
    );
    let in_hands: Option<usize> = case
        .seats
        .iter()
        .map(|seat| seat.hand_size.map(usize::from))
        .sum();
    // If everyone has said their own size, the leftovers follow.
    let is_short = |found| case.rules.leftovers.is_none() && found < usize::from(wanted);
    match in_hands.map(|cards| cards + usize::from(left.count())) {
        Some(found) if found != usize::from(wanted) && !is_short(found) => {
            Err(CaseError::DealDoesNotAddUp { found, wanted })
        }
        _ if case.rules.face_up.len() > usize::from(left.face_up) => {
            Err(CaseError::TooManyFaceUp {
                chosen: case.rules.face_up.len(),
                most: left.face_up,
            })
        }
        _ => Ok(()),
    }
}

pub(crate) fn check_my_hand(case: &Case) -> Result<(), CaseError> {
    let (held, (_, most)) = (
        case.hand.len(),
        my_hand_range(case).unwrap_or_else(|| any_hand_range(case)),
    );
    if held > usize::from(most) {
        return Err(CaseError::TooManyInHand { held, most });
    }
    if let Some(card) = (case.hand & case.undealt()).iter().next() {
        return Err(CaseError::NotDealt(case.deck.name(card).into()));
    }
    let face_up = (case.hand & case.rules.face_up).iter().next();
    face_up.map_or(Ok(()), |card| {
        Err(CaseError::InHandAndFaceUp(case.deck.name(card).into()))
    })
}

/// Refuses a hand laid down that is only a part of one, since it rules out every other card.
pub(crate) fn check_shown_hand(case: &Case, event: &Event) -> Result<(), CaseError> {
    let (&Event::WentHome {
        seat,
        cards: LeftCards::ShownToAll(cards),
    }
    | &Event::LaidDown { seat, cards }) = event
    else {
        return Ok(());
    };
    let Some(place) = case.seats.iter().position(|other| other.id == seat) else {
        return Ok(());
    };
    let (fewest, _) = hand_range(&possible(case), place);
    let departures = Departures::of(case);
    let has_given = departures
        .handovers()
        .any(|(_, all)| all.iter().any(|it| it.from == seat) && all.iter().all(|it| it.to != seat));
    match cards.len() < usize::from(fewest) && !has_given {
        true => Err(CaseError::NotTheWholeHand(case.seats[place].label())),
        false => Ok(()),
    }
}

/// Those `asked` for, less any that I cannot have shown because my whole hand lacks them.
pub(crate) fn cards_to_show(
    case: &Case,
    departures: &Departures,
    shower: SeatId,
    asked: CardSet,
) -> CardSet {
    // Checks in my column do not count: a stray one would become a card that I seem to have seen.
    let mine = (case.hand | case.undealt()) & asked;
    let is_whole = || {
        departures.hands_are_as_dealt()
            && my_hand_range(case).is_some_and(|(_, most)| case.hand.len() == usize::from(most))
    };
    match case.me == Some(shower) && !mine.is_empty() && is_whole() {
        true => mine,
        false => asked,
    }
}

/// Whether the deal is one that the rules of some edition give.
pub(crate) fn is_usual(case: &Case) -> bool {
    let mut unanswered = case.clone();
    unanswered
        .seats
        .iter_mut()
        .for_each(|seat| seat.hand_size = None);
    let left = unanswered.rules.leftovers.take().unwrap_or_default();
    let usual = possible(&unanswered);
    let one_pile = left.face_up == 0 || left.face_down == kept_back(case) && case.seats.len() > 2;
    one_pile
        && possible(case)
            .iter()
            .all(|hand_sizes| usual.contains(hand_sizes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::testing::classic;

    fn possible_sizes(sizes: &[Option<u8>], face_down: Option<u8>) -> Vec<(Vec<u8>, u8)> {
        let mut case = classic();
        case.seats.truncate(sizes.len());
        case.seats
            .iter_mut()
            .zip(sizes)
            .for_each(|(seat, &size)| seat.hand_size = size);
        case.rules.leftovers = face_down.map(|face_down| Leftovers {
            face_up: 0,
            face_down,
        });
        possible(&case)
            .into_iter()
            .map(|hand_sizes| (hand_sizes.hands, hand_sizes.leftovers))
            .collect()
    }

    #[test]
    fn an_even_deal_needs_no_question() {
        assert_eq!(possible_sizes(&[None; 3], None), [(vec![6, 6, 6], 0)]);
    }

    #[test]
    fn nothing_is_guessed_about_an_uneven_deal() {
        assert_eq!(possible_sizes(&[None; 4], None).len(), 6 + 1);
        assert_eq!(possible_sizes(&[None; 4], Some(0)).len(), 6);
        assert_eq!(possible_sizes(&[Some(5), None, None, None], None).len(), 3);
        assert_eq!(
            possible_sizes(&[Some(5), None, Some(5), None], Some(0)),
            [(vec![5, 4, 5, 4], 0)]
        );
        assert_eq!(possible_sizes(&[None; 4], Some(2)), [(vec![4; 4], 2)]);
    }

    #[test]
    fn two_players_may_have_cards_face_down() {
        assert!(possible_sizes(&[None; 2], None).contains(&(vec![7, 7], 4)));
        assert!(possible_sizes(&[None; 2], None).contains(&(vec![9, 9], 0)));
        assert_eq!(possible_sizes(&[None; 2], Some(4)), [(vec![7, 7], 4)]);
    }

    #[test]
    fn any_sizes_that_add_up_are_believed_and_others_are_not() {
        assert_eq!(
            possible_sizes(&[Some(1), Some(9), Some(3)], None),
            [(vec![1, 9, 3], 5)]
        );
        assert_eq!(
            possible_sizes(&[Some(200), Some(200), None], Some(0)),
            [(vec![6, 6, 6], 0)]
        );
        assert_eq!(possible_sizes(&[None; 3], Some(99)), [(vec![6, 6, 6], 0)]);
    }
}
