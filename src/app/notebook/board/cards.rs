//! Every card at once, with where it is. A tap picks it for the turn, and a long press opens it.

use dioxus::prelude::*;

use super::tile::{Highlight, Purpose, Tile, TileView, Tiles};
use super::{lettering, standing_in_words};
use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::context::board::Board;
use crate::app::notebook::context::game_taps::GameTaps;
use crate::app::notebook::context::reach::Reach;
use crate::app::notebook::prompts::{Prompts, cards_that_may_have_been};
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::play::turn::Picks;
use crate::text::t;

/// As many as fit on a phone.
const MOST_ROWS: usize = 9;

/// Whether the note fits under the first two categories. It takes three rows.
pub(in crate::app::notebook) fn has_room_for_note(deck: &Deck) -> bool {
    matches!(deck.groups()[..], [first, second, third] if first.len().max(second.len()) + 3 <= third.len())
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
    let game = try_use_context::<GameTaps>();
    use_memo(move || {
        if let Some(game) = game.map(|game| game.cards.cloned()) {
            let highlights = [
                (Highlight::InReach, game.rooms),
                (Highlight::Heard, game.asked),
            ];
            return Wanted {
                purpose: Purpose::Game {
                    is_asked_for: game.is_to_show,
                },
                cards: game.choices,
                chosen: game.picked,
                highlight: highlights.into_iter().find(|(_, cards)| !cards.is_empty()),
            };
        }
        let Some((OpenCase { case, .. }, open)) =
            notebook.current.cloned().zip(board.turn.cloned())
        else {
            return Wanted::default();
        };
        let advised = reach
            .best
            .read()
            .as_ref()
            .map(|it| (Highlight::Advised, it.0));
        let heard = board
            .being_logged
            .cloned()
            .map(|it| (Highlight::Heard, it.1.cards));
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
            .map_or(Picks::default(), |open| open.turn.picks())
    });
    let wanted = use_wanted();
    use_hook(platform::want_card_pictures);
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
            is_picked: wanted.chosen.contains(card) || picks().cards.contains(card),
            card: tiles.view(card),
        }
    };
    let longest = |groups: &[CardSet]| groups.iter().map(|group| group.len()).max().unwrap_or(0);
    // Two long categories have two columns each.
    let across = if groups.len() == 2 && longest(&groups) > MOST_ROWS {
        2
    } else {
        1
    };
    let may_be_missed = match picks().is_rest_missed {
        true => case
            .question_form()
            .partly(picks().cards)
            .or_missed(&groups),
        false => CardSet::EMPTY,
    };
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
            "data-arrival": matches!(wanted.purpose, Purpose::NameCard(_) | Purpose::Game { is_asked_for: true }).then(|| format!("{:?}", wanted.purpose)),
            "data-categories": groups.len(),
            style: "--rows: {longest(&groups).div_ceil(across)}; --above-note: {longest(&groups[..2])}; --categories: {groups.len()}; --columns: {across}",
            for (kind, ((category, cards), standing)) in kinds.enumerate() {
                div { key: "{kind}", class: "kind", role: "group", aria_label: category.heading(), "data-line": "", style: "--count: {cards.len().div_ceil(across)}; --usual-ems: {lettering::usual_width(&case.deck, cards):.1}",
                    p { class: "kind-title", "data-not-caught": picks().is_rest_missed && cards.is_within(may_be_missed),
                        bdi { {category.heading()} }
                        span {
                            if picks().is_rest_missed && cards.is_within(may_be_missed) {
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
