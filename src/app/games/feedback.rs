//! Sounds and haptics. `assets/js/sounds.js` makes the sounds.

use std::time::Duration;

use dioxus::prelude::*;

use super::board_of;
use super::game_board::Sound;
use crate::app::platform;
use crate::app::state::match_view::MatchView;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{IconButton, icons};
use crate::text::t;

fn ending(shown: &MatchView) -> Option<Sound> {
    let outcome = shown.scene.outcome.as_ref()?;
    let my_place = shown.me().and_then(|me| outcome.places.get(me.index()));
    let lost = board_of(shown.kind).is_lost(&shown.scene.view)
        || my_place.is_some_and(|&place| outcome.is_last(place));
    Some(if lost { Sound::Lose } else { Sound::Win })
}

pub(super) fn give(shown: &MatchView, preferences: Preferences) {
    let sound = ending(shown).or_else(|| {
        shown
            .events
            .iter()
            .filter_map(|event| board_of(shown.kind).sound(event))
            .max()
    });
    let Some(sound) = sound.filter(|_| !preferences.muted.is_on()) else {
        return;
    };
    let names = [
        "flip", "draw", "miss", "score", "level", "lastCard", "lose", "win",
    ];
    platform::play_sound(names[sound as usize]);
    if sound >= Sound::Score || shown.is_my_turn() {
        platform::tick();
    }
}

/// Buzzes as `my_turn` becomes true: more than a tick, since the phone may be on the table.
pub(crate) fn use_buzz(my_turn: bool) {
    let muted = use_context::<Preferences>().muted.is_on();
    use_resource(use_reactive!(|my_turn, muted| async move {
        for _ in (0..3).filter(|_| my_turn && !muted) {
            platform::tick();
            platform::sleep(Duration::from_millis(90)).await;
        }
    }));
}

#[component]
pub(crate) fn MuteButton() -> Element {
    let muted = use_context::<Preferences>().muted;
    rsx! {
        IconButton {
            icon: if muted.is_on() { icons::LuVolumeX } else { icons::LuVolume2 },
            label: if muted.is_on() { t!("game-unmute") } else { t!("game-mute") },
            onclick: move |_| muted.switch(!muted.is_on()),
        }
    }
}
