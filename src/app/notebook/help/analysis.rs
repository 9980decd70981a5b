//! Running the solver beside the screen: in slices, and only for the latest state of the case.

use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use dioxus::prelude::*;
use web_time::Instant;

use crate::app::notebook::desk::Desk;
use crate::app::platform;
use crate::notebook::case::Case;
use crate::notebook::library::{Action, CaseId, Direction, QUICK_TAPS_MS};
use crate::notebook::progress::Progress;
use crate::notebook::rules::Help;
use crate::notebook::solver::pace::advance;
use crate::notebook::solver::{Deals, Deductions, Knowledge, deduce};

/// How long the solver may keep a tap waiting.
const SLICE: Duration = Duration::from_millis(8);
const HIGHLIGHT: Duration = Duration::from_secs(5);

/// Runs the solver's `work`, letting the screen draw between slices. Dropping it stops the work.
pub(super) async fn in_slices<F: Future>(work: F) -> F::Output {
    let mut work = pin!(work);
    loop {
        let start = Instant::now();
        while start.elapsed() < SLICE {
            if let Poll::Ready(result) = advance(work.as_mut()) {
                return result;
            }
        }
        platform::breathe().await;
    }
}

#[derive(Clone, PartialEq)]
struct Problem {
    case: CaseId,
    knowledge: Rc<Knowledge>,
    wants_odds: bool,
    entries: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Findings {
    /// What these findings are about.
    problem: Option<Problem>,
    pub(crate) deductions: Option<Rc<Deductions>>,
    /// The deductions from before the last entry, while what it revealed is highlighted.
    pub(crate) before: Option<Rc<Deductions>>,
    pub(crate) deals: Option<Rc<Deals>>,
    pub(crate) conflict: bool,
}

impl Findings {
    pub(crate) fn progress(&self, case: &Case) -> Progress {
        match &self.deductions {
            Some(deductions) => Progress::deduced(case, deductions),
            None if self.conflict => Progress::on_paper(case).doubted(),
            None => Progress::on_paper(case),
        }
    }
}

/// The solver's findings for the open case.
#[derive(Clone, Copy)]
pub(crate) struct Analysis {
    problem: Memo<Option<Problem>>,
    findings: Signal<Findings>,
}

impl Analysis {
    pub(crate) fn use_provider() {
        let desk = use_context::<Desk>();
        let problem = use_memo(move || {
            let filed = desk
                .current
                .cloned()
                .filter(|filed| filed.case.help > Help::Paper)?;
            let knowledge = Rc::new(Knowledge::of(&filed.case));
            // Odds would have to guess how likely each way of dealing is.
            let wants_odds = filed.case.help == Help::Odds && knowledge.dealings.len() == 1;
            Some(Problem {
                case: filed.id,
                knowledge,
                wants_odds,
                entries: filed.case.log.len(),
            })
        });
        let analysis = use_context_provider(|| Self {
            problem,
            findings: Signal::default(),
        });
        // A resource drops its running task whenever the problem changes.
        let _solving = use_resource(move || analysis.solve(problem(), desk));
    }

    async fn solve(mut self, problem: Option<Problem>, desk: Desk) {
        let Some(problem) = problem else {
            return self.findings.set(Findings::default());
        };
        let last = self.findings.peek().clone();
        let last_action = desk.library.peek().next_step(problem.case, Direction::Undo);
        // A mark is drawn first. An entry has nothing to show but what follows from it.
        if last_action != Some(Action::Log) {
            platform::after_paint().await;
        }
        let mut findings = Findings {
            problem: Some(problem.clone()),
            ..Findings::default()
        };

        let Some(deductions) = in_slices(deduce(&problem.knowledge)).await else {
            if !last.conflict && matches!(last_action, Some(Action::Tap(_))) {
                // The finger may only be passing through this mark on its way to another.
                platform::sleep(Duration::from_millis(QUICK_TAPS_MS)).await;
            }
            return self.findings.set(Findings {
                conflict: true,
                ..findings
            });
        };
        findings.deductions = Some(Rc::new(deductions));
        if let Some(solved) = last.problem.filter(|last| last.case == problem.case) {
            // An entry from another phone is no step for Undo.
            let is_logged = last_action == Some(Action::Log) || solved.entries < problem.entries;
            findings.before = last.deductions.filter(|_| is_logged);
        }
        if problem.wants_odds {
            let mut counting = pin!(in_slices(Deals::of(&problem.knowledge)));
            // Most counts end within their first slice, and are then drawn with the deductions.
            let deals = match std::future::poll_fn(|task| Poll::Ready(counting.as_mut().poll(task)))
                .await
            {
                Poll::Ready(deals) => deals,
                Poll::Pending => {
                    self.findings.set(findings.clone());
                    counting.await
                }
            };
            findings.deals = deals.map(Rc::new);
        }
        let is_highlighted = findings.before.is_some();
        self.findings.set(findings);
        if is_highlighted {
            platform::sleep(HIGHLIGHT).await;
            self.findings.write().before = None;
        }
    }

    /// The latest findings about the open case, which may be one change behind it.
    pub(crate) fn findings(&self) -> Findings {
        let case = |problem: &Option<Problem>| problem.as_ref().map(|problem| problem.case);
        let findings = self.findings.read();
        if case(&findings.problem) == case(&self.problem.read()) {
            findings.clone()
        } else {
            Findings::default()
        }
    }

    pub(crate) fn is_deducing(&self) -> bool {
        self.findings.read().problem != *self.problem.read()
    }

    /// The knowledge behind the findings, unless they are behind the case.
    pub(super) fn knowledge(&self) -> Option<Rc<Knowledge>> {
        let knowledge = self.problem.read().as_ref()?.knowledge.clone();
        (!self.is_deducing()).then_some(knowledge)
    }

    /// The deals that fit the case as it is now.
    pub(crate) fn deals(&self) -> Option<Rc<Deals>> {
        self.findings
            .read()
            .deals
            .clone()
            .filter(|_| !self.is_deducing())
    }
}

/// The progress of any case, at its own level of help.
pub(crate) fn use_progress(case: &Rc<Case>) -> Progress {
    let deduced = use_resource(use_reactive((case,), |(case,)| async move {
        let knowledge = (case.help > Help::Paper).then(|| Knowledge::of(&case))?;
        let deductions = in_slices(deduce(&knowledge)).await.map(Rc::new);
        Some(
            Findings {
                conflict: deductions.is_none(),
                deductions,
                ..Findings::default()
            }
            .progress(&case),
        )
    }));
    deduced
        .cloned()
        .flatten()
        .unwrap_or_else(|| Progress::on_paper(case))
}
