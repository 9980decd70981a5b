//! What the open case needs to be told. Nothing waits for the answers.

use super::Controller;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::rules::{Help, Peeks};
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, hand_sizes};
use crate::notebook::record::{Dispute, Record, ShownCard};
use crate::notebook::solver::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prompt {
    TakeSeat,
    SeatTaken,
    SeatAskedFor,
    WhichCard(ShownCard),
    Dispute(Dispute),
    /// Which cards I got when this player's were shared out.
    Received(SeatId),
    /// Which cards I gave and got in this entry.
    Traded(EntryId),
    /// Which face-down card my last turn let me see, and in which room.
    Peek(Option<Card>),
    IsThatAll(CardSet),
    FaceDown,
    ExtraCards,
    /// The same, straight after the deal: who has this many cards, now that I have said how many I have.
    WhoHas(u8),
    ShortHand,
    FaceUp,
    /// Away from a live table, where an onlooker may never want one.
    NoSeat,
}

impl Prompt {
    /// Whether it is about my seat or the log, and so gets harder to answer with time.
    pub(crate) fn is_pressing(self) -> bool {
        matches!(
            self,
            Self::TakeSeat
                | Self::SeatAskedFor
                | Self::SeatTaken
                | Self::WhichCard(_)
                | Self::Dispute(_)
                | Self::Received(_)
                | Self::Traded(_)
                | Self::Peek(_)
        )
    }
}

impl Controller {
    /// The most pressing first.
    pub(crate) fn prompts(&self) -> Vec<Prompt> {
        let record = self.open_record();
        let Some(record) = record
            .filter(|record| record.case.game_over.is_none() && record.case.from_game.is_none())
        else {
            return Vec::new();
        };
        let case = &*record.case;
        // The seat comes first, because from the wrong one I would be asked about someone else's cards.
        if let Some(prompt) = about_my_seat(record) {
            return vec![prompt];
        }
        let cards = record
            .notes
            .cards_to_name
            .iter()
            .copied()
            .map(Prompt::WhichCard);
        let log = record.log.disputes.iter().copied().map(Prompt::Dispute);
        // The size of my hand is of use to others, whatever help I have myself.
        let is_useful = case.help > Help::Paper || record.has_company();
        cards
            .chain(log)
            .chain(about_a_trade(case))
            .chain(about_a_peek(case))
            .chain(about_my_cards(case).filter(|_| is_useful))
            .chain(case.me.is_none().then_some(Prompt::NoSeat))
            .chain(about_the_deal(case))
            .collect()
    }
}

fn about_my_seat(record: &Record) -> Option<Prompt> {
    let table = record.joined()?;
    let Some(me) = record.case.me else {
        return Some(Prompt::TakeSeat);
    };
    if record
        .table
        .seat_asked_by(record.phone(), &table.phones)
        .is_some()
    {
        return Some(Prompt::SeatAskedFor);
    }
    let holders = record.table.phones_in(me, &table.phones);
    (!holders.is_empty() && !holders.contains(&record.phone())).then_some(Prompt::SeatTaken)
}

fn about_a_trade(case: &Case) -> Option<Prompt> {
    let (me, departures) = (case.me?, Departures::of(case));
    let is_said = |id| {
        case.log
            .iter()
            .any(|it| matches!(it.event, Event::Traded { entry, .. } if entry == id))
    };
    let (entry, _) = departures
        .handovers()
        .find(|&(id, all)| !is_said(id) && all.iter().any(|it| it.from == me || it.to == me))?;
    Some(Prompt::Traded(entry))
}

fn about_a_peek(case: &Case) -> Option<Prompt> {
    let (place, entry) = case.entry(case.last_turn()?)?;
    let Event::Suggestion(turn) = &entry.event else {
        return None;
    };
    let (face_up, peeked) = case.leftovers_seen();
    let is_any_unseen = || {
        hand_sizes::possible(case)
            .iter()
            .any(|it| usize::from(it.leftovers) > (face_up | peeked).len())
    };
    let has_peeked = case.log[place..]
        .iter()
        .any(|it| matches!(it.event, Event::Peeked { .. }));
    let room = (turn.heard() & case.rooms_to_peek_in()).iter().next();
    let is_due =
        room.is_some() || case.rules.variant.peeks == Peeks::AfterNoAnswer && turn.is_unanswered();
    (is_due && case.me == Some(turn.asker) && !has_peeked && is_any_unseen())
        .then_some(Prompt::Peek(room))
}

fn about_my_cards(case: &Case) -> Option<Prompt> {
    let (me, departures) = (case.me?, Departures::of(case));
    if !departures.hands_are_as_dealt() {
        let is_unsaid = |&sharer: &SeatId| {
            sharer != me
                && departures.dealt_to(me, case.deck.cards()).contains(&sharer)
                && case.received_from(sharer).is_none()
        };
        return departures
            .sharers()
            .find(is_unsaid)
            .map(Prompt::Received)
            .filter(|_| case.help > Help::Paper);
    }
    let cards = case.my_cards();
    (case.hand_size(me).is_none() && hand_sizes::may_be_my_whole_hand(case, cards.len()))
        .then_some(Prompt::IsThatAll(cards))
}

/// What setup has left open, where that holds the deductions back.
fn about_the_deal(case: &Case) -> Option<Prompt> {
    let is_short = hand_sizes::my_hand_range(case)
        .is_some_and(|(fewest, _)| case.my_cards().len() < usize::from(fewest));
    let (is_open, leftovers) = (hand_sizes::possible(case).len() > 1, case.rules.leftovers);
    Some(match leftovers {
        _ if case.help == Help::Paper && !Progress::waits_for_the_deal(case) => return None,
        None if case.seats.len() == 2 && is_open => Prompt::FaceDown,
        _ if is_open
            && case.log.is_empty()
            && case.me.and_then(|me| case.hand_size(me)).is_some() =>
        {
            Prompt::WhoHas(hand_sizes::any_hand_range(case).1)
        }
        _ if is_open => Prompt::ExtraCards,
        _ if is_short => Prompt::ShortHand,
        Some(left) if case.rules.face_up.len() < usize::from(left.face_up) => Prompt::FaceUp,
        _ => return None,
    })
}
