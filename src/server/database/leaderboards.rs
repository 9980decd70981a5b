//! The leaderboards' order, kept in memory, because SQLite can find a rank only by counting everyone above it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Params, Result};

use super::players;
use crate::net::protocol::{Leaderboard, LeaderboardPage, LeaderboardRow, RowScore};
use crate::net::visitor::PlayerId;
use crate::support::json::encode;

const PAGE: usize = 20;

/// Each row is a player, a board's key and a [`BoardScore`].
const MARKS: &str = "SELECT player, rules AS board, time, moves FROM solo_runs WHERE player BETWEEN ?1 AND ?2
    UNION ALL SELECT player, kind, -sum(points), count(*) FROM results WHERE player BETWEEN ?1 AND ?2 GROUP BY player, kind";

/// The lesser is the better: a time and moves, or points taken from nothing and games.
type BoardScore = (i64, u32);

#[derive(Default)]
struct Ranking {
    in_order: Vec<(BoardScore, i64)>,
    by_player: HashMap<i64, BoardScore>,
}

/// Whoever writes a result refreshes its players before letting go of the database.
#[derive(Clone)]
pub(in crate::server) struct Leaderboards(Arc<Mutex<HashMap<String, Ranking>>>);

fn read_marks(
    db: &Connection,
    players: impl Params,
    mut take: impl FnMut(String, i64, BoardScore),
) -> Result<()> {
    let mut select = db.prepare_cached(MARKS)?;
    let mut rows = select.query(players)?;
    while let Some(row) = rows.next()? {
        take(
            super::text_in(row, "board")?,
            row.get(0)?,
            (row.get(2)?, row.get(3)?),
        );
    }
    Ok(())
}

impl Ranking {
    fn set(&mut self, player: i64, mark: Option<BoardScore>) {
        if self.by_player.get(&player) == mark.as_ref() {
            return;
        }
        if let Some(old) = self.by_player.remove(&player) {
            self.in_order.remove(self.place_for((old, player)));
        }
        if let Some(mark) = mark {
            self.by_player.insert(player, mark);
            self.in_order
                .insert(self.place_for((mark, player)), (mark, player));
        }
    }

    fn place_for(&self, entry: (BoardScore, i64)) -> usize {
        self.in_order.partition_point(|&other| other < entry)
    }
}

impl Leaderboards {
    pub(in crate::server) fn load(db: &Connection) -> Result<Self> {
        let mut rankings = HashMap::<String, Ranking>::new();
        read_marks(db, [i64::MIN, i64::MAX], |board, player, mark| {
            let ranking = rankings.entry(board).or_default();
            ranking.in_order.push((mark, player));
            ranking.by_player.insert(player, mark);
        })?;
        rankings
            .values_mut()
            .for_each(|ranking| ranking.in_order.sort_unstable());
        Ok(Self(Arc::new(Mutex::new(rankings))))
    }

    /// What was written stays written if this fails, and is ranked at the player's next result or the next start.
    pub(in crate::server) fn refresh(&self, db: &Connection, PlayerId(player): PlayerId) {
        let mut marks = HashMap::new();
        if let Err(error) = read_marks(db, [player; 2], |board, _, mark| {
            _ = marks.insert(board, mark)
        }) {
            return tracing::error!(%error, "a player's results could not be ranked");
        }
        let mut rankings = self.lock();
        marks
            .keys()
            .for_each(|board| _ = rankings.entry(board.clone()).or_default());
        for (board, ranking) in rankings.iter_mut() {
            ranking.set(player, marks.get(board).copied());
        }
    }

    pub(in crate::server) fn page(
        &self,
        db: &Connection,
        board: Leaderboard,
        page: u32,
        me: PlayerId,
    ) -> Result<LeaderboardPage> {
        let (key, is_solo) = match &board {
            Leaderboard::Solo(rules) => (encode(rules), true),
            Leaderboard::Points(kind) => (kind.slug.into(), false),
        };
        let (rankings, nobody) = (self.lock(), Ranking::default());
        let ranking = rankings.get(&key).unwrap_or(&nobody);
        // Equal points share a rank, however many games they took.
        let ranked = |(mark, player): (BoardScore, i64)| {
            let first_to_tie = ((mark.0, if is_solo { mark.1 } else { 0 }), i64::MIN);
            (ranking.place_for(first_to_tie) as u32 + 1, mark, player)
        };
        let on_page = ranking
            .in_order
            .chunks(PAGE)
            .nth(page as usize)
            .unwrap_or_default();
        let on_page = Vec::from_iter(on_page.iter().copied().map(ranked));
        let mine = ranking
            .by_player
            .get(&me.0)
            .map(|&mark| ranked((mark, me.0)));
        let pages = ranking.in_order.len().div_ceil(PAGE) as u32;
        drop(rankings);

        let row = |(rank, (first, second), player): (u32, BoardScore, i64)| {
            let score = match is_solo {
                true => RowScore::Run {
                    time: first as u64,
                    moves: second,
                },
                false => RowScore::Points {
                    points: -first as u32,
                    games: second,
                },
            };
            let found = players::by_id(db, PlayerId(player)).transpose()?;
            Some(found.map(|found| LeaderboardRow {
                rank,
                profile: found.profile,
                me: player == me.0,
                score,
            }))
        };
        Ok(LeaderboardPage {
            board,
            page,
            pages,
            rows: on_page.into_iter().filter_map(row).collect::<Result<_>>()?,
            mine: mine.and_then(row).transpose()?,
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Ranking>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
