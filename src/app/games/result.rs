//! How the deal ended.

use dioxus::prelude::*;

use super::counter::counter_of;
use super::game_board::Standing;
use super::ranking::{Ranking, placings};
use super::{board_of, use_has_lasted};
use crate::app::state::match_view::MatchView;
use crate::app::ui::{Confetti, Icon, IconButton, icons};
use crate::app::widgets::MaySleep;
use crate::games::{Millis, Run, SeatIndex};
use crate::text::{Person, and_list, t};

/// Time to see the last move, and for a tapping finger to stop.
const DELAY: Millis = 900;

/// `children` are its buttons, which stay when it is put away.
#[component]
pub(crate) fn ResultCard(
    shown: MatchView,
    new_best: bool,
    best_on_server: Option<Run>,
    note: Option<String>,
    children: Element,
) -> Element {
    let due = use_has_lasted((shown.deal, shown.scene.outcome.is_some()), DELAY);
    let mut put_away = use_signal(|| None);
    let Some(placings) = placings(&shown).filter(|_| due) else {
        return rsx! {};
    };
    let (board, deal) = (board_of(shown.kind), shown.deal);
    let winners = Vec::from_iter(
        placings
            .ranking()
            .into_iter()
            .filter_map(|(place, seat)| (place == 1).then_some(seat)),
    );
    let has_won =
        winners.iter().any(|seat| shown.mine.contains(seat)) && !board.is_lost(&shown.scene.view);
    let celebrates = new_best || has_won && !shown.match_goes_on() && !shown.scene.unplayed;
    let is_put_away = put_away() == Some(deal);
    rsx! {
        if !shown.match_goes_on() {
            MaySleep {}
        }
        if celebrates {
            Confetti {}
        }
        section { class: "result", class: if is_put_away { "put-away" }, aria_label: t!("game-result"), "data-arrival": "",
            if !is_put_away {
                div { class: "result-body", role: "alert", tabindex: 0,
                    if let Some(summary) = board.solo_result(&shown.scene, Standing { is_new_best: new_best, best_on_server }) {
                        {summary}
                    } else {
                        div { class: "winners", class: if !shown.match_goes_on() { "crowned" }, aria_hidden: true,
                            for &seat in &winners {
                                span { key: "{seat.0}", Icon { icon: icons::LuCrown } {counter_of(&shown, seat)} }
                            }
                        }
                        h2 { dir: "auto", "{headline(&shown, &winners)}" }
                        if let Some(why) = board.ending_note(&shown.scene.view) {
                            p { class: "hint", "{why}" }
                        }
                        {board.afterword(&shown)}
                        Ranking { shown: shown.clone(), placings }
                    }
                    if new_best {
                        p { class: "stamp", {t!("game-new-best")} }
                    }
                    if let Some(note) = note {
                        p { class: "hint", "{note}" }
                    }
                }
            }
            div { class: "actions",
                {children}
                IconButton {
                    icon: if is_put_away { icons::LuChevronUp } else { icons::LuChevronDown },
                    label: if is_put_away { t!("game-show-result") } else { t!("game-see-board") },
                    onclick: move |_| put_away.set((!is_put_away).then_some(deal)),
                }
            }
        }
    }
}

fn headline(shown: &MatchView, winners: &[SeatIndex]) -> String {
    if winners.is_empty() {
        return t!("ending-nobody-won");
    }
    let &[winner] = winners else {
        let names = Vec::from_iter(winners.iter().map(|&seat| shown.name(seat).to_owned()));
        let with_you = winners
            .iter()
            .any(|&seat| shown.as_labelled(seat) == Person::You);
        return t!("game-tie", players = and_list(&names), with_you = with_you);
    };
    let player = shown.who(winner);
    match shown.scene.score {
        None => t!("game-wins", player = player),
        Some(_) if shown.match_goes_on() => t!("game-takes-deal", player = player),
        Some(_) => t!("game-wins-match", player = player),
    }
}
