//! Which language the app speaks: the one chosen in Settings, or else the phone's.

use dioxus::core::{ReactiveContext, spawn_forever};
use dioxus::prelude::*;

use super::preferences::Preferences;
use crate::app::platform;
use crate::notebook::case::edition::Edition;
use crate::text::{self, Language};

/// Whatever makes text while it draws reads this, and so is drawn again when it changes.
static IN_USE: GlobalSignal<Language> = Signal::global(|| Language::ENGLISH);
/// The language that is wanted, while its catalogue cannot be fetched.
pub(crate) static NOT_FETCHED: GlobalSignal<Option<Language>> = Signal::global(|| None);

/// Call it before any text is made.
pub(crate) fn use_language(preferences: Preferences) {
    use_hook(|| {
        text::on_each_use(|| {
            if ReactiveContext::current().is_some() {
                IN_USE.read();
            }
        });
        speak_as_wanted(preferences);
    });
    use_effect(move || speak_as_wanted(preferences));
}

/// The first of the phone's languages that Parlour has.
pub(crate) fn phones_language() -> Language {
    let mut locales = platform::locales().into_iter();
    locales
        .find_map(|locale| Language::of_locale(&locale))
        .unwrap_or(Language::ENGLISH)
}

fn chosen(preferences: Preferences) -> Option<Language> {
    Language::of_locale(&preferences.language.get())
}

fn wanted(preferences: Preferences) -> Language {
    chosen(preferences).unwrap_or_else(phones_language)
}

/// Also for when the phone's language may have changed, or its network come back.
pub(crate) fn speak_as_wanted(preferences: Preferences) {
    let language = wanted(preferences);
    if !language.is_loaded()
        && let Some(source) = platform::fetched_catalogue(language.tag())
    {
        language.load(source);
    }
    if language.is_loaded() {
        return speak(language);
    }
    spawn_forever(async move {
        if platform::fetch_catalogue(language.tag()).await {
            speak_as_wanted(preferences);
        } else if wanted(preferences) == language {
            *NOT_FETCHED.write() = Some(language);
        }
    });
}

fn speak(language: Language) {
    language.put_in_use();
    platform::set_language(language.tag());
    if *IN_USE.peek() != language {
        *IN_USE.write() = language;
    }
    if NOT_FETCHED.peek().is_some() {
        *NOT_FETCHED.write() = None;
    }
}

pub(crate) fn usual_edition(preferences: Preferences) -> Edition {
    Edition::usual(&platform::locales(), chosen(preferences))
}
