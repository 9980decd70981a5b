//! The public face of a case: open one, or build one, and solve it.
//!
//! Cards are named, and players are counted from 0 in the order of play.

use super::case::log::EntryId;
use crate::notebook::after::review;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::{ENGLISH_CATEGORIES, Edition};
use crate::notebook::case::limits::{self, CaseError, ensure};
use crate::notebook::case::log::{Event, Shown, Slot, Suggestion};
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, RandomId, hand_sizes};
use crate::notebook::formats::link::{self, LinkError};
use crate::notebook::solution::Solution;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::reading::Reading;
use crate::notebook::solver::{Claim, Deals, Knowledge, Place, blame, deduce};
use crate::support::sorting::distinct;
use crate::text::phrase;

/// A case that is known to be whole and within the limits.
///
/// ```
/// use parlour::notebook::CaseFile;
///
/// let mut case = CaseFile::new(1, [&["Cat", "Dog"], &["Cake", "Pie"], &["Attic", "Shed"]], 3)?;
/// case.set_me(0, &["Cat"])?;
/// case.log_suggestion(0, ["Dog", "Cake", "Attic"], &[1, 2], &[])?;
/// let solution = case.solve();
/// assert_eq!(solution.deals(), 2);
/// assert_eq!(solution.deals_in_envelope("Cake"), Some(2));
/// # Ok::<(), parlour::notebook::InvalidCase>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseFile(pub(crate) Case);

/// Why a case could not be built or changed. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct InvalidCase(#[from] CaseError);

impl CaseFile {
    /// Finds a case link in `text`, however it was pasted, and opens it.
    pub fn open(text: &str) -> Result<Self, LinkError> {
        link::open(text).map(Self)
    }

    /// A blank case. `table` should be random: it tells one game's links from another's.
    /// `cards` are the suspects, weapons and rooms; a built-in edition is used if it has just those.
    pub fn new(table: u64, cards: [&[&str]; 3], players: usize) -> Result<Self, InvalidCase> {
        Self::with_categories(table, &cards, players)
    }

    /// The same for two to five categories. The envelope has a card of each.
    pub fn with_categories(
        table: u64,
        cards: &[&[&str]],
        players: usize,
    ) -> Result<Self, InvalidCase> {
        let category = |(kind, cards): (usize, &&[&str])| {
            let name = ENGLISH_CATEGORIES
                .get(kind)
                .map_or_else(|| format!("Category {}", kind + 1), |&name| name.into());
            Category::at(kind, name, cards.iter().map(|&name| name.into()).collect())
        };
        let custom = Deck::new(None, (0..).zip(cards).map(category).collect())?;
        ensure(
            limits::all_differ(custom.names()),
            phrase!("file-same-name"),
        )?;
        let has_same_cards = |deck: &Deck| {
            let same = |(printed, given): (&Category, &&[&str])| {
                printed.cards.len() == given.len()
                    && printed
                        .cards
                        .iter()
                        .all(|name| given.contains(&name.as_str()))
            };
            deck.categories().len() == cards.len() && deck.categories().iter().zip(cards).all(same)
        };
        if !limits::PLAYERS.contains(&players) {
            return Err(CaseError::PlayerCount { found: players }.into());
        }
        let deck = Edition::all()
            .filter(|edition| edition.code.is_some())
            .map(Deck::from)
            .find(has_same_cards)
            .unwrap_or(custom);
        Ok(Self(Case::new(
            RandomId(table),
            deck,
            (0..).take(players).map(Seat::numbered).collect(),
        )))
    }

    /// Says how many cards each player got, which were left face up, and how many face down.
    pub fn set_deal(
        &mut self,
        hand_sizes: &[u8],
        face_up: &[&str],
        face_down: u8,
    ) -> Result<(), InvalidCase> {
        let face_up = self.cards(face_up)?;
        ensure(
            hand_sizes.len() == self.0.seats.len(),
            phrase!("file-hand-sizes"),
        )?;
        self.change(|case| {
            case.seats
                .iter_mut()
                .zip(hand_sizes)
                .for_each(|(seat, &size)| seat.hand_size = Some(size));
            case.rules.leftovers = Some(Leftovers {
                face_up: face_up.len() as u8,
                face_down,
            });
            case.rules.face_up = face_up;
            hand_sizes::check(case)
        })
    }

    /// Says whose notebook this is, and some or all of their cards.
    pub fn set_me(&mut self, player: usize, hand: &[&str]) -> Result<(), InvalidCase> {
        (self.0.me, self.0.hand) = (Some(self.seat(player)?), self.cards(hand)?);
        Ok(())
    }

    /// Says whether every player who can shows a card, not only the first.
    pub fn set_everyone_answers(&mut self, everyone_answers: bool) {
        self.0.rules.everyone_answers = everyone_answers;
    }

    /// Logs a question about a card of each category, who held none of its cards, and who showed one, with the card if it was seen.
    pub fn log_suggestion(
        &mut self,
        asker: usize,
        cards: [&str; 3],
        passed: &[usize],
        shown: &[(usize, Option<&str>)],
    ) -> Result<(), InvalidCase> {
        ensure(
            self.0.deck.is_one_of_each(self.cards(&cards)?),
            phrase!("case-error-entry-kinds"),
        )?;
        self.log_question(asker, &cards, passed, shown)
    }

    /// The same for a question about any number of cards, of any categories.
    pub fn log_question(
        &mut self,
        asker: usize,
        cards: &[&str],
        passed: &[usize],
        shown: &[(usize, Option<&str>)],
    ) -> Result<(), InvalidCase> {
        let showing = |&(player, card): &(usize, Option<&str>)| {
            Ok(Shown {
                seat: Some(self.seat(player)?),
                card: card.map(|name| self.card(name)).transpose()?,
            })
        };
        let suggestion = Suggestion {
            asker: self.seat(asker)?,
            cards: self.cards(cards)?.into(),
            passed: passed
                .iter()
                .map(|&player| self.seat(player))
                .collect::<Result<_, _>>()?,
            excused: Vec::new(),
            shown: shown
                .iter()
                .map(showing)
                .collect::<Result<_, CaseError>>()?,
        };
        self.log(0, Event::Suggestion(suggestion))
    }

    /// Logs that the envelope does not hold these three together.
    pub fn log_wrong_accusation(
        &mut self,
        accuser: usize,
        cards: [&str; 3],
    ) -> Result<(), InvalidCase> {
        self.log_wrong_accusation_of(accuser, &cards)
    }

    /// The same for any number of categories.
    pub fn log_wrong_accusation_of(
        &mut self,
        accuser: usize,
        cards: &[&str],
    ) -> Result<(), InvalidCase> {
        self.log(
            0,
            Event::WrongAccusation {
                accuser: self.seat(accuser)?,
                cards: self.cards(cards)?,
            },
        )
    }

    /// Logs, as a private fact, whether `player` holds `card`.
    pub fn log_holds(&mut self, player: usize, card: &str, holds: bool) -> Result<(), InvalidCase> {
        let (seat, card) = (self.seat(player)?, self.card(card)?);
        self.log(
            EntryId::PRIVATE,
            if holds {
                Event::Holds { seat, card }
            } else {
                Event::Lacks { seat, card }
            },
        )
    }

    /// Logs, as a private fact, that `player` holds at least one of `cards`.
    pub fn log_holds_one_of(&mut self, player: usize, cards: &[&str]) -> Result<(), InvalidCase> {
        let (seat, cards) = (self.seat(player)?, self.cards(cards)?);
        self.log(EntryId::PRIVATE, Event::HoldsOneOf { seat, cards })
    }

    /// Counts the deals that fit.
    pub fn solve(&self) -> Solution {
        Solution::of(&self.0)
    }

    /// The fewest entries from the start of the log after which the envelope is certain, going by them and the hand.
    pub fn solved_after(&self) -> Option<usize> {
        finish(review::solved_after(&self.0))
    }

    /// The log's entries, by index, without any one of which the envelope would not be certain. `None` if it is not.
    pub fn rests_on(&self) -> Option<Vec<usize>> {
        let knowledge = Knowledge::of(&self.0);
        let answer = finish(deduce(&knowledge))?.answer()?;
        let behind = |card| finish(blame::entries_behind(&knowledge, Claim::answer(card)));
        let entries = answer.into_iter().flat_map(behind);
        Some(distinct(entries.filter_map(|id| Some(self.0.entry(id)?.0))))
    }

    /// An estimate of each card's chance of being in the envelope, weighing what people chose to ask.
    /// `None` if no deal fits.
    pub fn read_questions(&self) -> Option<Vec<(&str, f64)>> {
        let (case, deck) = (&self.0, &self.0.deck);
        let deals = finish(Deals::of(&Knowledge::of(case)))?;
        let reading = finish(Reading::of(case, &deals));
        let chance = |card| (deck.name(card), reading.chance(card, Place::Envelope));
        Some(deck.cards().iter().map(chance).collect())
    }

    /// The "Everything" link, which holds the hand and the notes too.
    pub fn link(&self) -> String {
        link::address(None, &link::payload(&self.0))
    }

    /// The case as JSON, in the shape that saved cases and backups use.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.0).unwrap_or_default()
    }

    fn log(&mut self, author: u64, event: Event) -> Result<(), InvalidCase> {
        self.change(|case| {
            case.put_entry(Slot::End, author, event);
            Ok(())
        })
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut Case) -> Result<(), CaseError>,
    ) -> Result<(), InvalidCase> {
        let mut case = self.0.clone();
        change(&mut case)?;
        case.check()?;
        self.0 = case;
        Ok(())
    }

    fn seat(&self, player: usize) -> Result<SeatId, CaseError> {
        self.0
            .seats
            .get(player)
            .map(|seat| seat.id)
            .ok_or(CaseError::NoSuchPlayer(player))
    }

    fn card(&self, name: &str) -> Result<Card, CaseError> {
        self.0
            .deck
            .card_named(name)
            .ok_or_else(|| CaseError::NoSuchCard(name.into()))
    }

    fn cards(&self, names: &[&str]) -> Result<CardSet, CaseError> {
        names.iter().map(|name| self.card(name)).collect()
    }
}
