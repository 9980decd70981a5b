//! Saved games and personal bests in this device's store.

use crate::app::platform;
use crate::app::ui::Toasts;
use crate::games::local::LocalMatch;
use crate::games::records::Records;
use crate::games::{Kind, Scene, Skill};
use crate::support::versioned::{self, Unreadable, Versioned};
use crate::text::t;

/// `set_aside` words the notice, given its cause.
fn load<T: Versioned>(key: &str, set_aside: fn(String) -> String, toasts: Toasts) -> Option<T> {
    versioned::load(&*platform::store(), key).unwrap_or_else(|cause| {
        // A store that refuses everything has a banner of its own.
        if !matches!(cause, Unreadable::Store(_)) {
            toasts.say(set_aside(cause.to_string()));
        }
        None
    })
}

pub(crate) fn has_saved_match(kind: Kind) -> bool {
    matches!(platform::store().read(&LocalMatch::key(kind)), Ok(Some(_)))
}

pub(crate) fn saved_match(kind: Kind, toasts: Toasts) -> Option<LocalMatch> {
    let set_aside = |cause: String| t!("game-last-set-aside", cause = cause);
    load::<LocalMatch>(&LocalMatch::key(kind), set_aside, toasts)
        .filter(|saved| saved.setup.kind() == kind)
}

pub(crate) fn records(toasts: Toasts) -> Records {
    let set_aside = |cause: String| t!("game-bests-set-aside", cause = cause);
    load(Records::KEY, set_aside, toasts).unwrap_or_default()
}

/// Says whether the scene is a new best. The store is read first, as another tab may have set one.
pub(crate) fn note_record(kind: Kind, scene: &Scene, bots: &[Skill], toasts: Toasts) -> bool {
    // Most scenes would not count even with no best to beat, and need no reading.
    if !Records::default().note(kind, scene, bots).has_changed {
        return false;
    }
    let mut records = records(toasts);
    let noted = records.note(kind, scene, bots);
    if noted.has_changed
        && let Err(error) = versioned::save(&*platform::store(), Records::KEY, &records)
    {
        toasts.say(t!("game-best-not-saved", cause = error.to_string()));
    }
    noted.is_new_best
}
