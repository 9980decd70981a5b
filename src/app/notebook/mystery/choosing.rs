//! Today's cases, the lesson, and as many more as are wanted.

use std::time::Duration;

use dioxus::prelude::*;

use crate::app::notebook::sheets::{CaseSheet, OpenSheet, Sheets};
use crate::app::platform;
use crate::app::state::life_cycle::use_waking;
use crate::app::state::notebook::NotebookState;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Icon, Look, Sheet, icons};
use crate::notebook::after::mystery::make;
use crate::notebook::case::mystery::{Day, Level, Occasion, number_of};
use crate::notebook::play::controller::Message;
use crate::text::t;

/// Asked again each minute, and when the phone wakes.
pub(super) fn use_today() -> Option<Day> {
    let mut today = use_resource(platform::today);
    use_waking(move || today.restart());
    use_future(move || async move {
        loop {
            platform::sleep(Duration::from_secs(60)).await;
            today.restart();
        }
    });
    today.cloned()
}

#[component]
pub(crate) fn TodaysCaseRow() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let solved = notebook.solved_mysteries();
    let detail = match use_today().map(|today| (solved.streak(today), solved.days.contains(&today)))
    {
        None | Some((0, _)) => t!("mystery-no-board"),
        Some((days, true)) => t!("mystery-solved-streak", days = days),
        Some((days, false)) => t!("mystery-to-do-streak", days = days),
    };
    rsx! {
        button { onclick: move |_| sheets.open(OpenSheet::Mysteries),
            strong { {t!("mystery-today")} }
            small { Icon { icon: icons::LuSearch } " {detail}" }
        }
    }
}

#[component]
pub(crate) fn MysteriesSheet() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (today, mut is_making) = (use_today(), use_signal(|| false));
    let start = move |level: Level, is_daily: bool| async move {
        if is_making.replace(true) {
            return;
        }
        let today = platform::today().await;
        let occasion = if is_daily {
            Occasion::Daily(today)
        } else {
            Occasion::Extra {
                seed: platform::seed(),
            }
        };
        let made = in_slices(make(level, occasion)).await;
        is_making.set(false);
        match made.and_then(|case| notebook.add_case(Message::StartMystery(Box::new(case), today)))
        {
            Ok(()) => sheets.close(),
            Err(error) => notebook.toasts.say(error),
        }
    };
    let (solved, cases) = (notebook.solved_mysteries(), notebook.cases());
    let todays = |level| {
        cases.iter().find_map(|on_file| {
            on_file.case.mystery.filter(|mystery| {
                mystery.day.is_some() && (mystery.day, mystery.level) == (today, level)
            })?;
            Some((on_file.id, on_file.case.game_over.is_some()))
        })
    };
    let levels = Level::DIFFICULTIES.map(|level| (level, todays(level)));
    let streak = today.map_or(0, |today| solved.streak(today));
    rsx! {
        Sheet { title: t!("mystery-today"), full: true, onclose: move |()| sheets.close(),
            p { class: "hint", {t!("mystery-introduction")} }
            if !solved.any {
                section { class: "verdict", aria_label: t!("mystery-lesson"),
                    p { {t!("mystery-lesson-offer")} }
                    small { {t!("mystery-lesson-introduction")} }
                    Button { icon: icons::LuGraduationCap, label: t!("mystery-start-lesson"), look: Look::Primary, onclick: move |_| start(Level::Lesson, false) }
                }
            }
            h3 { class: "eyebrow",
                if let Some(today) = today { {t!("mystery-todays-number", number = number_of(today).to_string())} }
            }
            ul { class: "case-list", aria_label: t!("mystery-todays-cases"), aria_busy: is_making(),
                for (level, begun) in levels {
                    li { key: "{level:?}",
                        button {
                            class: "case-row",
                            onclick: move |_| async move {
                                match begun {
                                    Some((id, true)) => notebook.open_with(id, CaseSheet::Ending),
                                    _ => start(level, true).await,
                                }
                            },
                            span { class: "difficulty", aria_hidden: true,
                                for _ in 0..level as usize { Icon { icon: icons::LuSearch } }
                            }
                            span { class: "case-summary", strong { "{level.name()}" } small { " {level.blurb()} " } }
                            match begun {
                                Some((_, true)) => rsx! { span { class: "stamp", {t!("mystery-solved")} } },
                                Some(_) => rsx! { span { class: "hint", {t!("mystery-begun")} } },
                                None => rsx! { Icon { icon: icons::LuChevronRight } },
                            }
                        }
                    }
                }
            }
            if streak > 0 {
                p { class: "callout", Icon { icon: icons::LuFlame } {t!("mystery-streak", days = streak)} }
            }
            div { class: "chips", role: "group", aria_label: t!("mystery-extras"),
                span { class: "eyebrow", aria_hidden: true, {t!("mystery-extras")} }
                for level in Level::DIFFICULTIES {
                    button { class: "choice", aria_label: t!("mystery-another", level = level.key()), onclick: move |_| start(level, false), "{level.name()}" }
                }
                if solved.any {
                    button { class: "choice", onclick: move |_| start(Level::Lesson, false), {t!("mystery-the-lesson")} }
                }
            }
        }
    }
}
