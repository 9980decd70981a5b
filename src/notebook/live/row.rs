//! One entry of a shared log, with all that has been said about it.

use serde::{Deserialize, Serialize};

use super::{Basis, PhoneId};
use crate::notebook::case::is_default;
use crate::notebook::limits::CaseError;
use crate::notebook::log::{Entry, EntryId, Event};
use crate::notebook::seat::SeatId;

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
pub(crate) struct Version {
    pub(super) event: PublicEvent,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) unsure: bool,
}

impl Version {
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
pub(crate) enum Said {
    Logged(Version),
    /// It was logged, and then undone by the same phone.
    Withdrawn(Version),
    Corrected(Version),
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Word {
    pub(crate) by: PhoneId,
    /// The last seat that the phone had, which is kept if it leaves.
    pub(crate) seat: Option<SeatId>,
    /// What that phone calls the entry.
    pub(crate) entry: EntryId,
    pub(crate) said: Said,
    /// The ledger's version when it was added.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) since: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) logging: Option<Logging>,
}

impl Word {
    pub(crate) fn version(&self) -> Option<&Version> {
        match &self.said {
            Said::Logged(version) | Said::Withdrawn(version) | Said::Corrected(version) => {
                Some(version)
            }
            Said::Deleted => None,
        }
    }

    pub(crate) fn is_correction(&self) -> bool {
        matches!(self.said, Said::Corrected(_) | Said::Deleted)
    }
}

/// A row stays when its entry is deleted, so that a phone which still has the entry cannot bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    /// The ledger's version when the row was added.
    pub(super) since: u32,
    pub(super) words: Vec<Word>,
    /// The ledger's version when the entry was last corrected, deleted, withdrawn or brought back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) changed: u32,
    /// An entry from another phone that may be the same turn, until someone says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) may_repeat: Option<EntryId>,
}

/// The last correction overrules all that came before it.
fn standing(words: &[Word]) -> impl Iterator<Item = (&Word, &Version)> {
    let from = words.iter().rposition(Word::is_correction).unwrap_or(0);
    words[from..].iter().filter_map(|word| match &word.said {
        Said::Logged(version) | Said::Corrected(version) => Some((word, version)),
        Said::Withdrawn(_) | Said::Deleted => None,
    })
}

/// The account that says all that the others do. While there is none the first is shown, switched off.
fn outcome(words: &[Word]) -> Option<Version> {
    let versions = || standing(words).map(|(_, version)| version);
    let fullest =
        versions().find(|full| versions().all(|part| full.event().completes(part.event())));
    let mut shown = fullest.or_else(|| versions().next())?.clone();
    shown.unsure |= fullest.is_none();
    Some(shown)
}

impl Row {
    /// `None` if the entry is deleted or withdrawn.
    pub(crate) fn version(&self) -> Option<Version> {
        outcome(&self.words)
    }

    pub(super) fn is_in_log(&self) -> bool {
        standing(&self.words).next().is_some()
    }

    /// Each account that stands, with the seats of those who gave it.
    pub(crate) fn accounts(&self) -> Vec<(&Event, Vec<Option<SeatId>>)> {
        let mut accounts: Vec<(&Event, Vec<_>)> = Vec::new();
        for (word, version) in standing(&self.words) {
            let events = standing(&self.words).map(|(_, other)| other.event());
            let fullest = events.fold(version.event(), |best, other| {
                if other.completes(best) { other } else { best }
            });
            match accounts.iter_mut().find(|(event, _)| *event == fullest) {
                Some((_, seats)) => seats.push(word.seat),
                None => accounts.push((fullest, vec![word.seat])),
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
    pub(crate) fn correction(&self) -> Option<(&Word, Option<Version>)> {
        let place = self.words.iter().rposition(Word::is_correction)?;
        Some((&self.words[place], outcome(&self.words[..place])))
    }

    pub(super) fn is_called(&self, id: EntryId) -> bool {
        self.words.iter().any(|word| word.entry == id)
    }

    /// A phone keeps its own id for an entry that it logged, so that its Undo finds it.
    pub(crate) fn id_for(&self, phone: PhoneId) -> Option<EntryId> {
        let logged = || {
            self.words
                .iter()
                .filter(|word| matches!(word.said, Said::Logged(_)))
        };
        let word = (logged().find(|word| word.by == phone))
            .or_else(|| logged().next())
            .or(self.words.first());
        word.map(|word| word.entry)
    }

    /// Whether `phone` had yet to hear of this row when its ledger was at version `seen`.
    pub(super) fn was_news_to(&self, phone: PhoneId, seen: u32) -> bool {
        self.since > seen && !self.has_word_by(phone)
    }

    pub(super) fn has_word_by(&self, phone: PhoneId) -> bool {
        self.words.iter().any(|word| word.by == phone)
    }

    /// The first account that stands.
    pub(super) fn event(&self) -> Option<&Event> {
        standing(&self.words)
            .next()
            .map(|(_, version)| version.event())
    }

    /// When it was first logged, if any phone has said.
    pub(super) fn time(&self) -> Option<u64> {
        self.words.iter().filter_map(|word| word.logging?.at).min()
    }

    /// Whether this row and `event` are accounts of one thing: a question, a player's going home, or the very same fact.
    pub(super) fn is_about(&self, event: &Event) -> bool {
        let versions = self.words.iter().filter_map(Word::version);
        // What a later account has filled in is no longer open.
        let is_completed = |part: &&Version| {
            let mut others = self.words.iter().filter_map(Word::version);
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

    pub(super) fn logged_mut(&mut self, phone: PhoneId, id: EntryId) -> Option<&mut Word> {
        let mut words = self.words.iter_mut();
        words.find(|word| (word.by, word.entry) == (phone, id) && !word.is_correction())
    }

    /// The phone's corrections of its entry go with it.
    pub(super) fn withdraw(&mut self, phone: PhoneId, id: EntryId) {
        if let Some(word) = self.logged_mut(phone, id)
            && let Said::Logged(version) = &word.said
        {
            word.said = Said::Withdrawn(version.clone());
            let since = word.since;
            self.words
                .retain(|word| word.by != phone || word.since == since && !word.is_correction());
        }
    }

    /// What `phone` said happened, if that still stands.
    pub(super) fn account_by(&self, phone: PhoneId) -> Option<&Version> {
        standing(&self.words)
            .find(|(word, _)| word.by == phone)
            .map(|(_, version)| version)
    }

    /// Whether `event` is an answer to this row's question that nobody has given.
    pub(super) fn is_answered_otherwise_by(&self, event: &Event) -> bool {
        let mut given = self.words.iter().filter_map(Word::version);
        self.is_in_log() && self.is_about(event) && given.all(|version| version.event() != event)
    }

    /// Corrects the entry if it is still as the corrector saw it. If not, their account stands beside the other.
    pub(super) fn correct_from(
        &mut self,
        correction: Word,
        basis: &Basis,
    ) -> Result<(), CaseError> {
        let (by, now) = (correction.by, self.version());
        let is_disputed = self.is_disputed();
        let is_unseen_change = |word: &Word| {
            word.by != by && word.since > basis.seen && (word.is_correction() || is_disputed)
        };
        if now == basis.version && !self.words.iter().any(is_unseen_change) {
            self.correct(correction);
            return Ok(());
        }
        let wanted = correction.version().cloned();
        if wanted == now && !is_disputed {
            return Ok(());
        }
        let (Some(was), Some(mut wanted), Some(now)) = (&basis.version, wanted, now) else {
            return Err(CaseError::Overtaken);
        };
        let standing_from = self
            .words
            .iter()
            .rposition(Word::is_correction)
            .unwrap_or(0);
        let (overruled, standing) = self.words.split_at_mut(standing_from);
        let own = standing.iter_mut().find(|word| {
            word.by == by && matches!(&word.said, Said::Logged(own) if own.event == was.event)
        });
        if let Some(own) = own.filter(|_| is_disputed) {
            let mut overruled = overruled.iter().filter_map(Word::version);
            own.said = match overruled.any(|old| old.event == wanted.event) {
                true => Said::Withdrawn(wanted),
                false => Said::Logged(wanted),
            };
        } else if was.event == wanted.event {
            return Err(CaseError::Overtaken);
        } else if was.event == now.event && !is_disputed {
            wanted.unsure = now.unsure;
            self.correct(Word {
                said: Said::Corrected(wanted),
                ..correction
            });
        } else {
            self.words.push(Word {
                said: Said::Logged(wanted),
                ..correction
            });
        }
        Ok(())
    }

    /// Undoing one's own correction removes it, which also brings back a dispute that it settled.
    pub(super) fn correct(&mut self, correction: Word) {
        let wanted = correction.version().cloned();
        if let Some((last, earlier)) = self.words.split_last()
            && last.is_correction()
            && last.by == correction.by
            && outcome(earlier) == wanted
        {
            self.words.pop();
        } else if self.version() != wanted {
            self.words.push(correction);
        }
        if self
            .words
            .iter()
            .filter(|word| word.is_correction())
            .count()
            > MOST_CORRECTIONS
            && let Some(oldest) = self.words.iter().position(Word::is_correction)
        {
            self.words.remove(oldest);
        }
    }
}
