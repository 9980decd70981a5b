//! One entry of a shared log, with all that has been said about it.

use serde::{Deserialize, Serialize};

use super::{Basis, PhoneId};
use crate::json::is_default;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId, Event};
use crate::notebook::case::seat::SeatId;

/// Older ones are dropped, so only this many can be undone.
const MOST_CORRECTIONS: usize = 8;

/// An event as everyone saw it. However one is made or read, the card that was shown is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Event")]
pub(crate) struct PublicEvent(Event);

impl From<Event> for PublicEvent {
    fn from(event: Event) -> Self {
        Self(event.without_shown_cards())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublicEntry {
    pub(super) event: PublicEvent,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) unsure: bool,
}

impl PublicEntry {
    pub(super) fn of(entry: &Entry) -> Self {
        Self {
            event: entry.event.clone().into(),
            unsure: entry.unsure,
        }
    }

    pub(crate) fn event(&self) -> &Event {
        &self.event.0
    }

    pub(crate) fn to_entry(&self, id: EntryId) -> Entry {
        Entry {
            id,
            event: self.event().clone(),
            unsure: self.unsure,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RevisionKind {
    Logged(PublicEntry),
    /// It was logged, and then undone by the same phone.
    Withdrawn(PublicEntry),
    Corrected(PublicEntry),
    Deleted,
}

/// Where an entry stood in the log of the phone that logged it. The fields are those of `Edit::Log`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Logging {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) after: Option<EntryId>,
    pub(super) seen: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<u64>,
}

/// One logging, correction or deletion of an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision {
    pub(crate) by: PhoneId,
    /// The last seat that the phone had, which is kept if it leaves.
    pub(crate) seat: Option<SeatId>,
    /// What that phone calls the entry.
    pub(crate) entry: EntryId,
    #[serde(rename = "said")]
    pub(crate) kind: RevisionKind,
    /// The ledger's version when it was added.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) since: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) logging: Option<Logging>,
}

impl Revision {
    pub(crate) fn public_entry(&self) -> Option<&PublicEntry> {
        match &self.kind {
            RevisionKind::Logged(version)
            | RevisionKind::Withdrawn(version)
            | RevisionKind::Corrected(version) => Some(version),
            RevisionKind::Deleted => None,
        }
    }

    pub(crate) fn is_correction(&self) -> bool {
        matches!(
            self.kind,
            RevisionKind::Corrected(_) | RevisionKind::Deleted
        )
    }
}

/// A row stays when its entry is deleted, so that a phone which still has the entry cannot bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    /// The ledger's version when the row was added.
    pub(super) since: u32,
    #[serde(rename = "words")]
    pub(super) revisions: Vec<Revision>,
    /// The ledger's version when the entry was last corrected, deleted, withdrawn or brought back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) changed: u32,
    /// An entry from another phone that may be the same turn, until someone says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) may_repeat: Option<EntryId>,
}

/// The last correction overrules all that came before it.
fn standing(revisions: &[Revision]) -> impl Iterator<Item = (&Revision, &PublicEntry)> {
    let from = revisions
        .iter()
        .rposition(Revision::is_correction)
        .unwrap_or(0);
    revisions[from..]
        .iter()
        .filter_map(|revision| match &revision.kind {
            RevisionKind::Logged(version) | RevisionKind::Corrected(version) => {
                Some((revision, version))
            }
            RevisionKind::Withdrawn(_) | RevisionKind::Deleted => None,
        })
}

/// The account that says all that the others do. While there is none the first is shown, switched off.
fn outcome(revisions: &[Revision]) -> Option<PublicEntry> {
    let versions = || standing(revisions).map(|(_, version)| version);
    let fullest =
        versions().find(|full| versions().all(|part| full.event().completes(part.event())));
    let mut shown = fullest.or_else(|| versions().next())?.clone();
    shown.unsure |= fullest.is_none();
    Some(shown)
}

impl Row {
    /// `None` if the entry is deleted or withdrawn.
    pub(crate) fn public_entry(&self) -> Option<PublicEntry> {
        outcome(&self.revisions)
    }

    pub(super) fn is_in_log(&self) -> bool {
        standing(&self.revisions).next().is_some()
    }

    /// Each account that stands, with the seats of those who gave it.
    pub(crate) fn accounts(&self) -> Vec<(&Event, Vec<Option<SeatId>>)> {
        let mut accounts: Vec<(&Event, Vec<_>)> = Vec::new();
        for (revision, version) in standing(&self.revisions) {
            let events = standing(&self.revisions).map(|(_, other)| other.event());
            let fullest = events.fold(version.event(), |best, other| {
                if other.completes(best) { other } else { best }
            });
            match accounts.iter_mut().find(|(event, _)| *event == fullest) {
                Some((_, seats)) => seats.push(revision.seat),
                None => accounts.push((fullest, vec![revision.seat])),
            }
        }
        accounts
    }

    /// Two half-heard accounts as one, if neither denies the other. They may be of two turns, so it takes a person to say.
    pub(crate) fn accounts_together(&self) -> Option<Event> {
        let [(Event::Suggestion(a), _), (Event::Suggestion(b), _)] = self.accounts()[..] else {
            return None;
        };
        let mut both = [a.with_cards_from(b.cards), b.with_cards_from(a.cards)].into_iter();
        both.find(|whole| whole.completes(a) && whole.completes(b))
            .map(Event::Suggestion)
    }

    pub(crate) fn is_disputed(&self) -> bool {
        self.accounts().len() > 1
    }

    /// The latest correction, and the entry as it was before that.
    pub(crate) fn correction(&self) -> Option<(&Revision, Option<PublicEntry>)> {
        let place = self.revisions.iter().rposition(Revision::is_correction)?;
        Some((&self.revisions[place], outcome(&self.revisions[..place])))
    }

    pub(super) fn is_called(&self, id: EntryId) -> bool {
        self.revisions.iter().any(|revision| revision.entry == id)
    }

    /// A phone keeps its own id for an entry that it logged, so that its Undo finds it.
    pub(crate) fn id_for(&self, phone: PhoneId) -> Option<EntryId> {
        let logged = || {
            self.revisions
                .iter()
                .filter(|revision| matches!(revision.kind, RevisionKind::Logged(_)))
        };
        let revision = (logged().find(|revision| revision.by == phone))
            .or_else(|| logged().next())
            .or(self.revisions.first());
        revision.map(|revision| revision.entry)
    }

    /// Whether `phone` had yet to hear of this row when its ledger was at version `seen`.
    pub(super) fn was_news_to(&self, phone: PhoneId, seen: u32) -> bool {
        self.since > seen && !self.has_revision_by(phone)
    }

    pub(super) fn has_revision_by(&self, phone: PhoneId) -> bool {
        self.revisions.iter().any(|revision| revision.by == phone)
    }

    /// The first account that stands.
    pub(super) fn event(&self) -> Option<&Event> {
        standing(&self.revisions)
            .next()
            .map(|(_, version)| version.event())
    }

    /// When it was first logged, if any phone has said.
    pub(super) fn time(&self) -> Option<u64> {
        self.revisions
            .iter()
            .filter_map(|revision| revision.logging?.at)
            .min()
    }

    /// Whether this row and `event` are accounts of one thing: a question, a player's going home, or the very same fact.
    pub(super) fn is_about(&self, event: &Event) -> bool {
        let versions = self.revisions.iter().filter_map(Revision::public_entry);
        // What a later account has filled in is no longer open.
        let is_completed = |part: &&PublicEntry| {
            let mut others = self.revisions.iter().filter_map(Revision::public_entry);
            others.any(|full| full.event != part.event && full.event().completes(part.event()))
        };
        versions
            .filter(|version| !is_completed(version))
            .any(|version| match (version.event(), event) {
                (Event::Suggestion(a), Event::Suggestion(b)) => {
                    a.asker == b.asker && a.may_name_the_same_as(b.cards)
                }
                (Event::WentHome { seat: a, .. }, Event::WentHome { seat: b, .. }) => a == b,
                (a, b) => a == b,
            })
    }

    pub(super) fn logged_mut(&mut self, phone: PhoneId, id: EntryId) -> Option<&mut Revision> {
        let mut revisions = self.revisions.iter_mut();
        revisions.find(|revision| {
            (revision.by, revision.entry) == (phone, id) && !revision.is_correction()
        })
    }

    /// The phone's corrections of its entry go with it.
    pub(super) fn withdraw(&mut self, phone: PhoneId, id: EntryId) {
        if let Some(revision) = self.logged_mut(phone, id)
            && let RevisionKind::Logged(version) = &revision.kind
        {
            revision.kind = RevisionKind::Withdrawn(version.clone());
            let since = revision.since;
            self.revisions.retain(|revision| {
                revision.by != phone || revision.since == since && !revision.is_correction()
            });
        }
    }

    /// What `phone` said happened, if that still stands.
    pub(super) fn account_by(&self, phone: PhoneId) -> Option<&PublicEntry> {
        standing(&self.revisions)
            .find(|(revision, _)| revision.by == phone)
            .map(|(_, version)| version)
    }

    /// Whether `event` is an answer to this row's question that nobody has given.
    pub(super) fn is_answered_otherwise_by(&self, event: &Event) -> bool {
        let mut given = self.revisions.iter().filter_map(Revision::public_entry);
        self.is_in_log() && self.is_about(event) && given.all(|version| version.event() != event)
    }

    /// Corrects the entry if it is still as the corrector saw it. If not, their account stands beside the other.
    pub(super) fn correct_from(
        &mut self,
        correction: Revision,
        basis: &Basis,
    ) -> Result<(), CaseError> {
        let (by, now) = (correction.by, self.public_entry());
        let is_disputed = self.is_disputed();
        let is_unseen_change = |revision: &Revision| {
            revision.by != by
                && revision.since > basis.seen
                && (revision.is_correction() || is_disputed)
        };
        if now == basis.version && !self.revisions.iter().any(is_unseen_change) {
            self.correct(correction);
            return Ok(());
        }
        let wanted = correction.public_entry().cloned();
        if wanted == now && !is_disputed {
            return Ok(());
        }
        let (Some(was), Some(mut wanted), Some(now)) = (&basis.version, wanted, now) else {
            return Err(CaseError::Overtaken);
        };
        let standing_from = self
            .revisions
            .iter()
            .rposition(Revision::is_correction)
            .unwrap_or(0);
        let (overruled, standing) = self.revisions.split_at_mut(standing_from);
        let own = standing.iter_mut().find(|revision| {
            revision.by == by
                && matches!(&revision.kind, RevisionKind::Logged(own) if own.event == was.event)
        });
        if let Some(own) = own.filter(|_| is_disputed) {
            let mut overruled = overruled.iter().filter_map(Revision::public_entry);
            own.kind = match overruled.any(|old| old.event == wanted.event) {
                true => RevisionKind::Withdrawn(wanted),
                false => RevisionKind::Logged(wanted),
            };
        } else if was.event == wanted.event {
            return Err(CaseError::Overtaken);
        } else if was.event == now.event && !is_disputed {
            wanted.unsure = now.unsure;
            self.correct(Revision {
                kind: RevisionKind::Corrected(wanted),
                ..correction
            });
        } else {
            self.revisions.push(Revision {
                kind: RevisionKind::Logged(wanted),
                ..correction
            });
        }
        Ok(())
    }

    /// Undoing one's own correction removes it, which also brings back a dispute that it settled.
    pub(super) fn correct(&mut self, correction: Revision) {
        let wanted = correction.public_entry().cloned();
        if let Some((last, earlier)) = self.revisions.split_last()
            && last.is_correction()
            && last.by == correction.by
            && outcome(earlier) == wanted
        {
            self.revisions.pop();
        } else if self.public_entry() != wanted {
            self.revisions.push(correction);
        }
        if self
            .revisions
            .iter()
            .filter(|revision| revision.is_correction())
            .count()
            > MOST_CORRECTIONS
            && let Some(oldest) = self.revisions.iter().position(Revision::is_correction)
        {
            self.revisions.remove(oldest);
        }
    }
}
