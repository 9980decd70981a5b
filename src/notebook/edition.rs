//! The built-in decks. Links name an edition by its code and leave its cards
//! out, so a released edition's code, id, names and order never change.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::limits::CaseError;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Printing {
    pub(crate) code: u8,
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) players: RangeInclusive<usize>,
    /// Each category's name, and its cards with commas between them.
    pub(crate) categories: [(&'static str, &'static str); 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Edition(&'static Printing);

impl Edition {
    pub(crate) const CLASSIC: Self = Self(&PRINTINGS[0]);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        PRINTINGS.iter().map(Self)
    }

    pub(crate) fn everyone_answers(self) -> bool {
        self.id == "master-detective"
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|edition| edition.id == id)
    }
}

impl std::ops::Deref for Edition {
    type Target = Printing;

    fn deref(&self) -> &Printing {
        self.0
    }
}

impl TryFrom<String> for Edition {
    type Error = CaseError;

    fn try_from(id: String) -> Result<Self, CaseError> {
        Self::with_id(&id).ok_or(CaseError::Inconsistent("its edition is unknown"))
    }
}

impl From<Edition> for String {
    fn from(edition: Edition) -> Self {
        edition.id.to_owned()
    }
}

pub(crate) const ENGLISH_CATEGORIES: [&str; 3] = ["Suspects", "Weapons", "Rooms"];

const fn english(cards: [&'static str; 3]) -> [(&'static str, &'static str); 3] {
    let names = ENGLISH_CATEGORIES;
    [
        (names[0], cards[0]),
        (names[1], cards[1]),
        (names[2], cards[2]),
    ]
}

const CLASSIC_ROOMS: &str =
    "Kitchen,Ballroom,Conservatory,Dining Room,Billiard Room,Library,Lounge,Hall,Study";
const MODERN_WEAPONS: &str = "Candlestick,Dagger,Lead Pipe,Revolver,Rope,Wrench";

static PRINTINGS: [Printing; 9] = [
    Printing {
        code: 1,
        id: "cluedo",
        title: "Cluedo, classic",
        players: 2..=6,
        categories: english([
            "Miss Scarlett,Colonel Mustard,Mrs White,Reverend Green,Mrs Peacock,Professor Plum",
            "Candlestick,Dagger,Lead Pipe,Revolver,Rope,Spanner",
            "Kitchen,Ballroom,Conservatory,Dining Room,Billiard Room,Library,Lounge,Hall,Study",
        ]),
    },
    Printing {
        code: 2,
        id: "clue",
        title: "Clue, classic",
        players: 2..=6,
        categories: english([
            "Miss Scarlet,Colonel Mustard,Mrs. White,Mr. Green,Mrs. Peacock,Professor Plum",
            "Candlestick,Knife,Lead Pipe,Revolver,Rope,Wrench",
            CLASSIC_ROOMS,
        ]),
    },
    Printing {
        code: 3,
        id: "cluedo-2016",
        title: "Cluedo, 2016",
        players: 2..=6,
        categories: english([
            "Miss Scarlett,Colonel Mustard,Dr Orchid,Mr Green,Mrs Peacock,Professor Plum",
            MODERN_WEAPONS,
            CLASSIC_ROOMS,
        ]),
    },
    Printing {
        code: 4,
        id: "cluedo-2023",
        title: "Cluedo, 2023",
        players: 2..=6,
        categories: english([
            "Miss Scarlett,Colonel Mustard,Chef White,Mayor Green,Solicitor Peacock,Professor Plum",
            MODERN_WEAPONS,
            CLASSIC_ROOMS,
        ]),
    },
    Printing {
        code: 5,
        id: "discover-the-secrets",
        title: "Discover the Secrets",
        players: 3..=6,
        categories: english([
            "Kasandra Scarlett,Jack Mustard,Diane White,Jacob Green,Eleanor Peacock,Victor Plum",
            "Axe,Bat,Candlestick,Dumbbell,Knife,Pistol,Poison,Rope,Trophy",
            "Hall,Guest House,Dining Room,Kitchen,Patio,Spa,Theatre,Living Room,Observatory",
        ]),
    },
    Printing {
        code: 6,
        id: "master-detective",
        title: "Master Detective",
        players: 3..=10,
        categories: english([
            "Miss Scarlet,Colonel Mustard,Mrs. White,Mr. Green,Mrs. Peacock,Professor Plum,Miss Peach,Monsieur Brunette,Madame Rose,Sergeant Gray",
            "Candlestick,Knife,Lead Pipe,Revolver,Rope,Wrench,Poison,Horseshoe",
            "Billiard Room,Carriage House,Conservatory,Courtyard,Dining Room,Drawing Room,Fountain,Gazebo,Kitchen,Library,Studio,Trophy Room",
        ]),
    },
    Printing {
        code: 7,
        id: "deutsch",
        title: "Deutsch",
        players: 2..=6,
        categories: [
            (
                "Verdächtige",
                "Fräulein Gloria,Oberst von Gatow,Frau Weiß,Reverend Grün,Baronin von Porz,Professor Bloom",
            ),
            (
                "Waffen",
                "Leuchter,Dolch,Heizungsrohr,Pistole,Seil,Rohrzange",
            ),
            (
                "Räume",
                "Küche,Musikzimmer,Wintergarten,Speisezimmer,Billardzimmer,Bibliothek,Salon,Halle,Arbeitszimmer",
            ),
        ],
    },
    Printing {
        code: 8,
        id: "francais",
        title: "Français",
        players: 2..=6,
        categories: [
            (
                "Suspects",
                "Mademoiselle Rose,Colonel Moutarde,Madame Leblanc,Docteur Olive,Madame Pervenche,Professeur Violet",
            ),
            (
                "Armes",
                "Chandelier,Poignard,Matraque,Revolver,Corde,Clé anglaise",
            ),
            (
                "Pièces",
                "Cuisine,Grand salon,Véranda,Salle à manger,Studio,Bibliothèque,Petit salon,Hall,Bureau",
            ),
        ],
    },
    Printing {
        code: 9,
        id: "italiano",
        title: "Italiano",
        players: 2..=6,
        categories: [
            (
                "Sospettati",
                "Miss Scarlett,Colonnello Mustard,Signora Bianchi,Dottor Verde,Signora Pavone,Professor Plum",
            ),
            (
                "Armi",
                "Candeliere,Pugnale,Tubo di piombo,Rivoltella,Corda,Chiave inglese",
            ),
            (
                "Stanze",
                "Cucina,Sala da ballo,Veranda,Sala da pranzo,Sala del biliardo,Biblioteca,Salotto,Anticamera,Studio",
            ),
        ],
    },
];
