//! One card of the Cards view. `assets/js/gestures.js` turns a long press into `contextmenu`.

use std::rc::Rc;

use dioxus::prelude::*;

use super::lettering;
use crate::app::notebook::context::analysis::Odds;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::context::game_taps::GameTaps;
use crate::app::notebook::context::reach::Reach;
use crate::app::notebook::pieces::{Pawn, picture};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Icon, icons};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::mark::Cell;
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::{Edit, Findings};
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::record::ShownCard;
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::whereabouts::Whereabouts;
use crate::notebook::solver::{FilledIn, Place};
use crate::text::{and_list, or_list, t};

/// What a tap on a card says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Purpose {
    #[default]
    Turn,
    /// It was shown in the turn that is being tapped in.
    CardShown,
    /// It was shown in a turn that is logged.
    NameCard(ShownCard),
    Hand,
    Reach,
    /// It is for the game that Parlour is dealing, which may be asking for it to be shown.
    Game {
        is_asked_for: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Highlight {
    Advised,
    /// It is in a question that another phone is logging.
    Heard,
    /// It is a room that the dice offer.
    InReach,
}

/// What every tile is worked out from.
pub(super) struct Tiles<'a> {
    case: &'a Case,
    findings: &'a Findings,
    pub(super) progress: Progress,
    filled_in: FilledIn,
    places: Vec<Whereabouts>,
    /// The other players, each with the cards of mine that they have seen.
    others: Vec<(Pawn, CardSet)>,
    /// Kept from a neighbour.
    blank: CardSet,
    seen: CardSet,
    deduced: CardSet,
    unanswered: CardSet,
    to_peek_in: CardSet,
}

/// Only what a tile shows.
#[derive(Clone, PartialEq)]
pub(super) struct TileView {
    pub(super) purpose: Purpose,
    pub(super) highlight: Option<Highlight>,
    pub(super) is_picked: bool,
    pub(super) card: CardView,
}

#[derive(Clone, PartialEq)]
pub(super) struct CardView {
    card: Card,
    name: String,
    short_name: String,
    /// `None` while it is kept from a neighbour.
    whereabouts: Option<Whereabouts>,
    /// Its holder; those who have seen it, if it is mine; or those who cannot have it, if it is open.
    pawns: Vec<Pawn>,
    odds: Option<Odds>,
    has_note: bool,
    is_fresh: bool,
    /// It is out of the envelope by deduction alone.
    is_deduced: bool,
    is_seen: bool,
    /// It is open, and was in a question that nobody could answer.
    is_unanswered: bool,
    /// It is a room with a face-down card that I have yet to see.
    has_peek: bool,
}

impl<'a> Tiles<'a> {
    pub(super) fn new(
        case: &'a Case,
        findings: &'a Findings,
        pawns: Rc<[Pawn]>,
        blank: CardSet,
    ) -> Self {
        let (progress, others) = (findings.progress(case), pawns.iter().filter(|it| !it.is_me));
        Self {
            case,
            findings,
            progress,
            filled_in: findings.filled_in(case),
            places: Whereabouts::of_all(case, &progress, findings.deductions.as_deref()),
            others: others
                .map(|pawn| (pawn.clone(), case.my_cards_seen_by(pawn.seat)))
                .collect(),
            blank,
            seen: case.cards_seen(),
            to_peek_in: case.rooms_to_peek_in(),
            deduced: match findings.deductions {
                Some(_) => case.deck.cards() - Progress::on_paper(case).eliminated,
                None => CardSet::EMPTY,
            },
            unanswered: match case.help {
                Help::Paper => CardSet::EMPTY,
                _ => case.cards_unanswered(),
            },
        }
    }

    pub(super) fn view(&self, card: Card) -> CardView {
        let Self { case, findings, .. } = self;
        let whereabouts =
            (self.places.get(card.index()).copied()).filter(|_| !self.blank.contains(card));
        let is_drawn = |&&(Pawn { seat, .. }, seen): &&(Pawn, CardSet)| match whereabouts {
            Some(Whereabouts::Mine) => seen.contains(card),
            // That nobody was dealt such a card goes without saying.
            Some(Whereabouts::Open) if case.undealt().contains(card) => false,
            Some(Whereabouts::Open) => self.filled_in.is_crossed(case, Cell { card, seat }),
            place => place == Some(Whereabouts::With(seat)),
        };
        let is_freshly_with = |seat| {
            findings.is_fresh(card, Place::Seat(seat))
                && self.filled_in.holds(Cell { card, seat }) == Some(true)
        };
        let is_fresh = findings.is_fresh(card, Place::Envelope)
            || case.seats.iter().any(|it| is_freshly_with(it.id));
        let is_out = matches!(
            whereabouts,
            Some(Whereabouts::With(_) | Whereabouts::RuledOut)
        );
        CardView {
            card,
            name: case.deck.name(card).to_owned(),
            short_name: case.deck.short_name(card).to_owned(),
            whereabouts,
            pawns: self
                .others
                .iter()
                .filter(is_drawn)
                .map(|it| it.0.clone())
                .collect(),
            odds: whereabouts.and_then(|_| findings.odds(card, Place::Envelope)),
            has_note: whereabouts.is_some() && !case.note(card).is_empty(),
            is_fresh: whereabouts.is_some() && is_fresh,
            is_deduced: is_out && self.deduced.contains(card),
            has_peek: self.to_peek_in.contains(card),
            is_seen: is_out && self.seen.contains(card),
            is_unanswered: whereabouts == Some(Whereabouts::Open) && self.unanswered.contains(card),
        }
    }
}

impl CardView {
    /// Its look, the words under its name, and what a screen reader says of it.
    fn in_words(&self) -> (&'static str, String, String) {
        let names = Vec::from_iter(self.pawns.iter().map(|pawn| pawn.name.clone()));
        let lacking =
            (!names.is_empty()).then(|| t!("cards-said-not-with", players = or_list(&names)));
        let (is_unseen, names) = (names.is_empty(), and_list(&names));
        match self.whereabouts {
            None => ("blank", String::new(), t!("board-card-covered")),
            Some(Whereabouts::Open) => {
                let odds = self.odds.map(|odds| odds.to_string());
                let said = [t!("cards-said-open")]
                    .into_iter()
                    .chain(odds.clone())
                    .chain(lacking);
                (
                    "open",
                    odds.unwrap_or_default(),
                    Vec::from_iter(said).join(", "),
                )
            }
            Some(Whereabouts::Answer) => {
                ("answer", t!("cards-answer"), t!("board-card-in-envelope"))
            }
            Some(Whereabouts::Mine) if is_unseen => {
                ("mine", t!("cards-mine"), t!("cards-said-mine"))
            }
            Some(Whereabouts::Mine) => {
                let caption = match self.pawns.len() {
                    ..=2 => t!("cards-mine-seen-by"),
                    _ => t!("cards-seen-by"),
                };
                ("mine", caption, t!("cards-said-seen-by", players = names))
            }
            Some(Whereabouts::With(_)) => {
                let said = t!("cards-said-held-by", player = names);
                ("out", names, said)
            }
            Some(Whereabouts::FaceUp) => ("out", t!("cards-face-up"), t!("cards-said-face-up")),
            Some(Whereabouts::Peeked) => ("out", t!("cards-peeked"), t!("cards-said-peeked")),
            Some(Whereabouts::RuledOut) => {
                ("out", t!("cards-ruled-out"), t!("board-card-ruled-out"))
            }
        }
    }
}

/// Tab stops at the first of each category, and the arrows reach the rest.
#[component]
pub(super) fn Tile(id: CaseId, is_first: bool, view: TileView) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (board, reach) = (use_context::<Board>(), use_context::<Reach>());
    let TileView {
        purpose,
        highlight,
        is_picked,
        card: view,
    } = view;
    let (card, (look, caption, said)) = (view.card, view.in_words());
    let is_in_reach = highlight == Some(Highlight::InReach);
    let remarks = [
        view.is_deduced.then(|| t!("cards-said-deduced")),
        view.is_unanswered.then(|| t!("cards-said-unanswered")),
        view.has_peek.then(|| t!("cards-said-peek")),
        is_in_reach.then(|| t!("cards-said-in-reach")),
        view.has_note.then(|| t!("board-card-has-note")),
    ];
    let parts = [view.name.clone(), said]
        .into_iter()
        .chain(remarks.into_iter().flatten());
    let is_asked_for = matches!(
        purpose,
        Purpose::CardShown | Purpose::NameCard(_) | Purpose::Game { is_asked_for: true }
    );
    let open = move || sheets.about(id, CaseSheet::Card(card));
    rsx! {
        button {
            class: "card-tile",
            "data-look": look,
            tabindex: if is_first || is_asked_for { 0 } else { -1 },
            "data-hold": "",
            "data-fresh": view.is_fresh.then_some(""),
            "data-deduced": view.is_deduced.then_some(""),
            "data-unanswered": view.is_unanswered.then_some(""),
            "data-asked": is_asked_for.then_some(""),
            "data-highlight": highlight.map(|it| ["advised", "heard", "in-reach"][it as usize]),
            // The next turn may begin with the card that ends this one.
            "data-repeats": (purpose == Purpose::CardShown).then_some(""),
            aria_pressed: is_picked,
            aria_label: Vec::from_iter(parts).join(", "),
            style: "--ems: {lettering::width(&view.short_name):.1}",
            onclick: move |_| match purpose {
                Purpose::NameCard(shown) => _ = notebook.change(id, Edit::NameCard(shown, Some(card))),
                Purpose::Hand => _ = notebook.change(id, Edit::HandCard(card)),
                Purpose::Reach => reach.toggle(card),
                Purpose::Game { .. } => consume_context::<GameTaps>().ontap.call(card),
                _ if board.turn.peek().is_some() => notebook.tap_turn(id, TurnTap::Card(card)),
                _ => open(),
            },
            oncontextmenu: move |_| {
                platform::tick();
                open();
            },
            bdi { "{view.short_name}" }
            span { class: "caption",
                if look == "answer" {
                    Icon { icon: icons::LuMail }
                }
                if !caption.is_empty() {
                    bdi { "{caption}" }
                }
                if view.is_seen {
                    Icon { icon: icons::LuEye }
                }
                if look == "open" && !view.pawns.is_empty() {
                    Icon { icon: icons::LuX }
                }
                for pawn in &view.pawns {
                    {pawn.token()}
                }
                {picture(&view.name)}
            }
            if view.has_peek {
                i { class: "face-down" }
            }
            if is_in_reach {
                i { class: "dice", Icon { icon: icons::LuDices } }
            }
            if view.has_note {
                i { class: "dog-ear" }
            }
        }
    }
}
