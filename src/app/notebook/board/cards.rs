//! Every card at once, with where it is. A tap picks it for the turn, and a long press opens it.

use dioxus::prelude::*;

use super::{Board, lettering, standing_in_words};
use crate::app::notebook::help::{Analysis, Odds};
use crate::app::notebook::pieces::Pawn;
use crate::app::notebook::prompts::{Prompts, cards_that_may_have_been};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Icon, icons};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::{Pick, TurnTap};
use crate::notebook::record::ShownCard;
use crate::notebook::solver::progress::Progress;
use crate::notebook::solver::whereabouts::Whereabouts;
use crate::notebook::solver::{Place, advice};
use crate::text::{and_list, t};

/// Whether the note fits under the first two categories. It takes three rows.
pub(in crate::app::notebook) fn has_room_for_note(deck: &Deck) -> bool {
    let [suspects, weapons, rooms] = deck.groups().map(CardSet::len);
    suspects.max(weapons) + 3 <= rooms
}

/// Only what a tile shows.
#[derive(Clone, PartialEq)]
struct TileView {
    card: Card,
    name: String,
    short_name: String,
    /// `None` while it is kept from a neighbour.
    whereabouts: Option<Whereabouts>,
    /// Its holder, or those who have seen it if it is mine.
    pawns: Vec<Pawn>,
    odds: Option<Odds>,
    has_note: bool,
    is_fresh: bool,
    is_picked: bool,
    /// It is out of the envelope by deduction alone.
    is_deduced: bool,
    is_seen: bool,
    /// A tap says that this was the card shown.
    is_asked_for: bool,
    /// The logged turn that asks for it, if it is not the open one.
    waiting: Option<ShownCard>,
}

/// `children` is the note.
#[component]
pub(in crate::app::notebook) fn Cards(open_case: OpenCase, children: Element) -> Element {
    let (notebook, board, analysis) = (
        use_context::<NotebookState>(),
        use_context::<Board>(),
        use_context::<Analysis>(),
    );
    let picks = use_memo(move || {
        board
            .turn
            .read()
            .as_ref()
            .map_or([Pick::Unsaid; 3], |open| open.turn.picks())
    });
    let prompts = use_context::<Prompts>();
    let asking = use_memo(move || {
        let (case, open) = (notebook.current.cloned()?.case, board.turn.cloned()?);
        Some(match prompts.card_to_name().filter(|_| !open.has_begun()) {
            Some(shown) => (cards_that_may_have_been(shown, &case), Some(shown)),
            None => (open.cards_asked_for(&case), None),
        })
    });
    let (asked_for, waiting) = asking().unwrap_or_default();
    let (OpenCase { id, case }, findings) = (open_case, analysis.findings());
    let (seen_myself, deduced) = (
        case.cards_seen(),
        case.deck.cards() - Progress::on_paper(&case).eliminated,
    );
    let (progress, groups, pawns) = (
        findings.progress(&case),
        case.deck.groups(),
        board.pawns.cloned(),
    );
    let is_hidden = notebook.preferences.notes_hidden.is_on();
    let blank = if is_hidden {
        case.deck.cards()
    } else {
        board.covered.cloned()
    };
    let places = Whereabouts::of_all(&case, &progress, findings.deductions.as_deref());
    let others = pawns.iter().filter(|pawn| !pawn.is_me);
    let seen: Vec<(&Pawn, CardSet)> = others
        .map(|pawn| (pawn, advice::seen_by(&case, pawn.seat)))
        .collect();
    let tile = |card: Card| {
        let whereabouts = places
            .get(card.index())
            .copied()
            .filter(|_| !blank.contains(card));
        let shows = |(pawn, cards): &&(&Pawn, CardSet)| match whereabouts {
            Some(Whereabouts::Mine) => cards.contains(card),
            place => place == Some(Whereabouts::With(pawn.seat)),
        };
        let places = pawns
            .iter()
            .map(|pawn| Place::Seat(pawn.seat))
            .chain([Place::Envelope]);
        let is_placed = |place| {
            findings.is_fresh(card, place)
                && (place == Place::Envelope
                    || findings
                        .deductions
                        .as_ref()
                        .is_some_and(|known| known.certain(place).contains(card)))
        };
        let is_asked_for = !is_hidden && asked_for.contains(card);
        TileView {
            card,
            is_deduced: deduced.contains(card)
                && matches!(
                    whereabouts,
                    Some(Whereabouts::With(_) | Whereabouts::RuledOut)
                ),
            is_seen: seen_myself.contains(card)
                && matches!(
                    whereabouts,
                    Some(Whereabouts::With(_) | Whereabouts::RuledOut)
                ),
            is_asked_for,
            waiting: waiting.filter(|_| is_asked_for),
            name: case.deck.name(card).to_owned(),
            short_name: case.deck.short_name(card).to_owned(),
            whereabouts,
            pawns: seen
                .iter()
                .filter(shows)
                .map(|(pawn, _)| (*pawn).clone())
                .collect(),
            odds: whereabouts.and_then(|_| findings.odds(card, Place::Envelope)),
            has_note: whereabouts.is_some() && !case.note(card).is_empty(),
            is_fresh: whereabouts.is_some() && places.clone().any(is_placed),
            is_picked: picks().contains(&Pick::Card(card)),
        }
    };
    let [suspects, weapons, rooms] = groups.map(CardSet::len);
    let beside_note = suspects.max(weapons);
    let kinds = case
        .deck
        .categories()
        .iter()
        .zip(groups)
        .zip(progress.standings());
    rsx! {
        p { id: "cards-help", hidden: true, {t!("cards-help-for-keys")} }
        section {
            class: "cards",
            aria_label: t!("cards-name"),
            aria_describedby: "cards-help",
            aria_busy: analysis.is_deducing(),
            "data-arrows": "columns",
            "data-arrival": waiting.map(|shown| format!("{shown:?}")),
            style: "--rows: {beside_note.max(rooms)}; --above-note: {beside_note}",
            for (kind, ((category, cards), standing)) in kinds.enumerate() {
                div { key: "{kind}", class: "kind", role: "group", aria_label: category.heading(), "data-line": "", style: "--count: {cards.len()}; --usual-ems: {lettering::usual_width(&case.deck, cards):.1}",
                    p { class: "kind-title", "data-not-caught": picks()[kind] == Pick::NotCaught,
                        bdi { {category.heading()} }
                        span {
                            if picks()[kind] == Pick::NotCaught {
                                " " {t!("cards-not-caught")}
                            } else if !is_hidden {
                                " {standing_in_words(standing, findings.rests_on_marks(kind))}"
                            }
                        }
                    }
                    for card in cards.iter() {
                        Tile { key: "{card.index()}", id, is_first: cards.iter().next() == Some(card), view: tile(card) }
                    }
                }
            }
            {children}
        }
    }
}

impl TileView {
    /// Its look, the words under its name, and what a screen reader says of it.
    fn in_words(&self) -> (&'static str, String, String) {
        let names = Vec::from_iter(self.pawns.iter().map(|pawn| pawn.name.clone()));
        let (is_unseen, names) = (names.is_empty(), and_list(&names));
        match self.whereabouts {
            None => ("blank", String::new(), t!("board-card-covered")),
            Some(Whereabouts::Open) => match (self.odds, t!("cards-said-open")) {
                (Some(odds), open) => ("open", odds.to_string(), format!("{open}, {odds}")),
                (None, open) => ("open", String::new(), open),
            },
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
fn Tile(id: CaseId, is_first: bool, view: TileView) -> Element {
    let (notebook, sheets, board) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        use_context::<Board>(),
    );
    let (card, (look, caption, said)) = (view.card, view.in_words());
    let remarks = [
        view.is_deduced.then(|| t!("cards-said-deduced")),
        view.has_note.then(|| t!("board-card-has-note")),
    ];
    let parts = [view.name.clone(), said]
        .into_iter()
        .chain(remarks.into_iter().flatten());
    let (label, waiting) = (Vec::from_iter(parts).join(", "), view.waiting);
    let open = move || sheets.about(id, CaseSheet::Card(card));
    rsx! {
        button {
            class: "card-tile",
            "data-look": look,
            tabindex: if is_first || view.is_asked_for { 0 } else { -1 },
            "data-hold": "",
            "data-fresh": view.is_fresh.then_some(""),
            "data-deduced": view.is_deduced.then_some(""),
            "data-asked": view.is_asked_for.then_some(""),
            // The next turn may begin with the card that ends this one.
            "data-repeats": (view.is_asked_for && waiting.is_none()).then_some(""),
            aria_pressed: view.is_picked,
            aria_label: label,
            style: "--ems: {lettering::width(&view.short_name):.1}",
            onclick: move |_| match waiting {
                Some(shown) => _ = notebook.change(id, Edit::NameCard(shown, Some(card))),
                None if board.turn.peek().is_some() => notebook.tap_turn(id, TurnTap::Card(card)),
                None => open(),
            },
            oncontextmenu: move |_| {
                platform::tick();
                open();
            },
            bdi { "{view.short_name}" }
            if !caption.is_empty() {
                span { class: "caption",
                    if look == "answer" {
                        Icon { icon: icons::LuMail }
                    }
                    bdi { "{caption}" }
                    if view.is_seen {
                        Icon { icon: icons::LuEye }
                    }
                    for pawn in &view.pawns {
                        {pawn.token()}
                    }
                }
            }
            if view.has_note {
                i { class: "dog-ear" }
            }
        }
    }
}
