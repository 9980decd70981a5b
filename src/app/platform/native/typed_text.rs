//! Typed text by way of an `eval` channel. An `input` event would carry the
//! field's whole text in an HTTP header, which may fail past 16 KB.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

const FORWARD_TYPED_TEXT: &str = r#"
    for (const type of ["input", "change"]) {
        window.addEventListener(type, (event) => {
            const field = event.target.dataset?.field;
            if (!field) return;
            event.stopPropagation();
            if (type === "input") dioxus.send([field, event.target.value.toWellFormed?.() ?? event.target.value]);
        }, true);
    }
    await new Promise(() => {});
"#;

#[derive(Clone, Default)]
struct Fields(Rc<RefCell<HashMap<String, Callback<String>>>>);

/// Calls `on_text` in place of `oninput` for the element whose `data-field` is `field`.
pub(crate) fn use_typed_text(field: &str, on_text: Callback<String>) {
    let fields = use_root_context(listen);
    use_hook(|| fields.0.borrow_mut().insert(field.to_owned(), on_text));
    let field = field.to_owned();
    use_drop(move || {
        fields.0.borrow_mut().remove(&field);
    });
}

fn listen() -> Fields {
    let fields = Fields::default();
    let listeners = fields.clone();
    spawn_forever(async move {
        let mut channel = document::eval(FORWARD_TYPED_TEXT);
        while let Ok((field, text)) = channel.recv::<(String, String)>().await {
            let on_text = listeners.0.borrow().get(&field).copied();
            if let Some(on_text) = on_text {
                on_text.call(text);
            }
        }
    });
    fields
}
