//! Every card at once, with where it is. A tap picks it for the turn, and a long press opens it.

use dioxus::prelude::*;

use super::tile::{Highlight, Purpose, Tile, TileView, Tiles};
use super::{Board, lettering, standing_in_words};
use crate::app::notebook::help::{Analysis, Reach};
use crate::app::notebook::prompts::{Prompts, cards_that_may_have_been};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::play::turn::Pick;
use crate::text::t;

/// Whether the note fits under the first two categories. It takes three rows.
pub(in crate::app::notebook) fn has_room_for_note(deck: &Deck) -> bool {
    let [suspects, weapons, rooms] = deck.groups().map(CardSet::len);
    suspects.max(weapons) + 3 <= rooms
}

/// What some of the cards are being tapped for just now. The rest are for the turn.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wanted {
    purpose: Purpose,
    cards: CardSet,
    chosen: CardSet,
    highlight: Option<(Highlight, CardSet)>,
}

fn use_wanted() -> Memo<Wanted> {
    let (notebook, board) = (use_context::<NotebookState>(), use_context::<Board>());
    let (prompts, reach) = (use_context::<Prompts>(), use_context::<Reach>());
    use_memo(move || {
        let Some((OpenCase { case, .. }, open)) =
            notebook.current.cloned().zip(board.turn.cloned())
        else {
            return Wanted::default();
        };
        let advised = reach
            .best
            .read()
            .as_ref()
            .map(|it| (Highlight::Advised, CardSet::from_iter(it.0)));
        let heard = board
            .being_logged
            .cloned()
            .map(|it| (Highlight::Heard, CardSet::from_iter(it.1.cards)));
        let (purpose, cards, chosen) = match prompts.card_to_name() {
            _ if board.is_entering_hand.cloned() => (Purpose::Hand, case.deck.cards(), case.hand),
            _ if notebook.is_hidden.cloned() => Default::default(),
            _ if open.has_begun() => (
                Purpose::CardShown,
                open.cards_asked_for(&case),
                CardSet::EMPTY,
            ),
            Some(shown) => (
                Purpose::NameCard(shown),
                cards_that_may_have_been(shown, &case),
                CardSet::EMPTY,
            ),
            None => (
                Purpose::Reach,
                reach.choices(&case),
                reach.rooms.cloned().unwrap_or_default(),
            ),
        };
        let highlight = advised.or(heard.filter(|_| !open.has_begun()));
        Wanted {
            purpose,
            cards,
            chosen,
            highlight,
        }
    })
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
    let wanted = use_wanted();
    let (OpenCase { id, case }, findings) = (open_case, analysis.findings());
    let (is_hidden, groups) = (notebook.is_hidden.cloned(), case.deck.groups());
    let blank = match is_hidden {
        true => case.deck.cards(),
        false => board.covered.cloned(),
    };
    let (tiles, wanted) = (
        Tiles::new(&case, &findings, board.pawns.cloned(), blank),
        wanted(),
    );
    let tile = |card: Card| {
        let (purpose, highlight) = (wanted.purpose, wanted.highlight);
        TileView {
            purpose: if wanted.cards.contains(card) {
                purpose
            } else {
                Purpose::Turn
            },
            highlight: highlight
                .filter(|(_, cards)| cards.contains(card))
                .map(|it| it.0),
            is_picked: wanted.chosen.contains(card) || picks().contains(&Pick::Card(card)),
            card: tiles.view(card),
        }
    };
    let [suspects, weapons, rooms] = groups.map(CardSet::len);
    let beside_note = suspects.max(weapons);
    let kinds = case
        .deck
        .categories()
        .iter()
        .zip(groups)
        .zip(tiles.progress.standings());
    rsx! {
        p { id: "cards-help", hidden: true, {t!("cards-help-for-keys")} }
        section {
            class: "cards",
            aria_label: t!("cards-name"),
            aria_describedby: "cards-help",
            aria_busy: analysis.is_deducing(),
            "data-arrows": "columns",
            "data-arrival": matches!(wanted.purpose, Purpose::NameCard(_)).then(|| format!("{:?}", wanted.purpose)),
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
