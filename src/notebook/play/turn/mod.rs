//! A suggestion while it is being tapped in.

pub(crate) mod asking;
mod open;
mod order;
mod picks;
#[cfg(test)]
mod tests;

pub(crate) use open::{OpenTurn, OpenTurns, TurnTap};
pub(crate) use order::next_asker;
pub(crate) use picks::Picks;
use serde::{Deserialize, Serialize};

use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::cards_to_show;
use crate::notebook::case::log::{Event, Shown, Suggestion};
use crate::notebook::case::question::{Asks, NamedCards, QuestionForm};
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
pub(crate) enum NextInput {
    Cards,
    WhoShowed,
    /// `None` if it was not caught who showed it.
    WhichCard(Option<SeatId>),
    /// Whether an accusation was right.
    Verdict,
    /// Who had the card that a clue card asked for.
    WhoRevealed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    asker: SeatId,
    picks: Picks,
    /// In the order of answering. Empty until someone has said.
    answers: Vec<(SeatId, Answer)>,
    /// The showing, if it was not caught whose it was.
    not_caught: Option<Answer>,
    /// Those who had gone home by this turn.
    #[serde(skip)]
    departures: Departures,
    #[serde(skip)]
    form: QuestionForm,
}

/// The box's, unless the turn is one that was logged under other rules.
fn form_for(logged: Option<&Suggestion>, case: &Case) -> QuestionForm {
    let form = case.question_form();
    match logged.is_none_or(|it| Picks::from(it.cards).named(form).is_some()) {
        true => form,
        false => QuestionForm {
            asks: Asks::AnyCards,
            ..form
        },
    }
}

impl Turn {
    /// A turn that comes after the first `place` entries of the log.
    pub(crate) fn new(asker: SeatId, picks: Picks, case: &Case, place: usize) -> Self {
        Self {
            asker,
            picks,
            answers: Vec::new(),
            not_caught: None,
            departures: Departures::before(case, place),
            form: case.question_form(),
        }
    }

    /// A logged turn, to be corrected. If a player in it has been removed, it asks again who showed.
    pub(crate) fn of(logged: &Suggestion, case: &Case, place: usize) -> Self {
        let seated = |seat: &SeatId| case.seat(*seat).is_some();
        let asker = Some(logged.asker)
            .filter(seated)
            .unwrap_or_else(|| next_asker(case, 0));
        let mut turn = Self::new(asker, logged.cards.into(), case, place);
        turn.form = form_for(Some(logged), case);
        let shown_by = |seat: Option<SeatId>| {
            let showing = logged.shown.iter().find(|showing| showing.seat == seat);
            showing.map(|showing| Answer::Showed(showing.card))
        };
        if Event::Suggestion(logged.clone()).seats().iter().all(seated) {
            let answer = |seat| match shown_by(Some(seat)) {
                Some(showing) => showing,
                None if logged.passed.contains(&seat) => Answer::Passed,
                None if logged.excused.contains(&seat) => Answer::Excused,
                None => Answer::NotAsked,
            };
            turn.answers = turn
                .answerers(case)
                .map(|seat| (seat, answer(seat)))
                .collect();
            turn.not_caught = shown_by(None);
        }
        turn
    }

    /// Drops whatever a change of players or cards has made meaningless since it was tapped.
    fn fit_to(&mut self, logged: Option<&Suggestion>, case: &Case, place: usize) {
        self.form = form_for(logged, case);
        self.departures = Departures::before(case, place);
        if !self.has_asker_in(case, place) {
            self.asker = next_asker(case, place);
        }
        self.set_picks(Picks {
            cards: self.picks.cards & case.deck.cards(),
            ..self.picks
        });
        if !self
            .answers
            .iter()
            .map(|&(seat, _)| seat)
            .eq(self.answerers(case))
        {
            self.answers.clear();
        }
    }

    fn has_asker_in(&self, case: &Case, place: usize) -> bool {
        case.seat(self.asker).is_some() && !Departures::before(case, place).has_gone(self.asker)
    }

    pub(crate) fn is_playing(&self, seat: SeatId) -> bool {
        !self.departures.has_gone(seat)
    }

    /// The other players who are still there, in the order in which they answer.
    pub(crate) fn answerers(&self, case: &Case) -> impl Iterator<Item = SeatId> {
        case.answering(self.asker)
            .into_iter()
            .filter(|&seat| self.is_playing(seat))
    }

    pub(crate) fn cards_to_show(&self, shower: Option<SeatId>, case: &Case) -> CardSet {
        let both = shower.zip(self.whole());
        both.map_or(self.heard(), |(shower, asked)| {
            cards_to_show(case, &self.departures, shower, asked)
        })
    }

    /// No two players show the same card.
    pub(crate) fn cards_left_to_name(&self, shower: Option<SeatId>, case: &Case) -> CardSet {
        let named = self.answers.iter().filter_map(|&(_, answer)| match answer {
            Answer::Showed(card) => card,
            _ => None,
        });
        self.cards_to_show(shower, case) - named.collect::<CardSet>()
    }

    pub(crate) fn asker(&self) -> SeatId {
        self.asker
    }

    pub(crate) fn picks(&self) -> Picks {
        self.picks
    }

    pub(crate) fn form(&self) -> QuestionForm {
        self.form
    }

    /// `None` until enough has been said of the cards.
    pub(crate) fn named(&self) -> Option<NamedCards> {
        self.picks.named(self.form)
    }

    /// The cards, once they are a question of which none was missed.
    pub(crate) fn whole(&self) -> Option<CardSet> {
        self.named()?.whole()
    }

    /// The cards, once they are one of each category.
    pub(crate) fn accusation(&self) -> Option<CardSet> {
        Some(self.picks.cards).filter(|&cards| self.form.for_accusing().is_whole(cards))
    }

    pub(crate) fn heard(&self) -> CardSet {
        self.picks.cards
    }

    /// Who showed stays as it was, and the passes are worked out again.
    pub(crate) fn set_asker(&mut self, asker: SeatId, case: &Case) {
        if self.asker == asker {
            return;
        }
        let (showers, was_answered) = (self.showers(), self.is_answered());
        let missed_who = self.missed_who_showed();
        self.asker = asker;
        self.forget_who_showed(case);
        if missed_who {
            self.miss_who_showed(case);
        } else if was_answered && !showers.contains(&asker) {
            self.set_showers(&showers, case);
        }
    }

    /// Whoever was excused stays so.
    fn forget_who_showed(&mut self, case: &Case) {
        let answer = |seat| match self.answer_of(seat) {
            Answer::Excused => (seat, Answer::Excused),
            _ => (seat, Answer::NotAsked),
        };
        self.answers = self.answerers(case).map(answer).collect();
        self.not_caught = None;
    }

    /// A card of mine that was filled in, as the only one that I could show, is worked out again.
    fn change_picks(&mut self, picks: Picks, case: &Case) {
        let is_unstated = |me: &SeatId| {
            [Answer::ShowedAskMe, self.showing_by(*me, case)].contains(&self.answer_of(*me))
        };
        let me = case.me.filter(is_unstated);
        self.set_picks(picks);
        if let Some(me) = me {
            self.set_answer(me, self.showing_by(me, case), case);
        }
    }

    fn set_picks(&mut self, picks: Picks) {
        self.picks = picks;
        let answers = self.answers.iter_mut().map(|(_, answer)| answer);
        for answer in answers.chain(&mut self.not_caught) {
            if matches!(*answer, Answer::Showed(Some(card)) if !picks.cards.contains(card)) {
                *answer = Answer::ShowedAskMe;
            }
        }
    }

    pub(crate) fn answer_of(&self, seat: SeatId) -> Answer {
        let given = self.answers.iter().find(|(at, _)| *at == seat);
        given.map_or(Answer::NotAsked, |&(_, answer)| answer)
    }

    pub(crate) fn showers(&self) -> Vec<SeatId> {
        let shown = self
            .answers
            .iter()
            .filter(|(_, answer)| answer.is_showing());
        shown.map(|&(seat, _)| seat).collect()
    }

    pub(crate) fn those_who(&self, gave: Answer) -> Vec<SeatId> {
        let alike = self.answers.iter().filter(|(_, answer)| *answer == gave);
        alike.map(|&(seat, _)| seat).collect()
    }

    pub(crate) fn missed_who_showed(&self) -> bool {
        self.not_caught.is_some()
    }

    /// Says who showed, if anyone. Whoever was excused stays so, and so does a card that I saw someone show.
    pub(crate) fn set_showers(&mut self, showers: &[SeatId], case: &Case) {
        let seen = match (&self.showings()[..], showers) {
            (&[(_, seen @ Answer::Showed(Some(_)))], [_]) if case.me == Some(self.asker) => {
                Some(seen)
            }
            _ => None,
        };
        self.not_caught = None;
        let answer = |seat| match self.answer_of(seat) {
            _ if showers.contains(&seat) => {
                (seat, seen.unwrap_or_else(|| self.showing_by(seat, case)))
            }
            Answer::Excused => (seat, Answer::Excused),
            _ if showers.is_empty() => (seat, Answer::Passed),
            _ => (seat, Answer::NotAsked),
        };
        self.answers = self.answerers(case).map(answer).collect();
        self.fill_in_passes(case);
    }

    /// Passes that were filled in go. Those that were stated one by one stay.
    pub(crate) fn miss_who_showed(&mut self, case: &Case) {
        let were_filled_in = self.not_caught.is_none() && self.is_answered();
        let answer = |seat| match self.answer_of(seat) {
            Answer::Passed if !were_filled_in => (seat, Answer::Passed),
            Answer::Excused => (seat, Answer::Excused),
            _ => (seat, Answer::NotAsked),
        };
        self.answers = self.answerers(case).map(answer).collect();
        self.not_caught = Some(match case.me == Some(self.asker) {
            true => Answer::ShowedAskMe,
            false => Answer::Showed(None),
        });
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

    /// Someone has shown, everyone has been asked, or it was not caught.
    pub(crate) fn is_answered(&self) -> bool {
        let mut answers = self.answers.iter().map(|&(_, answer)| answer);
        self.not_caught.is_some()
            || answers.clone().any(Answer::is_showing)
            || !self.answers.is_empty() && answers.all(|answer| answer != Answer::NotAsked)
    }

    /// What it means that `seat` showed a card: I know which, could know, or cannot.
    pub(crate) fn showing_by(&self, seat: SeatId, case: &Case) -> Answer {
        match self
            .whole()
            .and(self.cards_to_show(Some(seat), case).only())
        {
            Some(card) => Answer::Showed(Some(card)),
            _ if case.me == Some(seat) || case.me == Some(self.asker) => Answer::ShowedAskMe,
            _ => Answer::Showed(None),
        }
    }

    pub(crate) fn set_answer(&mut self, seat: SeatId, answer: Answer, case: &Case) {
        let given = |other| {
            (
                other,
                if other == seat {
                    answer
                } else {
                    self.answer_of(other)
                },
            )
        };
        self.answers = self.answerers(case).map(given).collect();
        self.not_caught = None;
    }

    /// Answers [`NextInput::WhichCard`]. `None` is "I do not know".
    pub(crate) fn name_card(&mut self, card: Option<Card>) {
        let answers = self.answers.iter_mut().map(|(_, answer)| answer);
        let unsaid = answers
            .chain(&mut self.not_caught)
            .find(|answer| **answer == Answer::ShowedAskMe);
        if let Some(answer) = unsaid {
            *answer = Answer::Showed(card);
        }
    }

    /// Says that I saw `card` after all, or false if I saw none. The card that is named already is asked for
    /// again, as is each of several.
    fn correct_shown_card(&mut self, card: Card, case: &Case) -> bool {
        let mut showers = Vec::from_iter(self.showings().into_iter().map(|(shower, _)| shower));
        showers
            .retain(|&shower| case.me.is_some() && [Some(self.asker), shower].contains(&case.me));
        let is_named = (self.all_answers()).any(|(_, answer)| answer == Answer::Showed(Some(card)));
        for &shower in &showers {
            let answer = match showers.len() {
                _ if is_named => Answer::ShowedAskMe,
                1 if self.cards_to_show(shower, case).contains(card) => Answer::Showed(Some(card)),
                1 => continue,
                _ => Answer::ShowedAskMe,
            };
            match shower {
                Some(seat) => self.set_answer(seat, answer, case),
                None => self.not_caught = Some(answer),
            }
        }
        !showers.is_empty()
    }

    fn miss_unsaid_cards(&mut self) {
        self.picks.is_rest_missed |=
            !self.form.is_whole(self.heard()) && self.form.has_room_for(self.heard());
    }

    /// The others are let off answering.
    fn put_to(&mut self, seat: SeatId, case: &Case) {
        let answer = |other| match self.answer_of(other) {
            _ if other != seat => (other, Answer::Excused),
            Answer::Excused => (other, Answer::NotAsked),
            answer => (other, answer),
        };
        self.answers = self.answerers(case).map(answer).collect();
        self.not_caught = None;
    }

    /// The one player that it is put to, where there are others.
    pub(crate) fn only_asked(&self) -> Option<SeatId> {
        let asked = self
            .answers
            .iter()
            .filter(|(_, answer)| *answer != Answer::Excused);
        match Vec::from_iter(asked)[..] {
            [&(seat, _)] if self.answers.len() > 1 => Some(seat),
            _ => None,
        }
    }

    fn showings(&self) -> Vec<(Option<SeatId>, Answer)> {
        Vec::from_iter(self.all_answers().filter(|(_, answer)| answer.is_showing()))
    }

    fn all_answers(&self) -> impl Iterator<Item = (Option<SeatId>, Answer)> {
        let known = self
            .answers
            .iter()
            .map(|&(seat, answer)| (Some(seat), answer));
        known.chain(self.not_caught.map(|answer| (None, answer)))
    }

    pub(crate) fn next_question(&self) -> Option<NextInput> {
        let unsaid = self
            .all_answers()
            .find(|&(_, answer)| answer == Answer::ShowedAskMe);
        (self.named().is_none().then_some(NextInput::Cards))
            .or((!self.is_answered()).then_some(NextInput::WhoShowed))
            .or(unsaid.map(|(seat, _)| NextInput::WhichCard(seat)))
    }

    pub(crate) fn to_event(&self) -> Option<Event> {
        let shown = self
            .all_answers()
            .filter_map(|(seat, answer)| match answer {
                Answer::Showed(card) => Some(Shown { seat, card }),
                _ => None,
            });
        let cards = self.named()?;
        self.next_question().is_none().then(|| {
            Event::Suggestion(Suggestion {
                asker: self.asker,
                cards,
                passed: self.those_who(Answer::Passed),
                excused: self.those_who(Answer::Excused),
                shown: shown.collect(),
            })
        })
    }
}
