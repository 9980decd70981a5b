//! Entries of the log, as sentences.

use super::{Words, held};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::{Departures, passes_to_the_right};
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::case::question::Asks;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::library::News;
use crate::text::{Person, and_list, t};

impl Words<'_> {
    pub(crate) fn event(self, event: &Event) -> String {
        match *event {
            Event::Suggestion(ref suggestion) => self.suggestion(suggestion),
            Event::WrongAccusation { accuser, cards } => {
                t!(
                    "log-accused",
                    player = self.who(accuser),
                    cards = self.cards(cards)
                )
            }
            Event::Holds { seat, card } => self.statement(held(seat, card, true)),
            Event::Lacks { seat, card } => self.statement(held(seat, card, false)),
            Event::WholeHand { seat, cards } => {
                t!(
                    "log-whole-hand",
                    player = self.who(seat),
                    cards = self.all(cards)
                )
            }
            Event::NobodyHolds { card } => t!("log-nobody-holds", card = self.card(card)),
            Event::TurnedUp { card } => t!("log-turned-up", card = self.card(card)),
            Event::Peeked { card, room: None } => t!("log-peeked", card = self.card(card)),
            Event::Peeked {
                card,
                room: Some(room),
            } => t!(
                "log-peeked-in",
                card = self.card(card),
                room = self.card(room)
            ),
            Event::PeekedBy { seat, room: None } => t!("log-peeked-by", player = self.who(seat)),
            Event::PeekedBy {
                seat,
                room: Some(room),
            } => t!(
                "log-peeked-by-in",
                player = self.who(seat),
                room = self.card(room)
            ),
            Event::HoldsOneOf { seat, cards } => t!(
                "learned-holds",
                player = self.who(seat),
                cards = self.any_of(cards)
            ),
            Event::LaidDown { seat, cards } => t!(
                "log-laid-down",
                player = self.who(seat),
                cards = self.all(cards)
            ),
            Event::Saw {
                viewer,
                holder,
                card,
            } => self.look(viewer, holder, card),
            Event::ChangedHands { ref pairs } => self.handover(pairs),
            Event::Traded { gave, got, .. } => self.trade(gave, got),
            Event::WentHome { seat, cards } => {
                let player = self.who(seat);
                match cards {
                    LeftCards::SetAside => t!("log-went-home-set-aside", player = player),
                    LeftCards::ShownToAll(cards) => {
                        t!(
                            "log-went-home-shown",
                            player = player,
                            cards = self.all(cards)
                        )
                    }
                    LeftCards::SharedOut => t!("log-went-home-shared-out", player = player),
                }
            }
            Event::Received { from, cards } if cards.is_empty() => {
                t!("log-received-none", player = self.who(from))
            }
            Event::Received { from, cards } => {
                t!(
                    "log-received",
                    player = self.who(from),
                    cards = self.all(cards)
                )
            }
        }
    }

    /// For a small space: where someone showed, the passes go without saying.
    pub(crate) fn event_briefly(self, event: &Event) -> String {
        match event {
            Event::Suggestion(turn) if !turn.shown.is_empty() => self.suggestion(&Suggestion {
                passed: Vec::new(),
                ..turn.clone()
            }),
            _ => self.event(event),
        }
    }

    /// A half-heard entry fits many turns, so its asker is named.
    pub(crate) fn same_turn(self, news: News) -> String {
        let logger = self.owner(news.seat);
        match self.0.entry(news.entry).map(|(_, entry)| &entry.event) {
            Some(Event::Suggestion(turn)) if turn.cards.whole().is_none() => {
                t!(
                    "log-same-turn-asked",
                    logger = logger,
                    asker = self.who(turn.asker)
                )
            }
            _ => t!("log-same-turn", logger = logger),
        }
    }

    pub(crate) fn excused(self, seats: &[SeatId]) -> Option<String> {
        (!seats.is_empty()).then(|| {
            let (players, group) = self.group(seats);
            t!("log-excused", players = players, group = group)
        })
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
        let (player, heard) = (self.who(*asker), self.names(cards.heard()));
        // In other boxes the gaps do not say how many cards were missed.
        let is_counted =
            self.0.rules.variant.asks == Asks::OneOfEach && cards.listed().count() == 3;
        let mut sentences = vec![match &heard[..] {
            all if cards.whole().is_some() => {
                t!("log-asked", player = player, cards = and_list(all))
            }
            [] => t!("log-asked-none-caught", player = player),
            [card] if is_counted => t!("log-asked-one-caught", player = player, card = card),
            [first, second] if is_counted => t!(
                "log-asked-two-caught",
                player = player,
                first = first,
                second = second
            ),
            some => t!(
                "log-asked-some-caught",
                player = player,
                cards = and_list(some)
            ),
        }];
        if shown.is_empty()
            && excused.is_empty()
            && passed.len() > 1
            && passed.len() + 1 == self.0.seats.len()
        {
            sentences.push(t!("log-all-passed"));
        } else if !passed.is_empty() {
            let (players, group) = self.group(passed);
            sentences.push(t!("log-passed", players = players, group = group));
        }
        sentences.extend(self.excused(excused));
        sentences.extend(
            shown
                .iter()
                .map(|showing| match (showing.seat, showing.card) {
                    (None, None) => t!("log-shower-not-caught"),
                    (seat, None) => t!("log-showed-one", player = self.owner(seat)),
                    (seat, Some(card)) => {
                        t!(
                            "log-showed",
                            player = self.owner(seat),
                            card = self.card(card)
                        )
                    }
                }),
        );
        sentences.join(" ")
    }

    fn look(self, viewer: SeatId, holder: SeatId, card: Option<Card>) -> String {
        let reader = match (self.who(viewer), self.who(holder)) {
            (Person::You, _) => "viewer",
            (_, Person::You) => "holder",
            _ => "neither",
        };
        let (viewer, holder) = (self.name(viewer), self.name(holder));
        match card.map(|card| self.card(card)) {
            Some(card) => t!(
                "log-saw-card",
                reader = reader,
                viewer = viewer,
                holder = holder,
                card = card
            ),
            None => t!(
                "log-saw-one",
                reader = reader,
                viewer = viewer,
                holder = holder
            ),
        }
    }

    fn handover(self, pairs: &[[SeatId; 2]]) -> String {
        let pair = |&[from, to]: &[SeatId; 2]| {
            format!("{}\u{a0}→\u{a0}{}", self.name(from), self.name(to))
        };
        match passes_to_the_right(self.0, pairs) {
            Some(false) => t!("log-passed-left"),
            Some(true) => t!("log-passed-right"),
            None => t!(
                "log-changed-hands",
                pairs = Vec::from_iter(pairs.iter().map(pair)).join(", ")
            ),
        }
    }

    fn trade(self, gave: CardSet, got: CardSet) -> String {
        let sentences = [
            (!gave.is_empty()).then(|| t!("log-gave", cards = self.all(gave))),
            (!got.is_empty()).then(|| t!("log-got", cards = self.all(got))),
            (gave | got).is_empty().then(|| t!("log-traded-unknown")),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    /// What "holds" has come to mean, once cards have been passed on.
    pub(crate) fn about_the_first_deal(self) -> Option<String> {
        Departures::of(self.0)
            .have_cards_been_passed()
            .then(|| t!("log-about-first-deal"))
    }
}
