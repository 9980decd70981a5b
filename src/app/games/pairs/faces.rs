//! What is on the tiles.

use dioxus::prelude::*;

use crate::app::ui::{Icon, icons};
use crate::games::pairs::Theme;

static ICONS: [(&str, &icondata_core::Icon); 18] = [
    ("cherry", &icons::LuCherry),
    ("sun", &icons::LuSun),
    ("leaf", &icons::LuLeaf),
    ("fish", &icons::LuFish),
    ("moon", &icons::LuMoon),
    ("heart", &icons::LuHeart),
    ("rocket", &icons::LuRocket),
    ("key", &icons::LuKeyRound),
    ("bike", &icons::LuBike),
    ("anchor", &icons::LuAnchor),
    ("ghost", &icons::LuGhost),
    ("music", &icons::LuMusic),
    ("flame", &icons::LuFlame),
    ("bell", &icons::LuBell),
    ("cat", &icons::LuCat),
    ("snowflake", &icons::LuSnowflake),
    ("umbrella", &icons::LuUmbrella),
    ("gem", &icons::LuGem),
];

fn icon(theme: Theme, face: u8) -> Option<(&'static str, &'static icondata_core::Icon)> {
    ICONS
        .get(usize::from(face))
        .copied()
        .filter(|_| theme == Theme::Icons)
}

pub(crate) fn face_name(theme: Theme, face: u8) -> String {
    icon(theme, face).map_or_else(
        || (u16::from(face) + 1).to_string(),
        |(name, _)| name.into(),
    )
}

#[component]
pub(super) fn TileFace(theme: Theme, face: u8) -> Element {
    rsx! {
        span { class: "front", "data-hue": face % 6,
            match icon(theme, face) {
                Some((_, icon)) => rsx! { Icon { icon: *icon } },
                None => rsx! { "{face_name(theme, face)}" },
            }
        }
    }
}
