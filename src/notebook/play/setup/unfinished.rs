//! A new case's sheet, kept as it is filled in, so that neither Close nor a reload loses it.

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::formats::deck_lists::TypedList;
use crate::support::store::Store;
use crate::support::versioned::{self, Versioned};

const KEY: &str = "unfinished-setup";

#[derive(Serialize, Deserialize)]
struct Unfinished {
    /// Unchecked: a name may be too long, say.
    case: Case,
    is_checklist: bool,
    /// The case has the last deck that made sense, which may be an edition's.
    is_custom: bool,
    /// While they are open for typing.
    lists: Option<Vec<TypedList>>,
}

impl Versioned for Unfinished {
    const FORMAT: u32 = 1;

    fn is_sound(&self) -> bool {
        let mut unnamed = self.case.clone();
        unnamed.name.clear();
        unnamed.seats.iter_mut().for_each(|seat| seat.name.clear());
        unnamed.check().is_ok()
    }
}

impl Setup {
    /// If the store refuses it, starting the case will say so.
    pub(crate) fn keep_unfinished(&self, store: &dyn Store) {
        let lists = self.lists.as_ref();
        let unfinished = Unfinished {
            case: Case {
                name: self.name.clone(),
                help: self.help,
                ..self.preview()
            },
            is_checklist: self.is_checklist,
            is_custom: self.edition.is_none(),
            lists: lists.map(|lists| lists.all().to_vec()),
        };
        let _ = versioned::save(store, KEY, &unfinished);
    }

    pub(crate) fn forget_unfinished(store: &dyn Store) {
        let _ = store.remove(KEY);
    }

    /// Two tabs may each start a game from it, so it takes a new id.
    pub(crate) fn unfinished(store: &dyn Store, public_id: PublicId) -> Option<Self> {
        let Unfinished {
            case,
            is_checklist,
            is_custom,
            lists,
        } = versioned::parse(&store.read(KEY).ok()??).ok()?;
        let mut setup = Self {
            // All of it counts as typed just now, and so is tidied and checked.
            before: Case::new(public_id, case.deck.clone(), Vec::new()),
            is_checklist,
            is_taken_up_again: true,
            edition: case.deck.edition().filter(|_| !is_custom),
            ..Self::of(&case)
        };
        if let Some(typed) = lists {
            setup.edit_lists(|lists| *lists = typed.into());
        }
        Some(setup)
    }
}
