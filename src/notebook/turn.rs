//! A suggestion while it is being tapped in.

use super::card::{Card, CardSet, Trio};
use super::case::Case;
use super::dealing;
use super::departure::Departures;
use super::log::{Event, Showing, Suggestion};
use super::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    NotAsked,
    Passed,
    Excused,
    /// I could have seen the card, and have yet to say which it was.
    ShowedAskMe,
    Showed(Option<Card>),
}

impl Answer {
    pub(crate) fn is_showing(self) -> bool {
        matches!(self, Self::ShowedAskMe | Self::Showed(_))
    }
}

/// What is still to be said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// The card of this category.
    Card(usize),
    WhoShowed,
    WhichCard(SeatId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    asker: SeatId,
    cards: [Option<Card>; 3],
    /// In the order of answering. Empty until someone has said.
    answers: Vec<(SeatId, Answer)>,
    /// Those who had gone home by this turn.
    departures: Departures,
}

/// Whose turn comes after the first `entries` of the log. A wrong accuser takes no more, nor does anyone who went home.
pub(crate) fn next_asker(case: &Case, entries: usize) -> SeatId {
    let (mut last, mut out) = (None, Vec::new());
    for entry in case.log.iter().take(entries) {
        match entry.event {
            Event::Suggestion(Suggestion { asker, .. }) => last = Some(asker),
            Event::WrongAccusation { accuser, .. } => {
                last = Some(accuser);
                out.extend((!entry.unsure).then_some(accuser));
            }
            Event::WentHome { seat, .. } => out.push(seat),
            _ => {}
        }
    }
    let mut seats = case.seats.iter().map(|seat| seat.id);
    let first = seats.find(|seat| !out.contains(seat)).unwrap_or(SeatId(0));
    let last = last.filter(|&seat| case.seat(seat).is_some());
    last.and_then(|last| {
        case.seats_after(last)
            .chain([last])
            .find(|seat| !out.contains(seat))
    })
    .unwrap_or(first)
}

/// Those `asked` for, less any that I cannot have shown because my whole hand lacks them.
pub(crate) fn cards_to_show(
    case: &Case,
    departures: &Departures,
    shower: SeatId,
    asked: CardSet,
) -> CardSet {
    // Checks in my column do not count: a stray one would become a card that I seem to have seen.
    let mine = case.hand & asked;
    let is_whole = || {
        departures.hands_are_as_dealt()
            && dealing::my_hand_range(case)
                .is_some_and(|(_, most)| case.hand.len() == usize::from(most))
    };
    match case.me == Some(shower) && !mine.is_empty() && is_whole() {
        true => mine,
        false => asked,
    }
}

impl Turn {
    /// A turn that comes after the first `place` entries of the log.
    pub(crate) fn new(asker: SeatId, cards: [Option<Card>; 3], case: &Case, place: usize) -> Self {
        Self {
            asker,
            cards,
            answers: Vec::new(),
            departures: Departures::before(case, place),
        }
    }

    /// A logged turn, to be corrected. If a player in it has been removed, it asks again who showed.
    pub(crate) fn of(logged: &Suggestion, case: &Case, place: usize) -> Self {
        let seated = |seat: &SeatId| case.seat(*seat).is_some();
        let asker = Some(logged.asker)
            .filter(seated)
            .unwrap_or_else(|| next_asker(case, 0));
        let mut turn = Self::new(asker, logged.cards.map(Some), case, place);
        if Event::Suggestion(logged.clone()).seats().iter().all(seated) {
            let answer = |seat| match logged.shown.iter().find(|showing| showing.seat == seat) {
                Some(showing) => Answer::Showed(showing.card),
                None if logged.passed.contains(&seat) => Answer::Passed,
                None if logged.excused.contains(&seat) => Answer::Excused,
                None => Answer::NotAsked,
            };
            turn.answers = turn
                .answerers(case)
                .map(|seat| (seat, answer(seat)))
                .collect();
        }
        turn
    }

    pub(crate) fn is_playing(&self, seat: SeatId) -> bool {
        !self.departures.has_gone(seat)
    }

    /// The other players who are still there, in the order in which they answer.
    pub(crate) fn answerers(&self, case: &Case) -> impl Iterator<Item = SeatId> {
        case.seats_after(self.asker)
            .filter(|&seat| self.is_playing(seat))
    }

    pub(crate) fn cards_to_show(&self, shower: SeatId, case: &Case) -> CardSet {
        cards_to_show(case, &self.departures, shower, self.asked())
    }

    pub(crate) fn asker(&self) -> SeatId {
        self.asker
    }

    pub(crate) fn cards(&self) -> [Option<Card>; 3] {
        self.cards
    }

    pub(crate) fn trio(&self) -> Option<Trio> {
        let [suspect, weapon, room] = self.cards;
        Some([suspect?, weapon?, room?])
    }

    pub(crate) fn asked(&self) -> CardSet {
        self.cards.into_iter().flatten().collect()
    }

    /// Who passed depends on who asked, so the answers start again.
    pub(crate) fn set_asker(&mut self, asker: SeatId) {
        if self.asker != asker {
            self.asker = asker;
            self.answers.clear();
        }
    }

    pub(crate) fn set_card(&mut self, kind: usize, card: Card) {
        let old = self.cards[kind].replace(card).filter(|&old| old != card);
        for (_, answer) in &mut self.answers {
            if old.is_some() && *answer == Answer::Showed(old) {
                *answer = Answer::ShowedAskMe;
            }
        }
    }

    pub(crate) fn answer_of(&self, seat: SeatId) -> Answer {
        let given = self.answers.iter().find(|(at, _)| *at == seat);
        given.map_or(Answer::NotAsked, |&(_, answer)| answer)
    }

    /// Says who showed, if anyone. Whoever was excused stays so.
    pub(crate) fn set_showers(&mut self, showers: &[SeatId], case: &Case) {
        let answer = |seat| match self.answer_of(seat) {
            _ if showers.contains(&seat) => (seat, self.showing_by(seat, case)),
            Answer::Excused => (seat, Answer::Excused),
            _ if showers.is_empty() => (seat, Answer::Passed),
            _ => (seat, Answer::NotAsked),
        };
        self.answers = self.answerers(case).map(answer).collect();
        self.fill_in_passes(case);
    }

    /// Whoever was asked before someone showed has passed; under "everyone answers", so have the rest.
    pub(crate) fn fill_in_passes(&mut self, case: &Case) {
        if let Some(first) = self
            .answers
            .iter()
            .position(|(_, answer)| answer.is_showing())
        {
            let asked = if case.rules.everyone_answers {
                self.answers.len()
            } else {
                first
            };
            let blanks = self.answers[..asked]
                .iter_mut()
                .filter(|(_, answer)| *answer == Answer::NotAsked);
            blanks.for_each(|(_, answer)| *answer = Answer::Passed);
        }
    }

    /// Someone has shown, or everyone has been asked.
    fn is_answered(&self) -> bool {
        let mut answers = self.answers.iter().map(|&(_, answer)| answer);
        answers.clone().any(Answer::is_showing)
            || !self.answers.is_empty() && answers.all(|answer| answer != Answer::NotAsked)
    }

    /// What it means that `seat` showed a card: I know which, could know, or cannot.
    pub(crate) fn showing_by(&self, seat: SeatId, case: &Case) -> Answer {
        match self.cards_to_show(seat, case).only() {
            Some(card) => Answer::Showed(Some(card)),
            _ if case.me == Some(seat) || case.me == Some(self.asker) => Answer::ShowedAskMe,
            _ => Answer::Showed(None),
        }
    }

    pub(crate) fn set_answer(&mut self, seat: SeatId, answer: Answer, case: &Case) {
        if self.answers.is_empty() {
            self.answers = self
                .answerers(case)
                .map(|seat| (seat, Answer::NotAsked))
                .collect();
        }
        self.answers
            .iter_mut()
            .filter(|(at, _)| *at == seat)
            .for_each(|(_, old)| *old = answer);
    }

    pub(crate) fn next_question(&self) -> Option<Question> {
        let unsaid = self
            .answers
            .iter()
            .find(|(_, answer)| *answer == Answer::ShowedAskMe);
        (self
            .cards
            .iter()
            .position(Option::is_none)
            .map(Question::Card))
        .or((!self.is_answered()).then_some(Question::WhoShowed))
        .or(unsaid.map(|&(seat, _)| Question::WhichCard(seat)))
    }

    pub(crate) fn to_event(&self) -> Option<Event> {
        let cards = self.trio().filter(|_| self.next_question().is_none())?;
        let those = |wanted| {
            self.answers
                .iter()
                .filter(move |(_, answer)| *answer == wanted)
                .map(|&(seat, _)| seat)
        };
        let shown = self
            .answers
            .iter()
            .filter_map(|&(seat, answer)| match answer {
                Answer::Showed(card) => Some(Showing { seat, card }),
                _ => None,
            });
        Some(Event::Suggestion(Suggestion {
            asker: self.asker,
            cards,
            passed: those(Answer::Passed).collect(),
            excused: those(Answer::Excused).collect(),
            shown: shown.collect(),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::log::Slot;
    use crate::notebook::testing::{card, classic, suggestion};

    fn asked_by(asker: u8) -> Turn {
        Turn::new(
            SeatId(asker),
            [0, 6, 12].map(|number| Some(card(number))),
            &classic(),
            0,
        )
    }

    #[test]
    fn the_players_in_between_pass_round_the_end_of_the_table() {
        let mut turn = asked_by(4);
        turn.set_showers(&[SeatId(1)], &classic());
        assert_eq!(
            turn.to_event(),
            Some(suggestion(4, [0, 6, 12], &[5, 0], Some((1, None))))
        );
        turn.set_asker(SeatId(3));
        assert_eq!(turn.next_question(), Some(Question::WhoShowed));
    }

    #[test]
    fn an_excused_player_never_becomes_a_pass() {
        let (case, mut turn) = (classic(), asked_by(1));
        turn.set_answer(SeatId(2), Answer::Excused, &case);
        turn.fill_in_passes(&case);
        assert_eq!(turn.next_question(), Some(Question::WhoShowed));
        for (showers, passed) in [(vec![SeatId(4)], vec![3]), (vec![], vec![3, 4, 5, 0])] {
            turn.set_showers(&showers, &case);
            let Some(Event::Suggestion(logged)) = turn.to_event() else {
                panic!("the turn is complete")
            };
            assert_eq!(logged.excused, [SeatId(2)]);
            assert_eq!(
                logged.passed,
                Vec::from_iter(passed.into_iter().map(SeatId))
            );
        }
    }

    #[test]
    fn when_everyone_answers_all_the_others_pass() {
        let mut case = classic();
        case.rules.everyone_answers = true;
        let mut turn = asked_by(1);
        turn.set_showers(&[SeatId(3)], &case);
        assert_eq!(
            turn.to_event(),
            Some(suggestion(1, [0, 6, 12], &[2, 4, 5, 0], Some((3, None))))
        );
    }

    #[test]
    fn the_card_is_asked_for_only_when_i_saw_it_and_it_is_not_plain() {
        let question = |asker, shower, hand: &[u8]| {
            let case = Case {
                hand: hand.iter().map(|&number| card(number)).collect(),
                ..classic()
            };
            let mut turn = asked_by(asker);
            turn.set_showers(&[SeatId(shower)], &case);
            turn.next_question()
        };
        assert_eq!(question(0, 2, &[]), Some(Question::WhichCard(SeatId(2))));
        assert_eq!(question(1, 2, &[]), None);
        assert_eq!(question(5, 0, &[0, 1, 2]), None);
        assert_eq!(
            question(5, 0, &[0, 6, 2]),
            Some(Question::WhichCard(SeatId(0)))
        );
        assert_eq!(question(5, 0, &[0]), Some(Question::WhichCard(SeatId(0))));
    }

    #[test]
    fn correcting_the_card_that_was_shown_asks_for_it_again() {
        let Event::Suggestion(logged) = suggestion(0, [0, 6, 12], &[1], Some((2, Some(6)))) else {
            unreachable!()
        };
        let mut turn = Turn::of(&logged, &classic(), 0);
        assert_eq!(turn.to_event(), Some(Event::Suggestion(logged)));
        turn.set_card(1, card(7));
        assert_eq!(turn.next_question(), Some(Question::WhichCard(SeatId(2))));
    }

    #[test]
    fn the_asker_advances_by_seat_and_skips_a_wrong_accuser() {
        let mut case = classic();
        case.put_entry(
            Slot::End,
            0,
            Event::WrongAccusation {
                accuser: SeatId(0),
                cards: [0, 6, 12].map(card),
            },
        );
        case.put_entry(
            Slot::End,
            0,
            suggestion(5, [0, 6, 12], &[], Some((0, None))),
        );
        case.put_entry(Slot::End, 0, Event::Peeked { card: card(0) });
        assert_eq!(
            [0, 1, 3].map(|entries| next_asker(&case, entries).0),
            [0, 1, 1]
        );
    }
}
