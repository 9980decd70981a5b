//! On my turn at Odds: the rooms that I can reach, and the best question in any of them.

use dioxus::prelude::*;

use super::analysis::Analysis;
use super::board::Board;
use super::game_taps::GameTaps;
use crate::app::state::notebook::NotebookState;
use crate::app::state::solving::in_slices;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{EntryId, Slot};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::words::Words;
use crate::notebook::solver::advice::Question;
use crate::notebook::solver::{Deals, Deductions, Place, advice};
use crate::text::{and_list, t};

/// A case, and its last turn.
type Moment = (CaseId, Option<EntryId>);

#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// `None` unless it is my turn, and there is advice to give.
    my_turn: Memo<Option<Moment>>,
    tapped: Signal<Option<(Moment, CardSet)>>,
    /// `None` until advice is asked for.
    pub(crate) rooms: Memo<Option<CardSet>>,
    /// The question, and why it is a good one. With no room tapped, it is the best of all.
    pub(crate) best: Memo<Option<(CardSet, String)>>,
}

impl Reach {
    pub(crate) fn use_provider() {
        let (notebook, board, analysis) = (
            use_context::<NotebookState>(),
            use_context::<Board>(),
            use_context::<Analysis>(),
        );
        let my_turn = use_memo(move || {
            analysis.findings().deals?;
            let (open_case, open) = notebook.current.cloned().zip(board.turn.cloned())?;
            let is_mine = open.slot == Slot::End && open_case.case.me == Some(open.turn.asker());
            let is_solved = board.progress.cloned()?.accusation().is_some();
            let is_a_choice = open_case.case.question_form().size().is_some();
            (is_mine && is_a_choice && !notebook.is_hidden.cloned() && !is_solved)
                .then(|| (open_case.id, open_case.case.last_turn()))
        });
        let tapped = use_signal(|| None::<(Moment, CardSet)>);
        let rooms = use_memo(move || {
            let (then, rooms) = tapped()?;
            (my_turn() == Some(then)).then_some(rooms)
        });
        let is_wanted = use_memo(move || rooms().is_some());
        let questions = use_questions(is_wanted);
        let best = use_memo(move || {
            let (rooms, all) = (rooms()?, questions.cloned().flatten()?);
            let (case, findings) = (notebook.current.cloned()?.case, analysis.findings());
            let is_in_reach =
                |cards: CardSet| rooms.is_empty() || (cards & case.deck.rooms()).is_within(rooms);
            let best = all.into_iter().find(|it| is_in_reach(it.cards))?;
            Some((
                best.cards,
                reason(&case, &*findings.deals?, &*findings.deductions?, best),
            ))
        });
        use_context_provider(|| Self {
            my_turn,
            tapped,
            rooms,
            best,
        });
    }

    pub(crate) fn is_offered(self) -> bool {
        self.my_turn.read().is_some()
    }

    /// Until a turn is begun, a tap on one of these says whether I can reach it.
    pub(crate) fn choices(self, case: &Case) -> CardSet {
        self.rooms
            .read()
            .map_or(CardSet::EMPTY, |_| case.deck.rooms())
    }

    pub(crate) fn set(mut self, rooms: Option<CardSet>) {
        self.tapped.set(self.my_turn.cloned().zip(rooms));
    }

    pub(crate) fn toggle(self, room: Card) {
        let mut rooms = self.rooms.cloned().unwrap_or_default();
        rooms.toggle(room);
        self.set(Some(rooms));
    }
}

/// Every question that I could ask in the open case, the best first.
pub(crate) fn use_questions(is_wanted: Memo<bool>) -> Resource<Option<Vec<Question>>> {
    let (notebook, analysis) = (use_context::<NotebookState>(), use_context::<Analysis>());
    let game = try_use_context::<GameTaps>();
    use_resource(move || async move {
        let offered = game
            .map(|game| game.cards.read().rooms)
            .filter(|rooms| !rooms.is_empty());
        let deals = is_wanted().then(|| analysis.deals())??;
        let case = notebook.current.peek().clone()?.case;
        Some(
            in_slices(advice::questions(
                &deals,
                &case,
                case.me?,
                offered.unwrap_or(case.deck.rooms()),
            ))
            .await,
        )
    })
}

/// What a question tests, and why its answer is worth having.
pub(crate) fn reason(
    case: &Case,
    deals: &Deals,
    deductions: &Deductions,
    question: Question,
) -> String {
    let (words, asked) = (Words(case), question.cards);
    let in_doubt =
        asked & (deductions.possible(Place::Envelope) - deductions.certain(Place::Envelope));
    let mine = asked & case.cards_i_hold();
    let odds = |card| {
        let chance = deals.chance(card, Place::Envelope).percent().to_string();
        t!(
            "advice-card-chance",
            card = words.card(card),
            chance = chance
        )
    };
    let tested = and_list(&Vec::from_iter(in_doubt.iter().map(odds)));
    let tests = match in_doubt.len() {
        0 => t!("advice-tests-hands"),
        3 if asked.len() == 3 => t!(
            "advice-tests-all",
            chance = question.unanswered.percent().to_string()
        ),
        _ if mine.is_empty() => t!("advice-tests", cards = tested),
        _ => t!(
            "advice-tests-with-own",
            cards = tested,
            own = words.any_of(mine.iter())
        ),
    };
    match (
        question.peek > question.worth,
        asked.overlaps(case.rooms_to_peek_in()) && question.peek > 0.0,
    ) {
        (true, true) => format!("{} {tests}", t!("advice-peek-tells-more")),
        (false, true) => format!("{} {tests}", t!("advice-peek-too")),
        (_, false) => tests,
    }
}
