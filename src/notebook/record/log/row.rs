//! One line of the shared log: every account of one turn.

use super::account::{Account, Correction, Version};
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::record::PhoneId;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    /// That of its first account.
    pub(crate) id: EntryId,
    pub(crate) accounts: Vec<Account>,
    /// What it says, and who said so. Several are a dispute, and none an entry that has gone.
    pub(crate) versions: Vec<(Version, Vec<PhoneId>)>,
    /// Nothing may follow from it until someone settles a dispute.
    pub(crate) is_in_question: bool,
}

impl Row {
    /// There is at least one account.
    pub(super) fn of(accounts: Vec<Account>) -> Self {
        let all = || accounts.iter().flat_map(|account| &account.versions);
        // One that came late is put right by the correction of another that said the same.
        let is_corrected = |version: &&Version| {
            let mut others = (accounts.iter())
                .filter(|it| !it.events().any(|event| event.completes(&version.event)));
            others.any(|other| (other.replaced.iter()).any(|old| old.completes(&version.event)))
        };
        let mut standing = Vec::from_iter(all().filter(|version| !is_corrected(version)));
        if standing.is_empty() {
            standing.extend(all());
        }
        let mut versions: Vec<(Version, Vec<PhoneId>)> = Vec::new();
        for &version in &standing {
            let fuller = |best: &'_ Version, other: &'_ Version| {
                other.event.completes(&best.event) && other.event != best.event
            };
            let fullest =
                (standing.iter()).fold(
                    version,
                    |best, &other| if fuller(best, other) { other } else { best },
                );
            match versions.iter_mut().find(|it| it.0.event == fullest.event) {
                Some((_, phones)) if phones.contains(&version.by) => {}
                Some((_, phones)) => phones.push(version.by),
                None => versions.push((fullest.clone(), vec![version.by])),
            }
        }
        Self {
            id: accounts[0].id,
            is_in_question: versions.len() > 1,
            accounts,
            versions,
        }
    }

    pub(crate) fn event(&self) -> Option<&Event> {
        self.versions.first().map(|(version, _)| &version.event)
    }

    pub(crate) fn is_called(&self, id: EntryId) -> bool {
        self.ids().any(|own| own == id)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = EntryId> {
        self.accounts.iter().map(|account| account.id)
    }

    pub(crate) fn is_unsure(&self) -> bool {
        self.is_in_question || (self.accounts.iter()).any(|it| !it.switched_off_by.is_empty())
    }

    /// The last correction or deletion, if it can be taken back.
    pub(crate) fn correction(&self) -> Option<&Correction> {
        let mut accounts = self.accounts.iter();
        accounts.find_map(|account| account.corrections.last())
    }

    /// An account that was made with another already in view may only have copied it.
    pub(crate) fn is_logged_alike_by_two(&self) -> bool {
        let is_own = |account: &&Account| !account.after.iter().any(|&id| self.is_called(id));
        let all = self
            .accounts
            .iter()
            .filter(is_own)
            .flat_map(|account| &account.versions);
        let mut whole = all
            .filter(|it| Some(&it.event) == self.event())
            .map(|it| it.by);
        whole
            .next()
            .is_some_and(|first| whole.any(|other| other != first))
    }

    /// It is from a log that came whole, with no word of who logged it or when.
    pub(crate) fn has_no_history(&self) -> bool {
        let mut all = self.accounts.iter();
        all.all(|it| it.when.is_none() && it.versions.iter().all(|it| it.change.0.is_made_up()))
    }

    pub(crate) fn has_account_by(&self, phone: PhoneId) -> bool {
        self.accounts.iter().any(|account| account.phone == phone)
    }
}
