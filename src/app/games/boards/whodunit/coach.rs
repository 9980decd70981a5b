//! The coach: a line on each of my choices, and afterwards the one that mattered most.

use dioxus::prelude::*;

use super::players::{case_of, has_company};
use crate::app::platform;
use crate::app::state::local_runner::LocalRunner;
use crate::app::state::match_view::MatchView;
use crate::app::state::preferences::Preferences;
use crate::app::state::saved_games::records;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Switch, Toasts, icons};
use crate::games::registry::whodunit::coach::{Remark, moment_that_mattered, remark_on};
use crate::games::registry::whodunit::{NO_COACH, View, Whodunit, resumed};
use crate::notebook::play::words::Words;
use crate::support::json::Json;
use crate::text::t;

#[component]
pub(super) fn CoachSwitch() -> Element {
    let unwanted = use_context::<Preferences>().named(NO_COACH);
    rsx! { Switch { label: t!("whodunit-coach"), on: !unwanted.is_on(), onchange: move |on: bool| unwanted.switch(!on) } }
}

fn in_words(remark: Remark, words: Words) -> String {
    match remark {
        Remark::GoodQuestion => t!("whodunit-good-question"),
        Remark::PoorQuestion(better) => t!(
            "whodunit-better-question",
            cards = words.cards(better.cards),
            why = words.flaw(better.flaw)
        ),
        Remark::GoodShowing => t!("whodunit-good-showing"),
        Remark::GaveAway { to, seen } => t!(
            "whodunit-better-showing",
            name = words.name(to),
            card = words.card(seen)
        ),
        Remark::NeedNotHaveAsked | Remark::DidNotAccuse => t!("whodunit-could-have-accused"),
        Remark::WrongAccusation => t!("whodunit-wrong-accusation"),
    }
}

/// On the last entry. Against people, it keeps quiet where it would tell me more than my level of help does.
pub(super) fn use_remark(shown: &MatchView, view: &View) -> Option<String> {
    let case = case_of(shown, view);
    let is_wanted = !use_context::<Preferences>().named(NO_COACH).is_on()
        && (!has_company(shown) || case.help.deduces());
    let place = view.log.len().checked_sub(1).filter(|_| is_wanted);
    // Only a new entry calls for new thought.
    let mut latest = use_hook(|| CopyValue::new(view.clone()));
    latest.set(view.clone());
    let remark = use_resource(use_reactive!(|place| async move {
        let (view, place) = (latest.cloned(), place?);
        platform::after_paint().await;
        Some((place, in_slices(remark_on(&view, place)).await?))
    }));
    let (_, remark) = remark.cloned().flatten().filter(|it| Some(it.0) == place)?;
    Some(in_words(remark, Words(&case)))
}

#[component]
pub(super) fn Afterword(shown: MatchView, view: View) -> Element {
    let is_wanted = !use_context::<Preferences>().named(NO_COACH).is_on()
        && shown.me().is_some_and(|me| !view.forfeited.contains(&me));
    let is_rated = try_use_context::<LocalRunner>().is_some() && !view.is_practice;
    rsx! {
        if is_wanted {
            Moment { shown, view }
        }
        if is_rated {
            RatingLine {}
        }
    }
}

#[component]
fn Moment(shown: MatchView, view: ReadSignal<View>) -> Element {
    let (local, case) = (
        try_use_context::<LocalRunner>(),
        case_of(&shown, &view.read()),
    );
    let moment =
        use_resource(move || async move { in_slices(moment_that_mattered(&view.cloned())).await });
    let play_on = move |place, remark| async move {
        let game = in_slices(resumed(
            &view.cloned(),
            place,
            remark == Remark::DidNotAccuse,
            platform::seed(),
        ))
        .await;
        if let Some((local, game)) = local.zip(game) {
            local.take_up(&Json::of(&game));
        }
    };
    rsx! {
        section { class: "moment", aria_label: t!("whodunit-coach"),
            match moment.cloned() {
                None => rsx! { p { {t!("review-working")} } },
                Some(None) => rsx! { p { {t!("whodunit-no-slip")} } },
                Some(Some((place, remark))) => rsx! {
                    h3 { class: "eyebrow", {t!("whodunit-moment", number = (place + 1).to_string())} }
                    p { {case.log.get(place).map(|entry| Words(&case).event_briefly(&entry.event))} }
                    p { class: "remark", {in_words(remark, Words(&case))} }
                    if local.is_some() {
                        Button { icon: icons::LuRewind, label: t!("whodunit-play-on"), onclick: move |_| play_on(place, remark) }
                        p { class: "hint", {t!("whodunit-play-on-hint")} }
                    }
                },
            }
        }
    }
}

/// The rating, what this game did to it, and a line through the last few.
#[component]
fn RatingLine() -> Element {
    let toasts = use_context::<Toasts>();
    let history = use_hook(|| records(toasts).of::<Whodunit>().history);
    let &[.., before, now] = &history[..] else {
        return rsx! {};
    };
    let (low, high) = history
        .iter()
        .fold((now, now), |(low, high), &it| (low.min(it), high.max(it)));
    let point = |(place, &rating): (usize, &i32)| {
        let height =
            (f64::from(high) - f64::from(rating)) / (f64::from(high) - f64::from(low)).max(1.0);
        format!(
            "{},{}",
            2 + place * 76 / (history.len() - 1),
            2 + (height * 20.0) as u8
        )
    };
    rsx! {
        p { class: "rating",
            svg { view_box: "0 0 80 24", "aria-hidden": true, polyline { points: Vec::from_iter(history.iter().enumerate().map(point)).join(" ") } }
            {t!("whodunit-rating", rating = now.to_string(), change = format!("{:+}", now.saturating_sub(before)))}
        }
    }
}
