//! What one player may know, and the notebook that they would keep of it.

use serde::{Deserialize, Serialize};

use super::{Move, Options};
use crate::games::SeatIndex;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::log::{Entry, EntryId, Suggestion};
use crate::notebook::case::question::QuestionForm;
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::{self, SeatId};
use crate::notebook::case::{Case, PublicId, log};
use crate::support::json::is_default;

/// Where the turn has got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Phase {
    Asking,
    /// `seat` is to show a card. `question` has the answers so far.
    Answering {
        seat: SeatIndex,
        question: Suggestion,
    },
    /// The question has been answered, and the asker may still accuse.
    Deciding,
    Over {
        winner: Option<SeatIndex>,
    },
}

/// How the cards lay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrueDeal {
    pub(crate) envelope: CardSet,
    pub(crate) hands: Vec<CardSet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) id: PublicId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_practice: bool,
    pub(crate) options: Options,
    pub(crate) me: Option<SeatIndex>,
    pub(crate) hand: CardSet,
    pub(crate) hand_sizes: Vec<u8>,
    /// Questions and wrong accusations, with the cards that I showed or was shown.
    pub(crate) log: Vec<log::Event>,
    /// The rooms that the dice offered: for each entry of the log, and for this turn.
    pub(crate) throws: Vec<CardSet>,
    pub(crate) rooms: CardSet,
    pub(crate) asker: SeatIndex,
    pub(crate) phase: Phase,
    pub(crate) forfeited: Vec<SeatIndex>,
    /// Once the game is over.
    pub(crate) solution: Option<TrueDeal>,
}

impl Phase {
    pub(super) fn to_move(&self, asker: SeatIndex) -> Option<SeatIndex> {
        match *self {
            Self::Asking | Self::Deciding => Some(asker),
            Self::Answering { seat, .. } => Some(seat),
            Self::Over { .. } => None,
        }
    }
}

impl View {
    /// The case of a player who has logged every turn.
    pub(crate) fn notebook(&self) -> Case {
        let seats = (0..).zip(&self.hand_sizes).map(|(id, &size)| seat::Seat {
            hand_size: Some(size),
            ..seat::Seat::numbered(id)
        });
        let entry = |(counter, event): (u32, &log::Event)| Entry {
            id: EntryId { author: 0, counter },
            event: event.clone(),
            unsure: false,
        };
        let mut case = Case::new(self.id, self.options.deck_in_play(), seats.collect());
        (case.me, case.hand) = (self.me.map(|me| SeatId(me.0)), self.hand);
        case.log = (0..).zip(&self.log).map(entry).collect();
        case.rules.leftovers = Some(Leftovers::default());
        case.rules.everyone_answers = self.options.everyone_answers;
        case.rules.variant.asks = self.options.asks_in_play();
        case.rules.variant.answers_go_right = self.options.answers_go_right;

        if let (&Phase::Over { winner }, Some(solution)) = (&self.phase, &self.solution) {
            case.game_over = Some(GameOver {
                answer: Some(solution.envelope),
                winner: Some(winner.map_or(Winner::Nobody, |seat| Winner::Seat(SeatId(seat.0)))),
                at: None,
            });
            case.shown_hands = (0..)
                .map(SeatId)
                .zip(solution.hands.iter().copied())
                .collect();
        }
        case
    }

    /// The question of this turn, as far as it has been answered.
    pub(crate) fn question(&self) -> Option<&Suggestion> {
        match (&self.phase, self.log.last()) {
            (Phase::Answering { question, .. }, _)
            | (Phase::Deciding, Some(log::Event::Suggestion(question))) => Some(question),
            _ => None,
        }
    }

    /// Mine that the question names, while I am the one to answer it.
    pub(crate) fn cards_to_show(&self) -> CardSet {
        match &self.phase {
            Phase::Answering { question, .. } if self.is_my_move() => self.hand & question.heard(),
            _ => CardSet::EMPTY,
        }
    }

    pub(crate) fn is_out(&self, seat: SeatIndex) -> bool {
        is_out(seat, &self.forfeited, &self.log)
    }

    /// What a question looks like, and the cards that one may name now.
    pub(crate) fn asking(&self) -> (QuestionForm, CardSet) {
        let deck = self.options.deck_in_play();
        let form = QuestionForm {
            asks: self.options.asks_in_play(),
            groups: deck.groups(),
        };
        match self.phase {
            Phase::Asking => (form, deck.cards() - (deck.rooms() - self.rooms)),
            _ => (form, CardSet::EMPTY),
        }
    }

    pub(crate) fn is_my_move(&self) -> bool {
        self.me.is_some() && self.me == self.phase.to_move(self.asker)
    }

    pub(crate) fn allows(&self, chosen: Move) -> bool {
        let (form, offered) = self.asking();
        self.is_my_move()
            && match (chosen, &self.phase) {
                (Move::Ask { cards }, _) => cards.is_within(offered) && form.is_whole(cards),
                (Move::Show { card }, _) => self.cards_to_show().contains(card),
                (Move::Accuse { cards }, Phase::Asking | Phase::Deciding) => {
                    cards.is_within(form.groups.into_iter().collect())
                        && form.for_accusing().is_whole(cards)
                }
                (Move::EndTurn, Phase::Deciding) => true,
                _ => false,
            }
    }

    pub(super) fn legal_moves(&self) -> Vec<Move> {
        let (form, offered) = self.asking();
        let accusations = || {
            let all = form
                .for_accusing()
                .all_among(form.groups.into_iter().collect());
            all.into_iter().map(|cards| Move::Accuse { cards })
        };
        match &self.phase {
            _ if !self.is_my_move() => Vec::new(),
            Phase::Answering { .. } => {
                let cards = self.cards_to_show().iter();
                cards.map(|card| Move::Show { card }).collect()
            }
            Phase::Asking => {
                let questions = form.all_among(offered).into_iter();
                questions
                    .map(|cards| Move::Ask { cards })
                    .chain(accusations())
                    .collect()
            }
            _ => [Move::EndTurn].into_iter().chain(accusations()).collect(),
        }
    }
}

/// Whether the seat has no more turns. It still answers.
pub(super) fn is_out(seat: SeatIndex, forfeited: &[SeatIndex], log: &[log::Event]) -> bool {
    let was_wrong = |event: &log::Event| matches!(event, log::Event::WrongAccusation { accuser, .. } if accuser.0 == seat.0);
    forfeited.contains(&seat) || log.iter().any(was_wrong)
}
