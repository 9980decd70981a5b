//! The cards that I saw shown. Each stays with the account that it was entered for, through any correction that it fits.

use std::collections::BTreeMap;

use crate::notebook::case::Case;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::cards_to_show;
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::notebook::record::{Noted, PrivateChange, Row, Seen, SharedLog, ShownCard};

/// Writes them into the log, and returns those that I have yet to name, the latest first.
pub(super) fn fill_in(
    case: &mut Case,
    changes: &[&PrivateChange],
    shared: &SharedLog,
) -> Vec<ShownCard> {
    let mut by_row: BTreeMap<_, Vec<&Noted>> = BTreeMap::new();
    for change in changes {
        if let Noted::Saw {
            shown,
            other_accounts,
            ..
        } = &change.noted
        {
            let mut places = [&shown.entry]
                .into_iter()
                .chain(other_accounts)
                .filter_map(|&id| shared.place(id));
            by_row
                .entry(places.find(|&place| shared.rows[place].event().is_some()))
                .or_default()
                .push(&change.noted);
        }
    }
    let (mut log, mut departures) = (std::mem::take(&mut case.log), Departures::default());
    let mut unnamed = Vec::new();
    for entry in &mut log {
        departures.note(entry);
        let is_trusted = !entry.unsure && case.knows_everyone_in(entry);
        let (Event::Suggestion(turn), Some(place)) = (&mut entry.event, shared.place(entry.id))
        else {
            continue;
        };
        let sightings = by_row.get(&Some(place)).map_or(&[][..], Vec::as_slice);
        for number in 0..turn.shown.len() {
            let shower = turn.shown[number].seat;
            let recall = |noted: &&Noted| recall(noted, &shared.rows[place], turn, shower, case.me);
            turn.shown[number].card = match sightings.iter().rev().find_map(recall) {
                Some(Seen::Card(card)) => Some(card),
                Some(Seen::NotKnown) => None,
                _ if case.me.is_none() || ![Some(turn.asker), shower].contains(&case.me) => None,
                _ => {
                    let plain = (shower.zip(turn.cards.whole())).and_then(|(seat, asked)| {
                        cards_to_show(case, &departures, seat, asked).only()
                    });
                    let entry = entry.id;
                    unnamed.extend(
                        (plain.is_none() && is_trusted).then_some(ShownCard { entry, shower }),
                    );
                    plain
                }
            };
        }
    }
    case.log = log;
    unnamed.reverse();
    unnamed
}

/// What `noted` says that `shower` showed, if it still fits the turn.
fn recall(
    noted: &Noted,
    row: &Row,
    turn: &Suggestion,
    shower: Option<SeatId>,
    me: Option<SeatId>,
) -> Option<Seen> {
    let &Noted::Saw {
        shown,
        asker,
        seen,
        as_seat,
        ..
    } = noted
    else {
        return None;
    };
    // Who showed may come from a correction of this very account, but not from one that is only grouped with it.
    let was_completed = || {
        let own = row.accounts.iter().find(|it| it.id == shown.entry);
        shown.shower.is_none()
            && matches!(seen, Seen::Card(_))
            && turn.shown.len() == 1
            && own.is_some_and(|own| own.event() == row.event())
    };
    let fits = (shown.shower == shower || was_completed())
        && (asker == turn.asker || me.is_some() && me == shower)
        && as_seat.is_none_or(|seat| me == Some(seat))
        && !matches!(seen, Seen::Card(card) if !turn.heard().contains(card));
    fits.then_some(seen)
}
