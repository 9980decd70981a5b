//! The review as one picture, which `assets/js/poster.js` draws.

use std::rc::Rc;

use dioxus::prelude::*;
use serde::Serialize;

use crate::app::notebook::picture::PictureSheet;
use crate::app::platform;
use crate::app::state::notebook::OpenCase;
use crate::notebook::after::review::Review;
use crate::notebook::case::Case;
use crate::notebook::play::words::Words;
use crate::support::json::encode;
use crate::text::t;

#[derive(Serialize)]
struct Poster {
    name: String,
    headline: String,
    cards: Vec<String>,
    chart: Vec<f64>,
    knew: Option<usize>,
    /// Under the two ends of the chart.
    ends: Vec<String>,
    lines: Vec<String>,
    /// The error to give if there is no canvas.
    failure: String,
}

impl Poster {
    /// Others will read it, so I am named like anyone else.
    fn of(case: &Case, review: &Review) -> Self {
        let for_others = Case {
            me: None,
            ..case.clone()
        };
        let words = Words(&for_others);
        let knew = review.i_could_have_known.map(|(entry, _)| entry);
        let answer = case.game_over.and_then(|over| over.answer);
        let ends = [review.answers.first(), review.answers.last()]
            .into_iter()
            .flatten();
        let lines = [
            knew.map(|entry| {
                let moment = words.moment(entry);
                match case.me {
                    Some(me) => t!(
                        "picture-knew",
                        name = words.name(me),
                        moment = moment,
                        number = entry
                    ),
                    None => t!("picture-table-knew", moment = moment, number = entry),
                }
            }),
            review
                .first
                .map(|seat| words.knew_first(seat))
                .or(review.bluffs.first().map(|bluff| words.bluff(bluff))),
        ];
        Self {
            name: case.name.clone(),
            headline: words.who_won(),
            cards: answer
                .into_iter()
                .flatten()
                .map(|card| case.deck.name(card).into())
                .collect(),
            chart: review.heights(),
            knew,
            ends: ends
                .filter(|_| review.answers.len() > 1)
                .map(|&answers| t!("picture-answers", answers = answers))
                .collect(),
            lines: lines.into_iter().flatten().collect(),
            failure: t!("picture-no-canvas"),
        }
    }
}

#[component]
pub(super) fn PosterSheet(open_case: OpenCase, review: Rc<Review>, onclose: Callback) -> Element {
    let poster = Poster::of(&open_case.case, &review);
    let json = encode(&poster);
    let drawn = use_resource(use_reactive((&json,), |(json,)| async move {
        platform::draw_poster(&json).await
    }));
    rsx! {
        PictureSheet {
            title: t!("picture-title"),
            description: t!("picture-description", headline = poster.headline, cards = poster.cards.join(", "), sentences = poster.lines.join(" ")),
            file: "parlour-review.png",
            drawn: drawn.cloned(),
            onclose,
        }
    }
}
