//! The app's addresses, and going from one to another.

use dioxus::prelude::*;
use dioxus::router::router;

use crate::games::Kind;
use crate::net::Code;
use crate::net::client::{Server, room_link};
use crate::notebook::formats::link::{Linked, SCHEME};

#[derive(Clone, Debug, PartialEq, Routable)]
#[rustfmt::skip]
pub(super) enum Route {
    #[layout(Frame)]
    #[route("/", Blank)]
    Home {},
    #[route("/notebook", Blank)]
    Notebook {},
    #[route("/case#:payload")]
    IncomingCase { payload: String },
    #[route("/friends", Blank)]
    Friends {},
    #[route("/host", Blank)]
    Host {},
    #[route("/room/:code?:watch&:server")]
    Room { code: String, watch: Option<bool>, server: Option<String> },
    #[route("/watch", Blank)]
    Watch {},
    #[route("/leaderboards", Blank)]
    Leaderboards {},
    #[route("/settings", Blank)]
    Settings {},
    #[route("/about", Blank)]
    About {},
    #[route("/:kind")]
    Game { kind: Kind },
    #[route("/:..segments")]
    NotFound { segments: Vec<String> },
}

/// Draws whichever screen the route asks for. It is handed in, so that any screen can use this file.
#[derive(Clone, Copy)]
pub(super) struct DrawScreen(pub(super) fn() -> Element);

#[component]
fn Frame() -> Element {
    use_context::<DrawScreen>().0()
}

/// The router wants a component for each route, though `Frame` draws none of them.
macro_rules! blank {
    ($($name:ident($($field:ident: $type:ty),*)),*) => {$(
        #[component]
        fn $name($(#[props(!optional)] $field: $type),*) -> Element {
            VNode::empty()
        }
    )*};
}
blank!(Blank(), IncomingCase(payload: String), Room(code: String, watch: Option<bool>, server: Option<String>), Game(kind: Kind), NotFound(segments: Vec<String>));

impl Route {
    /// A room or a live table, on the usual server unless one is named.
    pub(super) fn of_code(code: Code, server: Option<&Server>) -> Self {
        Self::Room {
            code: code.to_string(),
            watch: None,
            server: server.map(|server| server.origin().into()),
        }
    }

    /// The first room link in `text`, which may be a whole message.
    pub(super) fn of_room_link(text: &str) -> Option<Self> {
        room_link::find(text).map(|(code, server)| Self::of_code(code, server.as_ref()))
    }

    /// Where a link that the system hands to the installed app leads.
    pub(super) fn of_link(text: &str) -> Self {
        if let Some(room) = Self::of_room_link(text) {
            return room;
        }
        let text = text.trim();
        let route = match text.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case(SCHEME) => {
                format!("/{}", rest.trim_start_matches('/')).parse().ok()
            }
            // The base path is not known here, so each ending of the path is tried.
            Some((_, rest)) => {
                let path = rest.split(['?', '#']).next().unwrap_or_default();
                let endings = path
                    .match_indices('/')
                    .filter_map(|(at, _)| rest[at..].parse().ok());
                endings
                    .chain([Self::Home {}])
                    .find(|route| !matches!(route, Self::NotFound { .. }))
            }
            None => None,
        };
        match (route, Linked::find(text)) {
            (Some(route @ Self::IncomingCase { .. }), _) | (Some(route), Err(_)) => route,
            (_, Ok(linked)) => Self::IncomingCase {
                payload: linked.payload(),
            },
            (None, Err(_)) => Self::NotFound {
                segments: vec!["link".into()],
            },
        }
    }
}

static HOME_IS_BEHIND: GlobalSignal<bool> = Signal::global(|| false);

/// Every screen is one step from home, so the history never holds more than those two.
pub(super) fn go_to(route: Route) {
    match (router().current::<Route>(), route) {
        (here, there) if here == there => {}
        (Route::Home {}, there) => {
            *HOME_IS_BEHIND.write() = true;
            navigator().push(there);
        }
        (_, Route::Home {}) if std::mem::take(&mut *HOME_IS_BEHIND.write()) => {
            navigator().go_back()
        }
        (_, there) => _ = navigator().replace(there),
    }
}

pub(super) fn go_home() {
    go_to(Route::Home {});
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::formats::link;
    use crate::notebook::testing::classic;

    #[test]
    fn the_same_paths_work_after_the_scheme_and_after_any_web_address() {
        let payload = link::payload(&classic());
        let incoming = Route::IncomingCase {
            payload: payload.clone(),
        };
        for base in [
            "parlour://",
            "PARLOUR:///",
            "https://example.com/",
            "http://example.com:8080/a/b/",
        ] {
            assert_eq!(Route::of_link(&format!("{base}case#{payload}")), incoming);
            assert_eq!(
                Route::of_link(&format!("{base}case/?from=chat#{payload}")),
                incoming
            );
            assert_eq!(
                Route::of_link(&format!("{base}settings")),
                Route::Settings {}
            );
            assert_eq!(Route::of_link(base), Route::Home {});
        }
        assert_eq!(Route::of_link(&payload), incoming);
        assert!(matches!(
            Route::of_link("parlour://cellar"),
            Route::NotFound { .. }
        ));
    }
}
