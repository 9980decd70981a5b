//! Joining and leaving a live table, and taking in what it says.

use super::{CaseId, EndingNews, Library, News, TableNews};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::Slot;
use crate::notebook::case::rules::Help;
use crate::notebook::record::{
    Change, Draft, Joined, Live, Noted, Record, Rejection, Said, Setting, Writer,
};
use crate::support::sorting::distinct;

/// What some news came to.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Heard {
    pub(crate) news: Vec<News>,
    /// Why a change of mine was not taken.
    pub(crate) rejection: Option<Rejection>,
    /// The most help allowed, if that has changed.
    pub(crate) cap: Option<Help>,
    pub(crate) has_other_players: bool,
    pub(crate) ending: Option<EndingNews>,
}

impl Library {
    pub(crate) fn live(&self, id: CaseId) -> Option<&Live> {
        self.record(id)?.live()
    }

    /// The game of this case that has something to say to a table. One that is leaving goes first.
    pub(crate) fn connection(&self, id: CaseId) -> Option<(&Record, &Live)> {
        let shown = self.record(id)?;
        let mut games = self.held.get(&id)?.games.iter();
        let leaving = games.find(|it| it.notes.connection.is_some() && it.live().is_none());
        let record = leaving.unwrap_or(shown);
        Some((record, record.notes.connection.as_ref()?))
    }

    /// Whether the case was started here and has no copy. Any other might bring strange entries to a table.
    pub(crate) fn is_original(&self, id: CaseId) -> bool {
        let (cases, game) = (self.cases(), self.record(id).map(Record::game));
        let mut at_table = cases
            .iter()
            .filter(|(_, record)| Some(record.game()) == game);
        at_table.all(|&(other, record)| other == id && record.notes.origin.is_none())
    }

    /// A case that has joined a table stays at it.
    pub(crate) fn go_live(&mut self, id: CaseId, server: &str, opens: bool, now: u64) {
        let _ = self.write(id, now, |writer| {
            let record = writer.record;
            let live = match record.live() {
                Some(live) if live.joined.is_some() => Live {
                    other_address: (live.may_have_moved_to(server).then(|| server.into()))
                        .or(live.other_address.clone()),
                    ..live.clone()
                },
                earlier => {
                    writer.note(Noted::Touched);
                    Live::new(server, opens || earlier.is_some_and(|it| it.opens), now)
                }
            };
            set_live(writer, Some(live));
        });
    }

    fn change_connection(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(Live) -> Option<Live>,
    ) {
        if let Some((game, live)) = self
            .connection(id)
            .map(|(it, live)| (it.game(), live.clone()))
        {
            let _ = self.write_to(id, game, now, |writer| set_live(writer, change(live)));
        }
    }

    /// For a device whose own server has had to take another port.
    pub(crate) fn move_tables(&mut self, from: &str, to: &str, now: u64) {
        for id in Vec::from_iter(self.held.keys().copied()) {
            if self.live(id).is_some_and(|live| live.server == from) {
                self.move_table(id, to, now);
            }
        }
    }

    pub(crate) fn move_table(&mut self, id: CaseId, to: &str, now: u64) {
        self.change_connection(id, now, |mut live| {
            live.move_to(to);
            Some(live)
        });
    }

    /// The case is an ordinary one at once. The table is told, and gets what I said until now, when it can be reached.
    pub(crate) fn leave_table(&mut self, id: CaseId, now: u64) {
        let _ = self.write(id, now, |writer| {
            if let Some(live) = writer.record.live().cloned() {
                let leaving = Some(writer.record.changes().have());
                set_live(
                    writer,
                    live.joined.is_some().then_some(Live { leaving, ..live }),
                );
            }
        });
    }

    /// For a table that has closed, or that knows I have left.
    pub(crate) fn forget_table(&mut self, id: CaseId, now: u64) {
        self.change_connection(id, now, |_| None);
    }

    /// Takes in `news` from the server of `table`. `ahead` is how many seconds its clock is ahead, if that was just measured.
    pub(crate) fn hear(
        &mut self,
        id: CaseId,
        news: &TableNews,
        mut table: Joined,
        ahead: Option<i32>,
        now: u64,
    ) -> Result<Heard, CaseError> {
        let (before, live) = self.connection(id).ok_or(CaseError::Gone)?;
        let (before, live, game) = (before.clone(), live.clone(), before.game());
        let setting = news
            .welcome
            .as_ref()
            .map(|it| &it.setting)
            .filter(|&it| *it != before.notes.setting && !news.is_over);
        // Cards are known by their numbers.
        if setting.is_some_and(|it| !has_the_same_cards(&before, it, &news.changes)) {
            return Err(CaseError::OtherCards);
        }
        let is_news = |change: &&Change| before.changes().lacks(change);
        let changes = Vec::from_iter(news.changes.iter().filter(is_news).cloned());
        let rejected = Vec::from_iter(changes.iter().filter(|it| {
            it.rejected.is_some() && it.by() == before.phone() && it.repeats.is_none()
        }));
        table.compared_at = live.joined.as_ref().map_or(0, |it| it.compared_at);
        self.write_to(id, game, now, |writer| {
            setting.inspect(|&it| writer.note(Noted::Setting(Box::new(it.clone()))));
            writer.receive(changes.clone());
            rejected
                .iter()
                .for_each(|change| keep_privately(writer, change));
        })?;
        self.write_to(id, game, now, |writer| {
            if live.leaving.is_none() && !news.is_over {
                say_what_is_due(writer, &mut table, news, live.joined.is_none(), ahead);
            }
            let heard_at =
                Some(live.heard_at).filter(|then| then.abs_diff(now) < CONTACT_NOTED_EVERY);
            let heard_at = heard_at.unwrap_or(now);
            set_live(
                writer,
                Some(Live {
                    joined: Some(table),
                    opens: false,
                    heard_at,
                    ..live.clone()
                }),
            );
        })?;
        let Some(after) = self
            .record(id)
            .filter(|it| it.game() == game && live.leaving.is_none())
        else {
            return Ok(Heard::default());
        };
        let was_joined = live.joined.is_some();
        let players = |it: &Record| distinct(it.case.seats.iter().map(|seat| seat.id));
        let cap_before = if !was_joined && before.notes.origin.is_none() && !live.opens {
            // The next game keeps the last one's cap, which must not push aside the news of that game.
            after.most_help()
        } else {
            before.most_help()
        };
        Ok(Heard {
            news: if was_joined {
                News::of(&changes, &before, after)
            } else {
                Vec::new()
            },
            rejection: rejected.iter().rev().find_map(|it| it.rejected),
            cap: Some(after.most_help()).filter(|&cap| cap != cap_before),
            has_other_players: was_joined && players(&before) != players(after),
            ending: EndingNews::between(&before, after),
        })
    }
}

/// In milliseconds. Noting the time of all news would save the case whenever another phone came or went.
const CONTACT_NOTED_EVERY: u64 = 10 * 60_000;

pub(super) fn set_live(writer: &mut Writer, live: Option<Live>) {
    if writer.record.notes.connection != live {
        writer.note(Noted::Live(live.map(Box::new)));
    }
}

/// Whether my deck is the table's, as it began or as the host has renamed it.
fn has_the_same_cards(record: &Record, setting: &Setting, changes: &[Change]) -> bool {
    let renamed = changes
        .iter()
        .chain(record.changes().iter())
        .filter_map(|it| match &it.said {
            Said::Players { deck, .. } if it.by() != record.phone() => Some(&**deck),
            _ => None,
        });
    let mut decks = renamed.chain([&setting.deck]);
    decks.any(|deck| record.notes.setting.deck.keeps_its_order_in(deck))
}

/// An entry that the table will not take is still mine.
fn keep_privately(writer: &mut Writer, rejected: &Change) {
    let Said::Log(logging) = &rejected.said else {
        return;
    };
    if let Some((_, entry)) = writer.record.case.entry(logging.entry) {
        writer.log(Draft {
            slot: Slot::Before(entry.id),
            from: None,
            event: entry.event.clone(),
            private: true,
            began: None,
            puts_off_cards: false,
        });
    }
}

fn say_what_is_due(
    writer: &mut Writer,
    table: &mut Joined,
    news: &TableNews,
    is_new: bool,
    ahead: Option<i32>,
) {
    let record = writer.record;
    if let Some(ahead) = ahead {
        writer.compare_clocks(ahead, table.compared_at);
        table.compared_at = writer.clock().saturating_add(1);
    }
    // Once another phone has taken my seat, only the user asks for it again.
    let me = record.case.me;
    let holders = me.map_or(Vec::new(), |seat| {
        record.table.phones_in(seat, &table.phones)
    });
    let has_said = record.table.seat_of(record.phone()) == me;
    if news.welcome.is_some()
        && (!has_said || is_new && !holders.is_empty() && !holders.contains(&record.phone()))
    {
        writer.say(Said::Sit(me));
    }
    writer.repeat_for_the_absent(&table.have, &news.present.here);
}
