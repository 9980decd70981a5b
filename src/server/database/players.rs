//! Guests, accounts and their tokens.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::net::names::UNNAMED;
use crate::net::protocol::Profile;
use crate::net::visitor::PlayerId;
use crate::server::recovery_code::RecoveryHash;

pub(in crate::server) type TokenHash = [u8; 32];

/// A guest with no results is forgotten after this long away.
const GUEST_DAYS: i64 = 60;
/// An account's phones. The one used longest ago is signed out to make room.
const MOST_TOKENS: u32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::server) struct Player {
    pub(in crate::server) id: PlayerId,
    pub(in crate::server) profile: Profile,
    /// The hash of an account's password.
    pub(in crate::server) password: Option<String>,
}

fn player(row: &Row) -> Result<Player> {
    let password: Option<String> = row.get("password")?;
    let profile = Profile {
        name: super::text_in(row, "name")?,
        guest: password.is_none(),
    };
    Ok(Player {
        id: PlayerId(row.get("id")?),
        profile,
        password,
    })
}

pub(in crate::server) fn by_token(
    db: &Connection,
    token: TokenHash,
    today: i64,
) -> Result<Option<Player>> {
    let mut select =
        db.prepare_cached("SELECT * FROM tokens JOIN players ON id = player WHERE sha256 = ?1")?;
    let found = select
        .query_row([token], |row| {
            Ok((player(row)?, row.get::<_, i64>("last_used")?))
        })
        .optional()?;
    if found
        .as_ref()
        .is_some_and(|&(_, last_used)| last_used < today)
    {
        db.execute(
            "UPDATE tokens SET last_used = ?2 WHERE sha256 = ?1",
            params![token, today],
        )?;
    }
    Ok(found.map(|(player, _)| player))
}

pub(in crate::server) fn by_account(db: &Connection, account: &str) -> Result<Option<Player>> {
    db.prepare_cached("SELECT * FROM players WHERE account = ?1")?
        .query_row([account], player)
        .optional()
}

pub(in crate::server) fn by_recovery_code(
    db: &Connection,
    account: &str,
    code: RecoveryHash,
) -> Result<Option<Player>> {
    db.prepare_cached("SELECT * FROM players WHERE account = ?1 AND recovery = ?2")?
        .query_row(params![account, code], player)
        .optional()
}

pub(super) fn by_id(db: &Connection, id: PlayerId) -> Result<Option<Player>> {
    db.prepare_cached("SELECT * FROM players WHERE id = ?1")?
        .query_row([id.0], player)
        .optional()
}

pub(in crate::server) fn add_guest(
    db: &mut Connection,
    token: TokenHash,
    today: i64,
) -> Result<Player> {
    let write = db.transaction()?;
    let guest = write
        .prepare_cached("INSERT INTO players (name) VALUES (?1) RETURNING *")?
        .query_row([UNNAMED], player)?;
    add_token(&write, &guest, token, today)?;
    write.commit().map(|()| guest)
}

/// Says whether it was added, which it is not if the password has changed since `player` was read.
pub(in crate::server) fn add_token(
    db: &Connection,
    player: &Player,
    token: TokenHash,
    today: i64,
) -> Result<bool> {
    let mut make_room = db.prepare_cached(
        "DELETE FROM tokens WHERE sha256 IN
         (SELECT sha256 FROM tokens WHERE player = ?1 ORDER BY last_used DESC LIMIT -1 OFFSET ?2)",
    )?;
    make_room.execute(params![player.id.0, MOST_TOKENS - 1])?;
    let mut add = db.prepare_cached(
        "INSERT INTO tokens SELECT ?1, id, ?2 FROM players WHERE id = ?3 AND password IS ?4",
    )?;
    Ok(add.execute(params![token, today, player.id.0, player.password])? == 1)
}

/// Renames a guest, and with a password makes them an account. `None` means that an account has the name.
pub(in crate::server) fn name_guest(
    db: &Connection,
    id: PlayerId,
    (name, account): (&str, &str),
    secrets: Option<(String, RecoveryHash)>,
) -> Result<Option<Player>> {
    let (password, recovery) = secrets.unzip();
    let mut update = db.prepare_cached(
        "UPDATE players SET name = ?2, account = iif(?4 IS NULL, NULL, ?3), password = ?4, recovery = ?5
         WHERE id = ?1 AND account IS NULL AND NOT EXISTS (SELECT 1 FROM players WHERE account = ?3) RETURNING *",
    )?;
    // Read to the end, because that is when the change is committed and can fail.
    let updated: Result<Vec<Player>> = update
        .query_map(params![id.0, name, account, password, recovery], player)?
        .collect();
    Ok(updated?.pop())
}

/// For an account from before there were any. Says whether it was one.
pub(in crate::server) fn give_first_recovery_code(
    db: &Connection,
    id: PlayerId,
    code: RecoveryHash,
) -> Result<bool> {
    let update = "UPDATE players SET recovery = ?2 WHERE id = ?1 AND recovery IS NULL";
    Ok(db.execute(update, params![id.0, code])? == 1)
}

fn revoke(db: &Connection, id: PlayerId, except: Option<TokenHash>) -> Result<Vec<TokenHash>> {
    let mut delete =
        db.prepare("DELETE FROM tokens WHERE player = ?1 AND sha256 IS NOT ?2 RETURNING sha256")?;
    delete
        .query_map(params![id.0, except], |row| row.get(0))?
        .collect()
}

pub(in crate::server) fn remove_token(db: &Connection, token: TokenHash) -> Result<()> {
    db.execute("DELETE FROM tokens WHERE sha256 = ?1", [token])
        .map(drop)
}

/// Returns the tokens that it ends: all but `keep`.
pub(in crate::server) fn change_password(
    db: &mut Connection,
    id: PlayerId,
    (password, recovery): (&str, RecoveryHash),
    keep: TokenHash,
) -> Result<Vec<TokenHash>> {
    let write = db.transaction()?;
    write.execute(
        "UPDATE players SET password = ?2, recovery = ?3 WHERE id = ?1",
        params![id.0, password, recovery],
    )?;
    let revoked = revoke(&write, id, Some(keep))?;
    write.commit().map(|()| revoked)
}

/// Takes the player's results too. Returns the tokens that it ends.
pub(in crate::server) fn delete(db: &mut Connection, id: PlayerId) -> Result<Vec<TokenHash>> {
    let write = db.transaction()?;
    let revoked = revoke(&write, id, None)?;
    write.execute("DELETE FROM players WHERE id = ?1", [id.0])?;
    write.commit().map(|()| revoked)
}

pub(in crate::server) fn forget_idle_guests(db: &Connection, today: i64) -> Result<usize> {
    db.execute(
        "DELETE FROM players WHERE account IS NULL
         AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = id AND last_used > ?1)
         AND NOT EXISTS (SELECT 1 FROM results WHERE player = id)
         AND NOT EXISTS (SELECT 1 FROM solo_runs WHERE player = id)",
        [today - GUEST_DAYS],
    )
}
