//! Phones at a live table, of which the first logs every turn.

use serde_json::{Value, json};

use crate::Result;
use crate::load::{Group, Socket};
use crate::parlour::guest;

/// The turns that a table has logged before it is measured.
const TURNS_SO_FAR: usize = 30;

pub struct LiveTable {
    id: String,
    pub phones: Vec<Socket>,
    /// Of the first phone's changes.
    author: u64,
    pub done: usize,
}

/// A turn at a table of ten, where all but the last pass.
fn turn(number: usize) -> Value {
    let cards = [number % 6, 6 + number / 6 % 6, 12 + number / 36 % 6];
    json!({ "type": "suggestion", "asker": 0, "cards": cards, "passed": Vec::from_iter(1..9), "shown": [{ "seat": 9 }] })
}

impl LiveTable {
    pub fn new(number: usize) -> Self {
        Self {
            id: format!("{number:x}"),
            phones: Vec::new(),
            author: 0,
            done: 0,
        }
    }

    /// Returns the new phone once it has its first news, and the length of that.
    pub async fn join(&mut self, port: u16, key: usize) -> Result<(Socket, usize)> {
        let category = |kind| json!({ "name": "Kind", "cards": Vec::from_iter((0..6).map(|card| format!("Card {kind}{card}"))) });
        let seats =
            Vec::from_iter((0..10).map(|id| json!({ "id": id, "name": "", "colour": "red" })));
        let setting = json!({ "deck": { "categories": ([0, 1, 2].map(category)) }, "seats": seats, "rules": {} });
        let mut phone = guest(port).await?;
        let key = format!("{key:x}");
        phone
            .send(json!({ "type": "follow_table", "table": self.id, "key": key, "open": setting }))
            .await?;
        let news = phone
            .until(|text| text.starts_with(r#"{"type":"table_news""#))
            .await?;
        if self.phones.is_empty() {
            let you = serde_json::from_str::<Value>(&news)?["welcome"]["you"].as_u64();
            self.author = you.ok_or("no welcome")? << 20;
        }
        Ok((phone, news.len()))
    }

    /// Returns the length of what each phone was sent for it.
    pub async fn say(&mut self, said: Vec<Value>) -> Result<Vec<usize>> {
        let change = |(number, said)| json!({ "id": [self.author, number], "clock": number, "at": 1_800_000_000, "said": said });
        let changes = Vec::from_iter((self.done..).zip(said).map(change));
        self.done += changes.len();
        self.phones[0]
            .send(json!({ "type": "add_changes", "changes": changes }))
            .await?;
        let (last, mut lengths) = (
            format!(r#""id":[{},{}]"#, self.author, self.done - 1),
            Vec::new(),
        );
        for phone in &mut self.phones {
            lengths.push(phone.until(|text| text.contains(&last)).await?.len());
        }
        Ok(lengths)
    }

    pub async fn log(&mut self, turns: usize) -> Result<Vec<usize>> {
        let entry = |number: usize| json!({ "author": self.author, "counter": number });
        let log = |number: usize| {
            let after = Vec::from_iter(number.checked_sub(1).map(entry));
            json!({ "log": { "entry": entry(number), "event": turn(number), "after": after } })
        };
        self.say((self.done..self.done + turns).map(log).collect())
            .await
    }
}

impl Group for LiveTable {
    async fn open(port: u16, number: usize) -> Result<Self> {
        let mut table = Self::new(number);
        for key in 0..4 {
            let (phone, _) = table.join(port, key).await?;
            table.phones.push(phone);
        }
        table.log(TURNS_SO_FAR).await?;
        Ok(table)
    }

    fn moves(&self) -> Vec<usize> {
        vec![0]
    }

    async fn make(&mut self, _: usize) -> Result<()> {
        self.log(1).await.map(drop)
    }
}
