//! What the solver is asked about the open case, and what it has found.

use std::rc::Rc;

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits::CATEGORIES;
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::case::mark::Cell;
use crate::notebook::case::question::Asks;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::play::library::{Action, CaseId};
use crate::notebook::record::Confirmation;
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::reading::Reading;
use crate::notebook::solver::{
    Claim, Deals, Deductions, FilledIn, Knowledge, Place, blame, deduce,
};
use crate::support::sorting::SharedSort;

#[derive(Debug, PartialEq)]
pub(crate) struct Problem {
    pub(super) game: (CaseId, PublicId),
    pub(crate) knowledge: Knowledge,
    /// Odds would have to guess how likely each way of dealing is, so they wait until there is one.
    pub(crate) wants_odds: bool,
    pub(super) entries: usize,
    /// The user's last step when it arose.
    pub(crate) cause: Option<Action>,
}

#[derive(Clone, Default)]
pub(crate) struct Findings {
    /// What these findings are about.
    pub(super) problem: Option<Rc<Problem>>,
    pub(crate) deductions: Option<Rc<Deductions>>,
    /// For each category that is solved, the marks made by hand without which it would not be.
    marks_behind: [Vec<Cell>; *CATEGORIES.end()],
    /// Once all are solved, the entries without any one of which each would not be.
    pub(super) entries_behind: [Vec<EntryId>; *CATEGORIES.end()],
    /// The deductions from before the last entry, to highlight what it revealed.
    pub(crate) before: Option<Rc<Deductions>>,
    pub(crate) deals: Option<Rc<Deals>>,
    /// Where the user has asked for the questions to be read, these odds are shown instead.
    pub(crate) reading: Option<Rc<Reading>>,
    pub(crate) conflict: bool,
}

/// An entry without which the accusation would not be certain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EntryToCheck {
    pub(crate) number: usize,
    pub(crate) entry: Entry,
    pub(crate) confirmation: Option<Confirmation>,
    /// The categories whose answers hang on it.
    pub(super) kinds: [bool; *CATEGORIES.end()],
}

impl EntryToCheck {
    /// A question that tests each card of `answer` that hangs on an unconfirmed entry. For the rest it names my
    /// own cards, to give less away. `None` if all are confirmed.
    pub(crate) fn question_to_be_sure(
        all: &[Self],
        answer: CardSet,
        case: &Case,
    ) -> Option<CardSet> {
        let doubts = Vec::from_iter(all.iter().filter(|it| it.confirmation.is_none()));
        let card = |(kind, group): (usize, CardSet)| {
            let is_sure = !doubts.iter().any(|doubt| doubt.kinds[kind]);
            let mine = (case.cards_i_hold() & group)
                .iter()
                .next()
                .filter(|_| is_sure);
            Some((is_sure, mine.or((answer & group).only())?))
        };
        let mut cards = Vec::from_iter(case.deck.groups().into_iter().enumerate().filter_map(card));
        cards.shared_sort();
        let asked = cards.into_iter().take(case.question_form().size()?);
        (!doubts.is_empty()).then(|| asked.map(|(_, card)| card).collect())
    }
}

pub(super) fn is_same<T>(a: &Option<Rc<T>>, b: &Option<Rc<T>>) -> bool {
    a.as_ref().map(Rc::as_ptr) == b.as_ref().map(Rc::as_ptr)
}

impl PartialEq for Findings {
    fn eq(&self, other: &Self) -> bool {
        is_same(&self.problem, &other.problem)
            && is_same(&self.before, &other.before)
            && is_same(&self.deals, &other.deals)
            && is_same(&self.reading, &other.reading)
    }
}

impl std::fmt::Debug for Findings {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Findings")
            .field("conflict", &self.conflict)
            .finish_non_exhaustive()
    }
}

impl Problem {
    /// All but the odds.
    pub(crate) async fn solve(self: Rc<Self>) -> Findings {
        let mut findings = Findings::of(&self.knowledge).await;
        if let Some(deductions) = &findings.deductions {
            for (marks, group) in findings.marks_behind.iter_mut().zip(self.knowledge.groups) {
                if let Some(card) = (deductions.certain(Place::Envelope) & group).only() {
                    *marks = blame::marks_behind(&self.knowledge, Claim::answer(card)).await;
                }
            }
            let answer = deductions.answer().into_iter().flatten();
            for (entries, card) in findings.entries_behind.iter_mut().zip(answer) {
                *entries = blame::entries_behind(&self.knowledge, Claim::answer(card)).await;
            }
        }
        Findings {
            problem: Some(self),
            ..findings
        }
    }

    /// Whether findings about one would make sense on the grid of the other.
    pub(super) fn is_about_the_same_table(&self, other: &Self) -> bool {
        (self.game, self.knowledge.groups, &self.knowledge.seats)
            == (other.game, other.knowledge.groups, &other.knowledge.seats)
    }
}

impl Findings {
    /// The deductions alone.
    pub(crate) async fn of(knowledge: &Knowledge) -> Self {
        let deductions = deduce(knowledge).await.map(Rc::new);
        Self {
            conflict: deductions.is_none(),
            deductions,
            ..Self::default()
        }
    }

    pub(crate) fn with_odds(self, deals: Option<Deals>) -> Self {
        Self {
            deals: deals.map(Rc::new),
            ..self
        }
    }

    pub(crate) fn without_highlight(self) -> Self {
        Self {
            before: None,
            ..self
        }
    }

    pub(crate) fn with_reading(self, reading: Option<Rc<Reading>>) -> Self {
        Self { reading, ..self }
    }

    pub(crate) fn progress(&self, case: &Case) -> Progress {
        match &self.deductions {
            _ if case.rules.variant.asks == Asks::Nothing => Progress::on_paper(case),
            // These findings are a change behind, and what made them certain has been taken back.
            Some(deductions)
                if self
                    .marks_behind
                    .iter()
                    .flatten()
                    .any(|&cell| !case.marks.get(cell).is_a_statement()) =>
            {
                Progress::deduced(case, deductions).doubted()
            }
            Some(deductions) => Progress::deduced(case, deductions),
            None if self.conflict => Progress::on_paper(case).doubted(),
            None => Progress::on_paper(case),
        }
    }

    pub(crate) fn filled_in(&self, case: &Case) -> FilledIn {
        FilledIn::of(case, self.deductions.as_deref())
    }

    /// Whether this category is solved only because of marks made by hand.
    pub(crate) fn rests_on_marks(&self, kind: usize) -> bool {
        self.marks_behind
            .get(kind)
            .is_some_and(|marks| !marks.is_empty())
    }

    /// The marks made by hand on which it rests that `cards`, each the last of its category, are in the envelope.
    pub(crate) fn marks_behind(
        &self,
        case: &Case,
        cards: impl IntoIterator<Item = Card>,
    ) -> Vec<Cell> {
        let groups = case.deck.groups();
        let kinds = cards.into_iter().filter_map(|card| case.deck.kind_of(card));
        let mut marks: Vec<Cell> = match self.deductions {
            Some(_) => kinds
                .flat_map(|kind| self.marks_behind[kind].clone())
                .collect(),
            None => kinds
                .flat_map(|kind| Progress::marks_solving(case, groups[kind]))
                .collect(),
        };
        marks.shared_sort();
        marks.dedup();
        // These findings may be a change behind the case.
        marks.retain(|&cell| case.marks.get(cell).is_a_statement());
        marks
    }
}
