//! One phone's account of one entry, with every correction of it.

use std::collections::BTreeMap;

use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::record::changes::Folded;
use crate::notebook::record::clocks::{Clocks, Trust, When};
use crate::notebook::record::{Change, ChangeId, PhoneId, Said};

/// In seconds. Someone who logs two entries this close together is catching up, so their times say little.
const HURRY: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    pub(crate) event: Event,
    pub(crate) change: ChangeId,
    pub(crate) by: PhoneId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Correction {
    pub(crate) by: PhoneId,
    /// What the account said until then.
    pub(crate) earlier: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Account {
    pub(crate) id: EntryId,
    /// The phone that it was tapped in on.
    pub(crate) phone: PhoneId,
    pub(crate) clock: u64,
    pub(in crate::notebook::record) when: Option<When>,
    pub(super) is_hurried: bool,
    pub(super) after: Vec<EntryId>,
    pub(super) before: Vec<EntryId>,
    /// None once it is deleted or undone. Several if it was corrected in two ways at once.
    pub(crate) versions: Vec<Version>,
    /// What it used to say.
    pub(super) replaced: Vec<Event>,
    pub(crate) switched_off_by: Vec<ChangeId>,
    /// The latest last. Taking one back uncovers the one before.
    pub(crate) corrections: Vec<Correction>,
}

impl Account {
    /// In the order that they were logged.
    pub(super) fn all(changes: &[Folded], clocks: &Clocks) -> Vec<Self> {
        let (mut accounts, mut places) = (Vec::<Self>::new(), BTreeMap::new());
        let mut events = BTreeMap::new();
        for &Folded { change, .. } in changes {
            events.extend((change.said.event()).map(|event| (change.original(), &**event)));
            let Said::Log(logging) = &change.said else {
                continue;
            };
            let phone = change.original().phone();
            let known = logging.after.iter().filter_map(|id| places.get(id));
            let earliest = known
                .filter_map(|&place: &usize| accounts[place].earliest(phone))
                .max();
            let account = Self {
                id: logging.entry,
                phone,
                clock: change.clock,
                when: change
                    .at
                    .map(|at| clocks.when(phone, change.clock, at, earliest)),
                is_hurried: false,
                after: logging.after.clone(),
                before: logging.before.clone(),
                versions: Vec::new(),
                replaced: Vec::new(),
                switched_off_by: Vec::new(),
                corrections: Vec::new(),
            };
            let place = *places.entry(logging.entry).or_insert(accounts.len());
            match accounts.get_mut(place) {
                None => accounts.push(account),
                // A copy without its history has the entry under the same id, and knows less.
                Some(copy) if copy.when.is_none() && account.when.is_some() => *copy = account,
                Some(_) => {}
            }
        }
        for folded in changes {
            if let Some(&place) = folded.change.said.entry().and_then(|id| places.get(&id)) {
                accounts[place].apply(folded, &events);
            }
        }
        mark_the_hurried(&mut accounts);
        accounts
    }

    fn apply(&mut self, folded: &Folded, events: &BTreeMap<ChangeId, &Event>) {
        let change = folded.change;
        match (&change.said, folded.undone_by) {
            // Someone other than its author took it out, which anyone must be able to put right.
            (Said::Log(logging), Some(undo)) if undo.repeats.is_some() => {
                self.corrections.push(Correction {
                    by: undo.by(),
                    earlier: Vec::from_iter(logging.event.as_deref().cloned()),
                });
            }
            (_, Some(_)) => {}
            (Said::Log(logging), _) => {
                let event = logging.event.as_deref();
                if event.is_some_and(|event| !self.replaced.contains(event)) {
                    self.add_version(change);
                }
            }
            (Said::Correct { from, to, .. }, _) => {
                let earlier = Vec::from_iter(self.events().cloned());
                let from = from.iter().filter_map(|id| events.get(id).copied());
                for old in from.filter(|&old| Some(old) != to.as_deref()) {
                    self.versions.retain(|version| version.event != *old);
                    self.replaced.push(old.clone());
                }
                self.replaced.retain(|old| Some(old) != to.as_deref());
                self.add_version(change);
                if !self.events().eq(&earlier) {
                    self.note_correction(change.by(), earlier);
                }
            }
            (Said::SwitchOff(_), _) => self.switched_off_by.push(change.original()),
            (Said::SwitchOn { from, .. }, _) => {
                self.switched_off_by.retain(|id| !from.contains(id))
            }
            _ => {}
        }
    }

    fn note_correction(&mut self, by: PhoneId, earlier: Vec<Event>) {
        let now = Vec::from_iter(self.events().cloned());
        let is_taken_back = self
            .corrections
            .pop_if(|last| last.earlier == now)
            .is_some();
        match self.corrections.last_mut().filter(|_| is_taken_back) {
            Some(uncovered) => uncovered.by = by,
            None => self.corrections.push(Correction { by, earlier }),
        }
    }

    fn add_version(&mut self, change: &Change) {
        let is_new = |event: &&Event| self.events().all(|known| known != *event);
        if let Some(event) = change.said.event().map(|event| &**event).filter(is_new) {
            self.versions.push(Version {
                event: event.clone(),
                change: change.original(),
                by: change.by(),
            });
        }
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = &Event> + Clone {
        self.versions.iter().map(|version| &version.event)
    }

    pub(crate) fn event(&self) -> Option<&Event> {
        self.events().next()
    }

    pub(super) fn is_a_turn(&self) -> bool {
        matches!(self.event(), Some(Event::Suggestion(_)))
    }

    /// Whether one says, or once said, all that the other does.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        self.events().chain(&self.replaced).any(|ours| {
            let mut theirs = other.events().chain(&other.replaced);
            theirs.any(|theirs| ours.completes(theirs) || theirs.completes(ours))
        })
    }

    /// A time that `phone` cannot have logged anything before, once it had this.
    fn earliest(&self, phone: PhoneId) -> Option<i64> {
        let when = self
            .when
            .filter(|when| when.trust == Trust::Checked || self.phone == phone)?;
        Some(
            when.if_clock_unmoved
                .map_or(when.seconds, |other| other.min(when.seconds)),
        )
    }

    /// Its time, if that is trusted so far.
    pub(super) fn seconds(&self, least: Trust) -> Option<i64> {
        Some(self.when.filter(|when| when.trust >= least)?.seconds)
    }

    /// The same, if it was logged as it happened.
    pub(super) fn played_at(&self, least: Trust) -> Option<i64> {
        self.seconds(least).filter(|_| !self.is_hurried)
    }
}

fn mark_the_hurried(accounts: &mut [Account]) {
    let mut last_turns: BTreeMap<PhoneId, (usize, i64)> = BTreeMap::new();
    for place in 0..accounts.len() {
        let account = &accounts[place];
        if let Some(when) = account.when.filter(|_| account.is_a_turn())
            && let Some((last, then)) = last_turns.insert(account.phone, (place, when.seconds))
            && then.abs_diff(when.seconds) <= HURRY
        {
            (accounts[last].is_hurried, accounts[place].is_hurried) = (true, true);
        }
    }
}
