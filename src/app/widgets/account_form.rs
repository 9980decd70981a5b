//! The forms that ask for a name or a password.

use dioxus::prelude::*;

use super::naming::usual_name;
use crate::app::state::connection::{Connection, use_asking};
use crate::app::state::notebook::NotebookState;
use crate::app::state::recovery_code;
use crate::app::ui::{Button, ErrorText, Look, Sheet, Switch, TextField, Toasts, copy_link, icons};
use crate::net::limits::SHORTEST_PASSWORD;
use crate::net::protocol::Request;
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Rename,
    SignUp,
    SignIn,
    ChangePassword,
    Recover,
    Delete,
}

impl Form {
    pub(super) fn title(self) -> String {
        match self {
            Self::Rename => t!("account-rename"),
            Self::SignUp => t!("account-sign-up"),
            Self::SignIn => t!("account-sign-in"),
            Self::ChangePassword => t!("account-change-password"),
            Self::Recover => t!("account-recover"),
            Self::Delete => t!("account-delete"),
        }
    }

    fn hint(self) -> String {
        match self {
            Self::Rename => t!("account-rename-hint"),
            Self::SignUp => t!("account-sign-up-hint", shortest = SHORTEST_PASSWORD),
            Self::SignIn => t!("account-sign-in-hint"),
            Self::ChangePassword => t!("account-change-password-hint"),
            Self::Recover => t!("account-recover-hint"),
            Self::Delete => t!("account-delete-hint"),
        }
    }

    fn done(self) -> String {
        match self {
            Self::Rename => t!("account-renamed"),
            Self::SignUp => t!("account-signed-up"),
            Self::SignIn => t!("account-signed-in"),
            Self::ChangePassword | Self::Recover => t!("account-password-changed"),
            Self::Delete => t!("account-deleted"),
        }
    }
}

#[component]
pub(super) fn AccountForm(first: Form, onclose: Callback) -> Element {
    let (mut chosen, mut code) = (use_signal(|| first), use_signal(String::new));
    let form = chosen();
    let (connection, notebook) = (use_context::<Connection>(), use_context::<NotebookState>());
    let mut name = use_signal(|| {
        connection.read(|state| match &state.signed_out_of {
            Some(account) if form == Form::SignIn => account.clone(),
            _ => usual_name(state.profile.as_ref(), notebook),
        })
    });
    let mut bring_results = use_signal(|| true);
    let (mut password, mut new_password) = (use_signal(String::new), use_signal(String::new));
    let mut refusal = use_signal(|| None);
    let (ask, is_waiting) = use_asking(move |outcome| match outcome {
        Err(message) => refusal.set(Some(message)),
        Ok(()) => {
            // The name that a guest had may now be an account's, which no guest can use.
            let guests_name = if form == Form::Rename {
                name()
            } else {
                String::new()
            };
            notebook.preferences.player_name.set(guests_name.trim());
            notebook.toasts.say(form.done());
            onclose(());
        }
    });
    let submit = use_callback(move |()| {
        let (name, password, new_password) = (name(), password(), new_password());
        let request = match form {
            Form::Rename => Request::SetName { name },
            // The account was made by a request whose answer was lost, with its recovery code.
            Form::SignUp
                if connection.read(|state| state.profile.as_ref().is_some_and(|it| !it.guest)) =>
            {
                Request::ChangePassword {
                    password: new_password.clone(),
                    new_password,
                }
            }
            Form::SignUp => Request::SignUp {
                name,
                password: new_password,
            },
            Form::SignIn => Request::SignIn {
                name,
                password,
                bring_results: bring_results(),
            },
            Form::ChangePassword => Request::ChangePassword {
                password,
                new_password,
            },
            Form::Recover => Request::Recover {
                name,
                recovery_code: code(),
                bring_results: bring_results(),
                new_password,
            },
            Form::Delete => Request::DeleteAccount { password },
        };
        refusal.set(None);
        ask(request);
    });
    let look = if form == Form::Delete {
        Look::Danger
    } else {
        Look::Primary
    };
    rsx! {
        Sheet { title: form.title(), onclose, footer: rsx! { Button { label: form.title(), look, disabled: is_waiting, onclick: move |_| submit(()) } },
            p { class: "hint", "{form.hint()}" }
            if matches!(form, Form::Rename | Form::SignUp | Form::SignIn | Form::Recover) {
                TextField { label: t!("account-name"), autofill: "username", value: name(), on_text: move |text| name.set(text) }
            }
            if matches!(form, Form::SignIn | Form::ChangePassword | Form::Delete) {
                TextField { label: t!("account-password"), autofill: "current-password", verbatim: true, value: password(), on_text: move |text| password.set(text), on_enter: submit }
            }
            if form == Form::Recover {
                TextField { label: t!("account-recovery-code"), verbatim: true, value: code(), on_text: move |text| code.set(text) }
            }
            if matches!(form, Form::SignUp | Form::ChangePassword | Form::Recover) {
                TextField { label: t!("account-new-password"), autofill: "new-password", verbatim: true, value: new_password(), on_text: move |text| new_password.set(text), on_enter: submit }
            }
            if matches!(form, Form::SignIn | Form::Recover) {
                Switch { label: t!("account-bring-results"), on: bring_results(), onchange: move |on| bring_results.set(on) }
            }
            ErrorText { message: refusal() }
            if matches!(form, Form::SignIn | Form::ChangePassword) {
                Button { look: Look::Quiet, label: t!("account-forgot"), disabled: is_waiting, onclick: move |_| {
                    refusal.set(None);
                    chosen.set(Form::Recover);
                } }
            }
        }
    }
}

/// It comes up on whichever screen is showing. Closed in any other way than by its button, it is back at the next start.
#[component]
pub(crate) fn RecoveryCodeSheet() -> Element {
    let (toasts, Some(code)) = (use_context::<Toasts>(), recovery_code::SHOWN()) else {
        return rsx! {};
    };
    let to_copy = code.clone();
    rsx! {
        Sheet {
            title: t!("account-recovery-code"),
            may_open_unasked: true,
            onclose: |()| *recovery_code::SHOWN.write() = None,
            footer: rsx! { Button { label: t!("account-code-kept"), look: Look::Primary, onclick: |_| recovery_code::forget() } },
            p { class: "recovery-code", translate: "no", "{code}" }
            p { {t!("account-code-hint")} }
            Button { icon: icons::LuCopy, label: t!("account-code-copy"), onclick: move |_| copy_link(toasts, to_copy.clone(), t!("account-code-copied")) }
        }
    }
}
