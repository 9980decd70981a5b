//! A table as the server's rows 1 and 2 have it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::phones::Phone;
use super::{Table, TableGame};
use crate::net::Code;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::formats::older::Ledger;
use crate::notebook::record::PhoneId;

#[derive(Deserialize)]
struct OlderTable {
    code: Code,
    earlier: Vec<PublicId>,
    keys: BTreeMap<u8, RandomId>,
    ledger: Ledger,
}

pub(super) fn read(json: &str) -> Option<Table> {
    let OlderTable {
        code,
        earlier,
        keys,
        ledger,
    } = serde_json::from_str(json).ok()?;
    let open = |id| TableGame::open(id, ledger.setting.clone(), 0).ok();
    let (mut game, mut phones) = (open(ledger.game)?, Vec::new());
    ledger
        .to_changes()
        .into_iter()
        .for_each(|change| game.keep(change));
    for phone in &ledger.phones {
        let key = *keys.get(&phone.id)?;
        game.seat(PhoneId::of(key), phone.seat, None);
        phones.push(Phone::new(key));
    }
    let host = phones.first()?.id;
    Some(Table {
        earlier: earlier.into_iter().map(open).collect::<Option<_>>()?,
        phones,
        used: None,
        ..Table::new(code, game, host)
    })
}
