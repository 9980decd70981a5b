//! A case is what people said: a set of changes that only grows, and a fold that turns them into a [`Case`].
//!
//! A tap, Undo, another tab, a link and a live table all do one thing, which is to bring [`Additions`] to the record.

mod change;
mod changes;
mod clocks;
mod copy;
mod differences;
mod ids;
mod live;
mod log;
mod notes;
mod outgoing;
mod permission;
mod private;
mod settling;
mod table_state;
mod undo;
mod writing;

use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) use change::{Change, Logging, PublicEvent, Rejection, Said, Setting};
pub(crate) use changes::{Changes, Have};
pub(crate) use copy::CaseCopy;
pub(crate) use ids::{Author, ChangeId, PhoneId};
pub(crate) use live::{Joined, Live};
pub(crate) use log::{Choices, Dispute, Row, SharedLog};
use notes::Notes;
#[cfg(any(feature = "room-server", test))]
pub(crate) use permission::Speaker;
pub(crate) use private::{Noted, PrivateChange, PrivateId, Seen, ShownCard, TextField};
use serde::{Deserialize, Serialize};
pub(crate) use table_state::TableState;
pub(crate) use undo::Ids;
pub(crate) use writing::{Began, Draft, Writer};

use crate::notebook::case::log::Entry;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::notebook::case::{Case, PublicId};
use crate::support::json::is_default;

/// Some changes to one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Additions {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) public: Vec<Change>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) private: Vec<PrivateChange>,
}

impl Additions {
    pub(crate) fn is_empty(&self) -> bool {
        self.public.is_empty() && self.private.is_empty()
    }

    pub(crate) fn append(&mut self, other: Self) {
        self.public.extend(other.public);
        self.private.extend(other.private);
    }
}

/// Why an entry is unlikely to be a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confirmation {
    CheckedByMe,
    LoggedTwice,
}

/// One notebook's changes to one game, with what they come to.
#[derive(Clone)]
pub(crate) struct Record {
    public: Rc<Changes>,
    private: BTreeMap<PrivateId, PrivateChange>,
    pub(crate) table: Rc<TableState>,
    pub(crate) log: Rc<SharedLog>,
    pub(crate) notes: Rc<Notes>,
    pub(crate) case: Rc<Case>,
}

impl Record {
    /// `None` unless the changes include the start of the game.
    pub(crate) fn new(game: PublicId, changes: Additions) -> Option<Self> {
        let mut public = Changes::default();
        public.extend(changes.public);
        let mut private = BTreeMap::new();
        private::add(&mut private, changes.private);
        Self::fold(game, Rc::new(public), private, None)
    }

    /// Adding a change twice, or changes in another order, gives the same record.
    pub(crate) fn with(&self, batch: &Additions) -> Self {
        let (mut public, mut private) = (self.public.clone(), self.private.clone());
        if !batch.public.is_empty() {
            Rc::make_mut(&mut public).extend(batch.public.iter().cloned());
        }
        private::add(&mut private, batch.private.clone());
        // A mark leaves the log alone, so it costs the same however long that is.
        let is_private = batch.public.is_empty()
            && (batch.private.iter()).all(|change| !matches!(change.noted, Noted::Setting(_)));
        let unchanged = is_private.then_some(self);
        Self::fold(self.game(), public, private, unchanged).unwrap_or_else(|| self.clone())
    }

    fn fold(
        game: PublicId,
        public: Rc<Changes>,
        private: BTreeMap<PrivateId, PrivateChange>,
        same_in_public: Option<&Self>,
    ) -> Option<Self> {
        let standing = private::standing(&private);
        let notes = Notes::of(&standing)?;
        let (table, log) = match same_in_public {
            Some(before) => (before.table.clone(), before.log.clone()),
            None => {
                let table = TableState::of(&notes.setting, &public);
                let log = SharedLog::of(&public, &table.setting.seats);
                (Rc::new(table), Rc::new(log))
            }
        };
        let (case, notes) = notes.write_case(game, &standing, &table, &log);
        Some(Self {
            public,
            private,
            table,
            log,
            notes: Rc::new(notes),
            case: Rc::new(case),
        })
    }

    pub(crate) fn game(&self) -> PublicId {
        self.case.public_id
    }

    pub(crate) fn changes(&self) -> &Changes {
        &self.public
    }

    pub(crate) fn everything(&self) -> Additions {
        Additions {
            public: self.public.iter().cloned().collect(),
            private: self.private.values().cloned().collect(),
        }
    }

    pub(crate) fn confirmation(&self, entry: &Entry) -> Option<Confirmation> {
        let checked = self.notes.checked.get(&entry.id).and_then(Option::as_ref);
        // No other phone can vouch for the card that I was shown.
        let is_public =
            (entry.event.shown().iter()).all(|it| it.card.is_none() || it.seat == self.case.me);
        match is_public
            && self
                .log
                .row(entry.id)
                .is_some_and(Row::is_logged_alike_by_two)
        {
            true => Some(Confirmation::LoggedTwice),
            false => (checked == Some(&entry.event)).then_some(Confirmation::CheckedByMe),
        }
    }

    /// What the host of a live table allows me.
    pub(crate) fn most_help(&self) -> Help {
        self.notes.most_help(&self.table, self.case.me)
    }

    pub(crate) fn is_checklist(&self) -> bool {
        self.notes.is_checklist && self.case.help == Help::Paper || self.is_checklist_only()
    }

    /// The box has no hands and no questions, and so no use for the full notebook.
    pub(crate) fn is_checklist_only(&self) -> bool {
        self.case.rules.variant.asks == Asks::Nothing
    }

    /// When a winner was first named, even if the game has been reopened since.
    pub(crate) fn first_decided(&self) -> Option<u64> {
        let mine = private::standing(&self.private).into_iter();
        let mine = mine.filter_map(|change| match change.noted {
            Noted::GameOver(over) => over?.at,
            _ => None,
        });
        let shared = self.public.iter().filter_map(|change| match change.said {
            Said::End(over) => over.at,
            _ => None,
        });
        mine.chain(shared).min()
    }

    /// When the ending that stands was said, which tells the later word among copies of a game.
    pub(crate) fn ending_said(&self) -> u64 {
        match &self.table.ending {
            Some(ending) => (self.public.get(ending.change).and_then(|it| it.at))
                .map_or(0, |at| u64::from(at) * 1000),
            None => self.notes.game_over_said,
        }
    }

    /// The table that the case is at.
    pub(crate) fn live(&self) -> Option<&Live> {
        self.notes.live()
    }

    /// That table, once it has answered.
    pub(crate) fn joined(&self) -> Option<&Joined> {
        self.live()?.joined.as_ref()
    }

    pub(crate) fn phone(&self) -> PhoneId {
        self.notes.phone
    }

    pub(crate) fn i_am_host(&self) -> bool {
        self.joined()
            .is_some_and(|table| table.host == self.phone())
    }

    /// Whether any other phone has joined.
    pub(crate) fn has_company(&self) -> bool {
        self.joined().is_some_and(|table| table.phones.len() > 1)
    }
}
