//! Small settings, in `localStorage` and `sessionStorage`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use crate::app::platform::StoreRow;
use crate::support::store::{Store, StoreError};
use crate::text::t;

/// Other sites can share an origin with us on a static host.
const KEY_PREFIX: &str = "parlour.";

/// They are not in IndexedDB, because the page reads some before the app has loaded.
pub(crate) fn settings() -> Rc<dyn Store> {
    Rc::new(WebStorage(web_sys::Window::local_storage))
}

pub(crate) fn tab_store() -> Option<Rc<dyn Store>> {
    Some(Rc::new(WebStorage(web_sys::Window::session_storage)))
}

struct WebStorage(fn(&web_sys::Window) -> Result<Option<web_sys::Storage>, JsValue>);

impl WebStorage {
    fn with<T>(
        &self,
        action: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>,
    ) -> Result<T, StoreError> {
        let storage = web_sys::window().map_or(Ok(None), |window| self.0(&window));
        storage
            .and_then(|storage| action(storage.ok_or(JsValue::NULL)?))
            .map_err(|error| match error.dyn_ref::<web_sys::DomException>() {
                Some(error) if error.name() == "QuotaExceededError" => StoreError::Full,
                _ => StoreError::Denied(t!("device-site-data-blocked")),
            })
    }

    fn set(&self, key: &str, text: Option<String>) -> Result<(), StoreError> {
        let key = format!("{KEY_PREFIX}{key}");
        self.with(|storage| match text {
            Some(text) => storage.set_item(&key, &text),
            None => storage.remove_item(&key),
        })
    }
}

impl Store for WebStorage {
    fn keys(&self) -> Result<Vec<String>, StoreError> {
        self.with(|storage| {
            Ok(js_sys::Object::keys(&storage)
                .iter()
                .filter_map(|key| Some(key.as_string()?.strip_prefix(KEY_PREFIX)?.to_owned()))
                .collect())
        })
    }

    fn read(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.with(|storage| storage.get_item(&format!("{KEY_PREFIX}{key}")))
    }

    /// A browser has no transactions here, so a refusal puts back the rows before it.
    fn apply(&self, rows: Vec<StoreRow>) -> Result<(), StoreError> {
        let mut before = Vec::new();
        let applied = rows.into_iter().try_for_each(|(key, text)| {
            let old = self.read(&key)?;
            self.set(&key, text)?;
            before.push((key, old));
            Ok(())
        });
        if applied.is_err() {
            for (key, old) in before.into_iter().rev() {
                let _ = self.set(&key, old);
            }
        }
        applied
    }
}
