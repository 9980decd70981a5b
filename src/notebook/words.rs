//! The log and the solver's reasons as plain sentences.

use super::card::{Card, CardSet};
use super::case::Case;
use super::dealing::{self, Dealing};
use super::limits::CaseError;
use super::log::{Event, Suggestion};
use super::mark::Mark;
use super::seat::SeatId;
use super::solver::steps::{Snag, Step};
use super::solver::{Claim, Place, Source};

/// "A", "A and B", "A, B and C".
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

/// "1 card", "2 cards".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Keeps a right-to-left name from reordering the sentence around it.
fn isolated(name: &str) -> String {
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(pub(crate) &'a Case);

impl Words<'_> {
    fn card(self, card: Card) -> String {
        isolated(self.0.deck.name(card))
    }

    pub(crate) fn cards(self, cards: impl IntoIterator<Item = Card>, conjunction: &str) -> String {
        listed(
            &Vec::from_iter(cards.into_iter().map(|card| self.card(card))),
            conjunction,
        )
    }

    fn all(self, cards: CardSet) -> String {
        self.cards(cards.iter(), "and")
    }

    /// Inside a sentence.
    pub(crate) fn who(self, seat: SeatId) -> String {
        match self.0.seat(seat) {
            Some(_) if self.0.me == Some(seat) => "you".into(),
            Some(seat) => isolated(&seat.label()),
            None => "a player who left".into(),
        }
    }

    /// At the start of a sentence. A name is left as it was typed.
    pub(crate) fn opening(self, seat: SeatId) -> String {
        match self.0.seat(seat) {
            Some(_) if self.0.me == Some(seat) => "You".into(),
            Some(_) => self.who(seat),
            None => "A player who left".into(),
        }
    }

    pub(crate) fn verb(
        self,
        seat: SeatId,
        for_me: &'static str,
        for_others: &'static str,
    ) -> &'static str {
        if self.0.me == Some(seat) {
            for_me
        } else {
            for_others
        }
    }

    fn group(self, seats: &[SeatId]) -> String {
        let name = |(place, &seat)| {
            if place == 0 {
                self.opening(seat)
            } else {
                self.who(seat)
            }
        };
        listed(&Vec::from_iter(seats.iter().enumerate().map(name)), "and")
    }

    pub(crate) fn event(self, event: &Event) -> String {
        let claim = |seat, card, is_there| {
            self.claim(
                Claim {
                    card,
                    place: Place::Seat(seat),
                    is_there,
                },
                true,
            )
        };
        match *event {
            Event::Suggestion(ref suggestion) => self.suggestion(suggestion),
            Event::WrongAccusation { accuser, cards } => {
                format!(
                    "{} accused {}, and {} wrong.",
                    self.opening(accuser),
                    self.cards(cards, "and"),
                    self.verb(accuser, "were", "was")
                )
            }
            Event::Holds { seat, card } => claim(seat, card, true) + ".",
            Event::Lacks { seat, card } => claim(seat, card, false) + ".",
            Event::WholeHand { seat, cards } => {
                format!(
                    "{} {} {}, and nothing else.",
                    self.opening(seat),
                    self.verb(seat, "hold", "holds"),
                    self.all(cards)
                )
            }
            Event::NobodyHolds { card } => format!("Nobody holds {}.", self.card(card)),
            Event::TurnedUp { card } => {
                format!("A face-down card was turned up: {}.", self.card(card))
            }
            Event::Peeked { card } => {
                format!("You peeked at a face-down card: {}.", self.card(card))
            }
        }
    }

    fn suggestion(
        self,
        Suggestion {
            asker,
            cards,
            passed,
            excused,
            shown,
        }: &Suggestion,
    ) -> String {
        let mut sentences = vec![format!(
            "{} asked about {}.",
            self.opening(*asker),
            self.cards(*cards, "and")
        )];
        if passed.len() > 1 && passed.len() + 1 == self.0.seats.len() {
            sentences.push("Nobody had any of them.".into());
        } else if !passed.is_empty() {
            sentences.push(format!("{} had none of them.", self.group(passed)));
        }
        match excused[..] {
            [] => {}
            [one] => sentences.push(format!(
                "{} {} excused.",
                self.opening(one),
                self.verb(one, "were", "was")
            )),
            _ => sentences.push(format!("{} were excused.", self.group(excused))),
        }
        for showing in shown {
            let card = showing
                .card
                .map_or("one of them".into(), |card| self.card(card));
            sentences.push(format!("{} showed {card}.", self.opening(showing.seat)));
        }
        sentences.join(" ")
    }

    pub(crate) fn source(self, source: Source) -> String {
        match source {
            Source::Hand => format!("Your hand has {}.", self.all(self.0.hand)),
            Source::FaceUp => format!("Face up on the table: {}.", self.all(self.0.rules.face_up)),
            Source::Entry(id) => self
                .0
                .entry(id)
                .map(|(_, entry)| self.event(&entry.event))
                .unwrap_or_default(),
            Source::Mark(cell) => match self.0.marks.get(cell) {
                Mark::Seen if self.0.me == Some(cell.seat) => {
                    format!("You marked {} as seen.", self.card(cell.card))
                }
                mark => {
                    let claim = Claim {
                        card: cell.card,
                        place: Place::Seat(cell.seat),
                        is_there: mark.eliminates(),
                    };
                    format!("You marked that {}.", self.claim(claim, false))
                }
            },
        }
    }

    /// A clause with no full stop, which may be `first` in its sentence.
    pub(crate) fn claim(
        self,
        Claim {
            card,
            place,
            is_there,
        }: Claim,
        first: bool,
    ) -> String {
        let (card, not) = (self.card(card), if is_there { "" } else { " not" });
        match place {
            Place::Seat(seat) => {
                let verb = match is_there {
                    true => self.verb(seat, "hold", "holds"),
                    false => self.verb(seat, "do not hold", "does not hold"),
                };
                format!(
                    "{} {verb} {card}",
                    if first {
                        self.opening(seat)
                    } else {
                        self.who(seat)
                    }
                )
            }
            Place::Leftovers => format!("{card} is{not} one of the leftover cards"),
            Place::Envelope => format!("{card} is{not} in the envelope"),
        }
    }

    fn category(self, cards: CardSet) -> String {
        let mut kinds = self
            .0
            .deck
            .groups()
            .into_iter()
            .zip(self.0.deck.categories());
        kinds
            .find(|&(group, _)| cards.is_within(group))
            .map(|(_, category)| isolated(&category.name))
            .unwrap_or_default()
    }

    pub(crate) fn step(self, step: Step) -> String {
        let there = |card, place, first| {
            self.claim(
                Claim {
                    card,
                    place,
                    is_there: true,
                },
                first,
            )
        };
        match step {
            Step::Suppose(claim) => format!("Imagine that {}.", self.claim(claim, false)),
            Step::MustHaveShown { seat, asked, card } => format!(
                "{} showed {}. It cannot have been {}, so it was {}.",
                self.opening(seat),
                self.cards(asked.iter(), "or"),
                self.cards((asked - card.into()).iter(), "or"),
                self.card(card)
            ),
            Step::Full { place, cards } => self.full(place, cards),
            Step::AllNeeded { place, cards } => self.all_needed(place, cards),
            Step::OnlyPlace { card, place: Place::Envelope } => {
                format!("Nobody holds {}, so it is in the envelope.", self.card(card))
            }
            Step::OnlyPlace { card, place } => {
                format!("{} has to be somewhere, and every other place is ruled out. So {}.", self.card(card), there(card, place, false))
            }
            Step::NotTheThird { others, card } => {
                format!("{} are in the envelope, but that accusation was wrong. So {} is not.", self.all(others), self.card(card))
            }
            Step::Elsewhere { card, place } => format!("{}, and a card can be in only one place.", there(card, place, true)),
            Step::Impossible(snag) => format!("Then {}. That cannot be, so what we imagined is wrong.", self.snag(snag)),
            Step::TryEveryDeal => "No one step shows it. But deal the cards any other way, and one of these clues breaks or a hand comes out the wrong size.".into(),
        }
    }

    fn full(self, place: Place, cards: CardSet) -> String {
        let (count, names) = (counted(cards.len(), "card"), self.all(cards));
        match place {
            Place::Seat(seat) if cards.is_empty() => {
                format!("{} got no cards.", self.opening(seat))
            }
            Place::Seat(seat) => {
                format!(
                    "{} {} room for only {count}, and {names} fill that hand.",
                    self.opening(seat),
                    self.verb(seat, "have", "has")
                )
            }
            Place::Leftovers => {
                format!("The leftovers are just {count}: {names}. No other card is among them.")
            }
            Place::Envelope => format!(
                "{names} is in the envelope, which has room for only one of the {}.",
                self.category(cards)
            ),
        }
    }

    fn all_needed(self, place: Place, cards: CardSet) -> String {
        let (count, names) = (counted(cards.len(), "card"), self.all(cards));
        match place {
            Place::Seat(seat) => format!(
                "{} must have {count}, and all are ruled out but {names}. So that is the hand.",
                self.opening(seat)
            ),
            Place::Leftovers => {
                format!("The leftovers are {count}, and all are ruled out but {names}.")
            }
            Place::Envelope => format!(
                "All the other {} are somewhere else, so {names} is in the envelope.",
                self.category(cards)
            ),
        }
    }

    fn snag(self, snag: Snag) -> String {
        match snag {
            Snag::NoPlace(card) => format!("there is nowhere for {} to be", self.card(card)),
            Snag::NothingToShow { seat, asked } => {
                format!(
                    "{} could not have shown {}",
                    self.who(seat),
                    self.cards(asked.iter(), "or")
                )
            }
            Snag::TooMany {
                place: Place::Seat(seat),
                most,
            } => {
                format!(
                    "{} would need more than {} to fit these clues",
                    self.who(seat),
                    counted(most, "card")
                )
            }
            Snag::TooMany {
                place: Place::Leftovers,
                ..
            } => "too many cards would be left over".into(),
            Snag::TooMany {
                place: Place::Envelope,
                ..
            } => "the envelope would hold two cards of one kind".into(),
            Snag::TooFew {
                place: Place::Seat(seat),
                fewest,
            } => {
                format!(
                    "{} could not have {}",
                    self.who(seat),
                    counted(fewest, "card")
                )
            }
            Snag::TooFew {
                place: Place::Leftovers,
                ..
            } => "too few cards would be left over".into(),
            Snag::TooFew {
                place: Place::Envelope,
                ..
            } => "the envelope would be a card short".into(),
            Snag::AccusationRight(cards) => format!(
                "the accusation of {} would have been right",
                self.all(cards)
            ),
        }
    }

    /// "3 cards each", or what is still open.
    pub(crate) fn deal(self) -> String {
        match (dealing::check(self.0), &dealing::possible(self.0)[..]) {
            (Err(CaseError::DealDoesNotAddUp { found, wanted }), _) => {
                format!("{found} of {wanted} cards")
            }
            (_, [Dealing { hands, .. }]) if hands.iter().all(|&size| size == hands[0]) => {
                format!("{} each", counted(hands[0].into(), "card"))
            }
            (_, [Dealing { hands, .. }]) => {
                listed(&Vec::from_iter(hands.iter().map(u8::to_string)), "and") + " cards"
            }
            _ => "you can answer later".into(),
        }
    }

    /// "3 of 4 cards", or "3 of 4 or 5 cards" until the hands are sized.
    pub(crate) fn my_hand(self) -> String {
        let held = self.0.my_cards().len();
        match dealing::my_hand_range(self.0) {
            Some((fewest, most)) if fewest == most || held == usize::from(most) => {
                format!("{held} of {}", counted(most.into(), "card"))
            }
            Some((fewest, most)) if fewest + 1 == most => {
                format!("{held} of {fewest} or {most} cards")
            }
            _ => counted(held, "card"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::log::Slot;
    use crate::notebook::solver::pace::finish;
    use crate::notebook::solver::{Knowledge, blame, steps};
    use crate::notebook::testing::{card, classic, suggestion};

    fn why(case: &Case, number: u8, place: Place, is_there: bool) -> Vec<String> {
        let (knowledge, claim) = (
            Knowledge::of(case),
            Claim {
                card: card(number),
                place,
                is_there,
            },
        );
        let reason = knowledge.keeping(&finish(blame::reason(&knowledge, claim)).clues);
        let clues = reason
            .clues
            .iter()
            .map(|clue| Words(case).source(clue.source));
        clues
            .chain(
                steps::towards(&reason, claim)
                    .into_iter()
                    .map(|step| Words(case).step(step)),
            )
            .collect()
    }

    #[test]
    fn entries_read_as_sentences() {
        let case = classic();
        let read = |event| Words(&case).event(&event);
        assert_eq!(
            read(suggestion(4, [5, 10, 19], &[5, 0], Some((1, None)))),
            "Auntie asked about Professor Plum, Rope and Hall. Uncle and you had none of them. Dad showed one of them."
        );
        assert_eq!(
            read(suggestion(0, [5, 10, 19], &[1, 2, 3, 4, 5], None)),
            "You asked about Professor Plum, Rope and Hall. Nobody had any of them."
        );
        assert_eq!(
            read(Event::Lacks {
                seat: SeatId(9),
                card: card(10)
            }),
            "A player who left does not hold Rope."
        );
    }

    #[test]
    fn a_reason_names_its_clues_and_then_its_steps() {
        let mut case = Case {
            hand: card(5).into(),
            ..classic()
        };
        case.put_entry(
            Slot::End,
            0,
            suggestion(3, [0, 6, 12], &[], Some((4, None))),
        );
        case.put_entry(
            Slot::End,
            0,
            suggestion(1, [5, 10, 19], &[], Some((2, None))),
        );
        case.put_entry(
            Slot::End,
            0,
            suggestion(1, [1, 7, 19], &[2], Some((3, None))),
        );
        assert_eq!(
            why(&case, 10, Place::Envelope, false),
            [
                "Your hand has Professor Plum.",
                "Dad asked about Professor Plum, Rope and Hall. Gran showed one of them.",
                "Dad asked about Colonel Mustard, Dagger and Hall. Gran had none of them. Grandad showed one of them.",
                "Gran showed Professor Plum, Rope or Hall. It cannot have been Professor Plum or Hall, so it was Rope.",
                "Gran holds Rope, and a card can be in only one place.",
            ]
        );
    }

    #[test]
    fn a_hand_too_small_for_another_card_is_told_by_imagining_one() {
        let mut case = classic();
        for number in 0..3 {
            case.put_entry(
                Slot::End,
                0,
                suggestion(1, [number, 6 + number, 12 + number], &[], Some((2, None))),
            );
        }
        assert_eq!(
            why(&case, 20, Place::Seat(SeatId(2)), false)[3..],
            [
                "Imagine that Gran holds Study.",
                "Then Gran would need more than 3 cards to fit these clues. That cannot be, so what we imagined is wrong.",
            ]
        );
    }

    #[test]
    fn a_half_entered_hand_says_how_much_is_missing() {
        let mut case = Case {
            hand: CardSet::run(0, 3),
            ..classic()
        };
        case.set_seats(case.seats[..4].to_vec());
        assert_eq!(Words(&case).my_hand(), "3 of 4 or 5 cards");
        case.seats[0].hand_size = Some(4);
        assert_eq!(Words(&case).my_hand(), "3 of 4 cards");
    }
}
