//! The solver's findings, as the screens read them.

use std::fmt;
use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::solving::in_slices;
use crate::notebook::case::Case;
use crate::notebook::case::card::Card;
use crate::notebook::play::controller::{Controller, Findings, Problem};
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::reading::Reading;
use crate::notebook::solver::{Deals, Knowledge, Percent, Place};

#[derive(Clone, Copy)]
pub(crate) struct Analysis {
    findings: Memo<Findings>,
    notebook: NotebookState,
}

impl Analysis {
    pub(crate) fn use_provider() {
        let notebook = use_context::<NotebookState>();

        let exact = use_memo(move || notebook.view(Controller::findings));
        let reading = use_reading(notebook, exact);
        let analysis = Self {
            findings: use_memo(move || exact().with_reading(reading())),
            notebook,
        };
        use_context_provider(|| analysis);
    }

    /// The latest findings about the open case, which may be one change behind it.
    pub(crate) fn findings(&self) -> Findings {
        self.findings.cloned()
    }

    pub(crate) fn is_deducing(&self) -> bool {
        self.notebook.view(Controller::is_solving)
    }

    /// The problem behind the findings, unless they are behind the case.
    pub(crate) fn solved(&self) -> Option<Rc<Problem>> {
        self.notebook.view(|it| it.solved_problem().cloned())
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
    pub(crate) percent: Percent,
    pub(crate) is_exact: bool,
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

/// The open case's reading, if one is wanted. Like the findings, it may be one change behind.
fn use_reading(notebook: NotebookState, exact: Memo<Findings>) -> Memo<Option<Rc<Reading>>> {
    // Who asked is no part of what the solver is told, so the log is watched too.
    let asked = use_memo(move || {
        notebook.preferences.reads_questions.is_on().then_some(())?;
        let OpenCase { id, case } = notebook.current.cloned()?;
        (!case.log.is_empty()).then(|| (id, case.log.clone()))
    });
    let counted = use_memo(move || asked.read().is_some().then(|| exact().without_highlight()));
    let reading = use_resource(move || async move {
        let id = asked.read().as_ref()?.0;
        let (deals, case) = (counted()?.deals?, notebook.current.peek().clone()?.case);
        platform::after_paint().await;
        Some((id, Rc::new(in_slices(Reading::of(&case, &deals)).await)))
    });
    use_memo(move || {
        let (id, reading) = reading.cloned().flatten()?;
        (asked.read().as_ref()?.0 == id).then_some(reading)
    })
}
