//! Saved rooms and live tables, and the results that are written with them.

use rusqlite::{Connection, Result, params};

use super::leaderboards::Leaderboards;
use crate::net::Code;
use crate::net::hub::Batch;
use crate::net::room::GameResult;
use crate::net::visitor::PlayerId;
use crate::support::json::encode;

const ROOMS: &str = "rooms";
const LIVE_TABLES: &str = "live_tables";
const KEEPING_THE_BEST: &str =
    "ON CONFLICT DO UPDATE SET time = excluded.time, moves = excluded.moves
    WHERE (excluded.time, excluded.moves) < (time, moves)";

/// Each row's number and saved state.
pub(in crate::server) struct SavedRows {
    pub(in crate::server) rooms: Vec<(i64, String)>,
    pub(in crate::server) tables: Vec<(i64, String)>,
}

pub(in crate::server) fn load(db: &Connection) -> Result<SavedRows> {
    let all = |kind: &str| -> Result<Vec<(i64, String)>> {
        let mut select = db.prepare(&format!("SELECT rowid, saved FROM {kind} ORDER BY rowid"))?;
        select
            .query_map([], |row| Ok((row.get(0)?, super::text_in(row, "saved")?)))?
            .collect()
    };
    Ok(SavedRows {
        rooms: all(ROOMS)?,
        tables: all(LIVE_TABLES)?,
    })
}

fn put(db: &Connection, kind: &str, rows: &[(Code, Option<String>)]) -> Result<()> {
    let delete = format!("DELETE FROM {kind} WHERE code = ?1");
    let upsert = format!(
        "INSERT INTO {kind} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET saved = excluded.saved"
    );
    for (code, saved) in rows {
        let code = code.to_string();
        match saved {
            None => db.prepare_cached(&delete)?.execute([code])?,
            Some(saved) => db.prepare_cached(&upsert)?.execute([&code, saved])?,
        };
    }
    Ok(())
}

/// A game's last move and its result are saved together or not at all.
pub(in crate::server) fn write(
    db: &mut Connection,
    batch: &Batch,
    leaderboards: &Leaderboards,
) -> Result<()> {
    let write = db.transaction()?;
    put(&write, ROOMS, &batch.rooms)?;
    put(&write, LIVE_TABLES, &batch.tables)?;
    batch
        .results
        .iter()
        .try_for_each(|result| record(&write, result))?;
    write.commit()?;
    for result in &batch.results {
        match result {
            GameResult::Solo { player, .. } => leaderboards.refresh(db, *player),
            GameResult::Points { points, .. } => points
                .iter()
                .for_each(|&(player, _)| leaderboards.refresh(db, player)),
        }
    }
    Ok(())
}

/// Gives an account the results of a guest. Nothing is taken from another account.
pub(in crate::server) fn move_results(
    db: &Connection,
    guest: PlayerId,
    account: PlayerId,
) -> Result<()> {
    let guests = "WHERE player = (SELECT id FROM players WHERE id = ?1 AND account IS NULL)";
    for copy in [
        format!(
            "INSERT INTO solo_runs SELECT ?2, rules, time, moves FROM solo_runs {guests} {KEEPING_THE_BEST}"
        ),
        format!(
            "INSERT INTO results SELECT ?2, game, kind, points FROM results {guests} ON CONFLICT DO NOTHING"
        ),
    ] {
        db.execute(&copy, [guest.0, account.0])?;
    }
    for table in ["solo_runs", "results"] {
        db.execute(&format!("DELETE FROM {table} {guests}"), [guest.0])?;
    }
    Ok(())
}

/// Selecting from `players` leaves out anyone who has deleted their account during the game.
fn record(db: &Connection, result: &GameResult) -> Result<()> {
    match result {
        GameResult::Solo { player, rules, run } => {
            let mut keep_best = db.prepare_cached(&format!(
                "INSERT INTO solo_runs SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1 {KEEPING_THE_BEST}"
            ))?;
            keep_best.execute(params![player.0, encode(rules), run.time as i64, run.moves])?;
        }
        GameResult::Points { game, kind, points } => {
            let mut add = db.prepare_cached(
                "INSERT INTO results SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1 ON CONFLICT DO NOTHING",
            )?;
            for (player, points) in points {
                add.execute(params![player.0, *game as i64, kind.slug, points])?;
            }
        }
    }
    Ok(())
}
