//! Copying what earlier releases stored into the present store.
//!
//! An old copy can outlast its move: a browser removes it seconds late, two tabs may both have read it,
//! and a tab that still runs the old app writes it back. So each move leaves a receipt, in the same
//! transaction, and the same text is never copied again over what has been done since.

use std::collections::BTreeMap;

use super::StoreRow;
use crate::support::checksum::crc32;
use crate::support::versioned::set_aside;

pub(super) type Texts = BTreeMap<String, String>;

const RECEIPT: &str = "moved-";

pub(super) fn is_receipt(key: &str) -> bool {
    key.starts_with(RECEIPT)
}

/// The keys that `rows_for` must be told about.
pub(super) fn keys_for(old: &Texts) -> Vec<String> {
    let with_receipt = |key: &String| [key.clone(), format!("{RECEIPT}{key}")];
    old.keys().flat_map(with_receipt).collect()
}

/// What to write so that a store which holds `stored` has taken in `old`.
pub(super) fn rows_for(old: &Texts, stored: &Texts) -> Vec<StoreRow> {
    let mut rows = Vec::new();
    for (key, text) in old {
        let receipt_key = format!("{RECEIPT}{key}");
        let receipt = format!("{} {:08x}", text.len(), crc32(text.as_bytes()));
        if stored.get(&receipt_key) == Some(&receipt) {
            continue;
        }
        if let Some(displaced) = stored.get(key).filter(|&stored| stored != text) {
            rows.push(set_aside(key, displaced.clone()));
        }
        rows.push((key.clone(), Some(text.clone())));
        rows.push((receipt_key, Some(receipt)));
    }
    rows
}
