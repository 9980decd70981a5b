//! The solver's findings, as the screens read them.

use std::fmt;
use std::rc::Rc;

use dioxus::prelude::*;

use super::reading::use_reading;
use crate::app::state::notebook::NotebookState;
use crate::app::state::solving::in_slices;
use crate::notebook::case::Case;
use crate::notebook::case::card::Card;
use crate::notebook::play::controller::{Findings, Problem};
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::{Deals, Knowledge, Percent, Place};

#[derive(Clone, Copy)]
pub(crate) struct Analysis {
    findings: Memo<Findings>,
    is_solving: Memo<bool>,
    solved: Memo<Option<Rc<Problem>>>,
}

impl Analysis {
    pub(crate) fn use_provider() {
        let notebook = use_context::<NotebookState>();
        let controller = notebook.controller;
        let exact = use_memo(move || controller.read().findings());
        let reading = use_reading(notebook, exact);
        let analysis = Self {
            findings: use_memo(move || exact().with_reading(reading())),
            is_solving: use_memo(move || controller.read().is_solving()),
            solved: use_memo(move || controller.read().solved_problem().cloned()),
        };
        use_context_provider(|| analysis);
    }

    /// The latest findings about the open case, which may be one change behind it.
    pub(crate) fn findings(&self) -> Findings {
        self.findings.cloned()
    }

    pub(crate) fn is_deducing(&self) -> bool {
        self.is_solving.cloned()
    }

    /// The problem behind the findings, unless they are behind the case.
    pub(super) fn solved(&self) -> Option<Rc<Problem>> {
        self.solved.cloned()
    }

    /// The deals that fit the case as it is now.
    pub(crate) fn deals(&self) -> Option<Rc<Deals>> {
        self.findings().deals.filter(|_| !self.is_deducing())
    }
}

/// The progress of any case, at its own level of help.
pub(crate) fn use_progress(case: &Rc<Case>) -> Progress {
    let deduced = use_resource(use_reactive((case,), |(case,)| async move {
        let knowledge = case.help.deduces().then(|| Knowledge::of(&case))?;
        Some(in_slices(Findings::of(&knowledge)).await.progress(&case))
    }));
    deduced
        .cloned()
        .flatten()
        .unwrap_or_else(|| Progress::on_paper(case))
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Odds {
    pub(super) percent: Percent,
    pub(super) is_exact: bool,
}

impl fmt::Display for Odds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}",
            if self.is_exact { "" } else { "~" },
            self.percent
        )
    }
}

impl Findings {
    /// Whether the last entry has just settled this.
    pub(crate) fn is_fresh(&self, card: Card, place: Place) -> bool {
        let both = self.before.as_ref().zip(self.deductions.as_ref());
        both.is_some_and(|(before, now)| {
            before.claim(card, place).is_none() && now.claim(card, place).is_some()
        })
    }

    /// For what is uncertain.
    pub(crate) fn odds(&self, card: Card, place: Place) -> Option<Odds> {
        let (deals, known) = self.deals.as_ref().zip(self.deductions.as_ref())?;
        known
            .claim(card, place)
            .is_none()
            .then(|| match &self.reading {
                Some(reading) => Odds {
                    percent: Percent::of(reading.chance(card, place)),
                    is_exact: false,
                },
                None => Odds {
                    percent: deals.chance(card, place).percent(),
                    is_exact: deals.is_exact(),
                },
            })
    }
}
