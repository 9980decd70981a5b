//! The languages, and which one is in use.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::catalogue::Catalogue;

struct KnownLanguage {
    tag: &'static str,
    /// What the language calls itself.
    name: &'static str,
    /// The web app fetches all but English.
    built_in: Option<&'static str>,
}

macro_rules! language {
    ($tag:literal, $name:literal) => {
        KnownLanguage {
            tag: $tag,
            name: $name,
            built_in: match (cfg!(target_arch = "wasm32"), $tag.as_bytes()) {
                (_, b"en") => Some(super::english::MESSAGES),
                (false, _) => Some(include_str!(concat!("../../locales/", $tag, ".ftl"))),
                _ => None,
            },
        }
    };
}

const LANGUAGES: &[KnownLanguage] = &[
    language!("en", "English"),
    language!("de", "Deutsch"),
    language!("es", "Español"),
    language!("fr", "Français"),
    language!("it", "Italiano"),
];

static CATALOGUES: [OnceLock<Catalogue>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
/// For the whole process, because Android runs handlers on another thread.
static IN_USE: AtomicUsize = AtomicUsize::new(0);
static ON_USE: OnceLock<fn()> = OnceLock::new();

thread_local! {
    static FOR_NOW: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

/// Has `notice` called whenever text is made, so that a screen can be drawn again in another language.
pub(crate) fn on_each_use(notice: fn()) {
    ON_USE.get_or_init(|| notice);
}

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language of a locale such as `de-AT` or `de_AT.UTF-8`, if Parlour has it.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn in_use() -> Self {
        FOR_NOW.get().unwrap_or_else(|| {
            ON_USE.get().inspect(|notice| notice());
            Self(IN_USE.load(Ordering::Relaxed))
        })
    }

    pub(crate) fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    pub(crate) fn name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    pub(super) fn catalogue(self) -> Option<&'static Catalogue> {
        let cell = &CATALOGUES[self.0];
        match LANGUAGES[self.0].built_in {
            Some(source) => Some(cell.get_or_init(|| Catalogue::new(self.tag(), source.into()))),
            None => cell.get(),
        }
    }

    pub(crate) fn is_loaded(self) -> bool {
        LANGUAGES[self.0].built_in.is_some() || CATALOGUES[self.0].get().is_some()
    }

    pub(crate) fn load(self, source: String) {
        CATALOGUES[self.0].get_or_init(|| Catalogue::new(self.tag(), source));
    }

    pub(crate) fn put_in_use(self) {
        IN_USE.store(self.0, Ordering::Relaxed);
    }

    /// Runs `work` in this language, whichever is in use.
    pub(crate) fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = FOR_NOW.replace(Some(self));
        let result = work();
        FOR_NOW.set(before);
        result
    }
}
