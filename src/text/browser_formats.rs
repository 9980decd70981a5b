//! Lists and numbers by each locale's rules, from the browser, which saves downloading them.

use wasm_bindgen::prelude::*;

use super::Conjunction;

#[wasm_bindgen(js_namespace = parlourLanguages)]
extern "C" {
    #[wasm_bindgen(js_name = list)]
    fn browser_list(locale: &str, items: Vec<String>, is_choice: bool) -> String;
    pub(super) fn number(locale: &str, value: i64) -> String;
    pub(super) fn decomposed(text: &str) -> String;
}

pub(super) fn list(locale: &str, items: &[String], conjunction: Conjunction) -> String {
    browser_list(locale, items.to_vec(), conjunction == Conjunction::Or)
}
