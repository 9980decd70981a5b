//! Keeping the findings in step with the open case.

use std::rc::Rc;

use super::findings::{EntryToCheck, Findings, Problem, is_same};
use super::{Controller, Effect};
use crate::notebook::case::log::Entry;
use crate::notebook::case::rules::Help;
use crate::notebook::play::library::{Action, Direction};
use crate::notebook::solver::Knowledge;

impl Controller {
    /// The entries on which the open case's accusation hangs, in the order of the log.
    pub(crate) fn entries_to_check(&self) -> Vec<EntryToCheck> {
        let (Some(record), findings) = (self.open_record(), self.findings()) else {
            return Vec::new();
        };
        let to_check = |(place, entry): (usize, &Entry)| {
            let kinds = (findings.entries_behind.each_ref()).map(|all| all.contains(&entry.id));
            kinds.contains(&true).then(|| EntryToCheck {
                number: place + 1,
                entry: entry.clone(),
                confirmation: record.confirmation(entry),
                kinds,
            })
        };
        Vec::from_iter(record.case.log.iter().enumerate().filter_map(to_check))
    }

    /// The latest findings about the open case, which may be one change behind it.
    pub(crate) fn findings(&self) -> Findings {
        let both = self.findings.problem.as_ref().zip(self.problem.as_ref());
        match both.is_some_and(|(solved, open)| solved.is_about_the_same_table(open)) {
            true => self.findings.clone(),
            false => Findings::default(),
        }
    }

    pub(crate) fn is_solving(&self) -> bool {
        self.problem.is_some() && !is_same(&self.problem, &self.findings.problem)
    }

    /// The problem that the findings answer, unless they are behind the case.
    pub(crate) fn solved_problem(&self) -> Option<&Rc<Problem>> {
        self.problem.as_ref().filter(|_| !self.is_solving())
    }

    pub(super) fn keep_findings_in_step(&mut self) {
        let open = self.open_case().filter(|(_, case)| case.help.deduces());
        let problem = open.map(|(id, case)| {
            let knowledge = Knowledge::of(case);
            Problem {
                game: (id, case.public_id),
                wants_odds: case.help == Help::Odds && knowledge.possible_sizes.len() == 1,
                knowledge,
                entries: case.log.len(),
                cause: self
                    .library
                    .next_step(id, Direction::Undo)
                    .map(|(_, action)| action),
            }
        });
        let is_as_asked = |new: &Problem| {
            let asked = self.problem.as_deref();
            asked.is_some_and(|old| {
                (old.game, &old.knowledge, old.wants_odds)
                    == (new.game, &new.knowledge, new.wants_odds)
            })
        };
        if !problem.as_ref().is_some_and(is_as_asked) {
            self.problem = problem.map(Rc::new);
            self.effects.extend(self.problem.clone().map(Effect::Solve));
        }
        if !self.is_solving() {
            self.report_what_a_mark_solved();
            self.note_what_was_learned();
        }
    }

    pub(super) fn take_findings(&mut self, mut findings: Findings) {
        let Some(problem) = self
            .problem
            .clone()
            .filter(|_| is_same(&findings.problem, &self.problem))
        else {
            return;
        };
        let last = self.findings();
        findings.before = match last.problem {
            // The odds have followed the deductions.
            Some(solved) if Rc::ptr_eq(&solved, &problem) => last.before,
            // An entry from another phone is no step for Undo.
            Some(solved)
                if problem.cause == Some(Action::Log) || solved.entries < problem.entries =>
            {
                last.deductions
            }
            _ => None,
        };
        self.findings = findings;
    }

    pub(super) fn end_highlight(&mut self) {
        self.findings.before = None;
    }
}
