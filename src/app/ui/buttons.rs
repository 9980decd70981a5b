use dioxus::prelude::*;

use crate::text::t;

pub(crate) type IconData = icondata_core::Icon;

#[component]
pub(crate) fn Icon(icon: IconData) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true", dangerous_inner_html: icon.data }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Look {
    #[default]
    Plain,
    Primary,
    Quiet,
    Danger,
    /// An icon above a small label, for a toolbar.
    Tool,
}

#[component]
pub(crate) fn Button(
    #[props(into)] label: String,
    icon: Option<IconData>,
    #[props(default)] look: Look,
    #[props(default)] disabled: bool,
    onclick: EventHandler<MouseEvent>,
) -> Element {
    let class = match look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Quiet => "button quiet",
        Look::Danger => "button danger",
        Look::Tool => "tool",
    };
    rsx! {
        button { class, disabled, onclick,
            if let Some(icon) = icon {
                Icon { icon }
            }
            span { "{label}" }
        }
    }
}

#[component]
pub(crate) fn IconButton(
    icon: IconData,
    #[props(into)] label: String,
    expanded: Option<bool>,
    onclick: EventHandler<MouseEvent>,
) -> Element {
    rsx! {
        button { class: "icon-button", aria_label: "{label}", title: "{label}", aria_expanded: expanded, onclick,
            Icon { icon }
        }
    }
}

/// One of a group of buttons that stay pressed. The group's class gives it its look.
#[component]
pub(crate) fn Choice(
    chosen: bool,
    label: Option<String>,
    #[props(default)] disabled: bool,
    onclick: EventHandler<MouseEvent>,
    children: Element,
) -> Element {
    rsx! {
        button { class: "choice", aria_pressed: chosen, aria_label: label, disabled, onclick, {children} }
    }
}

#[component]
pub(crate) fn MenuItem(
    icon: IconData,
    #[props(into)] label: String,
    detail: Option<String>,
    #[props(default)] danger: bool,
    onclick: EventHandler<MouseEvent>,
) -> Element {
    rsx! {
        button { class: "menu-item", class: if danger { "danger" }, onclick,
            Icon { icon }
            span {
                "{label}"
                if let Some(detail) = detail {
                    " "
                    small { "{detail}" }
                }
            }
        }
    }
}

/// For the few things that cannot be undone: it asks first, in place.
#[component]
pub(crate) fn FinalButton(#[props(into)] label: String, onconfirmed: Callback) -> Element {
    let mut asking = use_signal(|| false);
    rsx! {
        div { class: "button-row",
            // The way out is where the finger already is, so a double tap destroys nothing.
            Button {
                label: if asking() { t!("button-keep") } else { label },
                look: if asking() { Look::Plain } else { Look::Danger },
                onclick: move |_| asking.toggle(),
            }
        }
        if asking() {
            div { class: "button-row",
                Button {
                    label: t!("button-final"),
                    look: Look::Danger,
                    onclick: move |_| {
                        asking.set(false);
                        onconfirmed(());
                    },
                }
            }
        }
    }
}

#[component]
pub(crate) fn Switch(#[props(into)] label: String, on: bool, onchange: Callback<bool>) -> Element {
    rsx! {
        button { class: "switch", role: "switch", aria_checked: on, onclick: move |_| onchange(!on), "{label}" }
    }
}

/// Keeps what few people need out of the way until it is asked for.
#[component]
pub(crate) fn Disclosure(
    #[props(into)] label: String,
    #[props(into)] detail: String,
    #[props(default)] starts_open: bool,
    children: Element,
) -> Element {
    let mut is_open = use_signal(|| starts_open);
    rsx! {
        button { class: "menu-item disclosure", aria_expanded: is_open(), onclick: move |_| is_open.toggle(),
            span { "{label} " small { "{detail}" } }
            Icon { icon: super::icons::LuChevronDown }
        }
        if is_open() {
            {children}
        }
    }
}
