//! A set of public changes, and how two sets catch up with each other.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Author, Change, ChangeId, Said};
use crate::support::sorting::SharedSort;

/// How far someone has got with each author: the number of the first change that they lack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<ChangeId>", into = "Vec<ChangeId>")]
pub(crate) struct Have(BTreeMap<Author, u32>);

impl From<Vec<ChangeId>> for Have {
    fn from(next: Vec<ChangeId>) -> Self {
        let mut have = Self::default();
        have.0.extend(next.into_iter().map(|id| (id.0, id.1)));
        have
    }
}

impl From<Have> for Vec<ChangeId> {
    fn from(have: Have) -> Self {
        let next = have.0.into_iter();
        next.map(|(author, count)| ChangeId(author, count))
            .collect()
    }
}

impl Have {
    pub(crate) fn next(&self, author: Author) -> ChangeId {
        ChangeId(author, self.0.get(&author).copied().unwrap_or(0))
    }

    pub(crate) fn includes(&self, id: ChangeId) -> bool {
        id < self.next(id.0)
    }

    /// Counts `id` if it is its author's next, and says whether it was.
    pub(crate) fn advance(&mut self, id: ChangeId) -> bool {
        let is_next = id == self.next(id.0);
        if is_next {
            self.0.insert(id.0, id.1.saturating_add(1));
        }
        is_next
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Changes {
    by_id: BTreeMap<ChangeId, Change>,
    /// For each change that has been passed on, the lowest id that it was passed on under.
    repeats: BTreeMap<ChangeId, ChangeId>,
}

impl Serialize for Changes {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Changes {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut changes = Self::default();
        changes.extend(Vec::deserialize(from)?);
        Ok(changes)
    }
}

/// A change in the order of the fold.
pub(crate) struct Folded<'a> {
    pub(crate) change: &'a Change,
    pub(crate) undone_by: Option<&'a Change>,
}

impl Changes {
    /// Set union. A blank or rejected copy takes the place of the change that it stands for, so that all who have either agree.
    pub(crate) fn extend(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            if self.lacks(&change) {
                if let Some(original) = change.repeats.filter(|_| change.rejected.is_none()) {
                    let first = self.repeats.entry(original).or_insert(change.id);
                    *first = change.id.min(*first);
                }
                self.by_id.insert(change.id, change);
            }
        }
    }

    pub(crate) fn lacks(&self, change: &Change) -> bool {
        (self.get(change.id)).is_none_or(|known| change.overrules() && !known.overrules())
    }

    pub(crate) fn get(&self, id: ChangeId) -> Option<&Change> {
        self.by_id.get(&id)
    }

    /// By author, and then by number.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Change> {
        self.by_id.values()
    }

    pub(crate) fn have(&self) -> Have {
        let mut have = Have::default();
        self.by_id.keys().for_each(|&id| _ = have.advance(id));
        have
    }

    pub(crate) fn clock(&self) -> u64 {
        self.iter().map(|change| change.clock).max().unwrap_or(0)
    }

    pub(crate) fn next_id(&self, author: Author) -> ChangeId {
        let mut own = self
            .by_id
            .range(ChangeId(author, 0)..=ChangeId(author, u32::MAX));
        let last = own.next_back().map(|(id, _)| id.1.saturating_add(1));
        ChangeId(author, last.unwrap_or(0))
    }

    /// The change that was first made under this id, or else a repeat of it.
    pub(super) fn original(&self, id: ChangeId) -> Option<&Change> {
        (self.get(id)).or_else(|| self.get(*self.repeats.get(&id)?))
    }

    /// What a change is about: itself, or for an Undo or a Redo the change that began it.
    pub(crate) fn root<'a>(&'a self, mut change: &'a Change) -> Option<&'a Change> {
        while let Said::Undo(target) = change.said {
            change = self.original(target).filter(|it| it.clock < change.clock)?;
        }
        Some(change)
    }

    /// Each change once, in an order that the changes alone decide.
    pub(crate) fn in_order(&self) -> Vec<Folded<'_>> {
        let mut repeated = BTreeSet::new();
        let is_needed = |change: &&Change| {
            change.repeats.is_none_or(|original| {
                self.get(original).is_none()
                    && change.rejected.is_none()
                    && repeated.insert(original)
            })
        };
        let mut changes = Vec::from_iter(self.iter().filter(is_needed));
        drop_needless_stand_ins(&mut changes);
        changes.shared_sort_by_key(|change| (change.clock, change.original()));
        let (mut undone, mut folded) = (BTreeMap::new(), Vec::new());
        for change in changes.into_iter().rev() {
            let undone_by = undone.get(&change.original()).copied();
            if let (&Said::Undo(target), None) = (&change.said, undone_by) {
                undone.insert(target, change);
            }
            folded.push(Folded { change, undone_by });
        }
        folded.reverse();
        folded
    }

    /// Those of them that have not been undone.
    pub(crate) fn standing(&self) -> impl Iterator<Item = &Change> {
        let folded = self.in_order().into_iter();
        folded.filter_map(|it| it.undone_by.is_none().then_some(it.change))
    }
}

/// An entry that came without its history has changes made up for it. The real ones know better, as that it was undone.
fn drop_needless_stand_ins(changes: &mut Vec<&Change>) {
    let is_made_up = |change: &Change| change.original().0.is_made_up();
    if !changes.iter().any(|change| is_made_up(change)) {
        return;
    }
    let mut real = BTreeMap::<_, Vec<_>>::new();
    for change in changes.iter().filter(|change| !is_made_up(change)) {
        if let Some(entry) = change.said.entry() {
            real.entry(entry).or_default().push(&change.said);
        }
    }
    changes.retain(|change| {
        let known = change
            .said
            .entry()
            .and_then(|entry| real.get(&entry))
            .map_or(&[][..], Vec::as_slice);
        let is_logged = known.iter().any(|said| matches!(said, Said::Log(_)));
        let is_known = |event| known.iter().any(|said| said.event() == Some(event));
        !is_made_up(change) || !is_logged || !change.said.event().is_none_or(is_known)
    });
}
