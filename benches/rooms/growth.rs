//! What must not grow with use: memory after sign-ups and stalled readers, a change's size, and a rank's cost.

use std::time::Instant;

use serde_json::json;

use crate::Result;
use crate::live_table::LiveTable;
use crate::load::Socket;
use crate::parlour::guest;
use crate::process::Process;

pub async fn run() -> Result<()> {
    sign_ups().await?;
    long_logs().await?;
    leaderboards().await
}

async fn sign_ups() -> Result<()> {
    let server = Process::parlour()?;
    let sign_up = async |number: usize| {
        let mut phone = guest(server.port).await?;
        phone.send(json!({ "type": "sign_up", "name": format!("Player {number}"), "password": "correct horse" })).await?;
        phone.until(|text| text.contains(r#""guest":false"#)).await
    };
    for first in [0, 30, 60, 90] {
        futures_util::future::try_join_all((first..first + 30).map(sign_up)).await?;
    }
    println!(
        "120 sign-ups, 30 at a time: at most {:.0} MB",
        server.peak_kilobytes()? / 1e3
    );
    Ok(())
}

async fn long_logs() -> Result<()> {
    let (server, mut table) = (Process::parlour()?, LiveTable::new(1));
    let (phone, _) = table.join(server.port, 0).await?;
    table.phones.push(phone);
    for changes in [30, 300, 1_500] {
        while table.done < changes - 1 {
            table.log((changes - 1 - table.done).min(50)).await?;
        }
        println!(
            "Change {changes} of a table: {} bytes",
            table.log(1).await?[0]
        );
    }
    let (before, mut stalled, mut length) = (server.resident_kilobytes()?, Vec::new(), 0);
    for _ in 0..4 {
        let joined = table.join(server.port, 1).await?;
        stalled.push(joined.0);
        length = joined.1;
    }
    for _ in 0..300 {
        table.say(vec![json!({ "sit": null })]).await?;
        for phone in &mut stalled {
            // They ask for the whole log again and again, until the server drops them.
            let _ = phone
                .send(json!({ "type": "follow_table", "table": "1", "key": "1" }))
                .await;
        }
    }
    let peak = server.peak_kilobytes()?;
    println!(
        "A log of {} KB changed 300 times with four stalled readers: from {:.0} MB to at most {:.0} MB",
        length / 1000,
        before / 1e3,
        peak / 1e3
    );
    Ok(())
}

/// A server with this many players on each of two boards, and a connection to it as the one who is last on both.
async fn with_players(count: u32) -> Result<(Process, Socket)> {
    let server = Process::parlour()?;
    let mut phone = Socket::open(server.port, "/ws", ["", ""]).await?;
    phone.send(json!({ "type": "hello", "version": 1 })).await?;
    let welcome: serde_json::Value = serde_json::from_str(&phone.until(|_| true).await?)?;
    let server = server.restart_after(&format!(
        r#"WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
           INSERT INTO players (name) SELECT 'Player ' || i FROM n;
           INSERT INTO solo_runs SELECT id, '{{"game":"pairs","grid":"4x4","theme":"icons"}}', iif(id = 1, 999900, 10000 + id % 977 * 100), 8 + id % 9 FROM players;
           INSERT INTO results SELECT id, 1, 'pairs', iif(id = 1, 0, 1 + id % 300) FROM players"#
    ))?;
    let mut phone = Socket::open(
        server.port,
        "/ws",
        [r#"{"type":"ping"}"#, r#"{"type":"pong"}"#],
    )
    .await?;
    phone
        .send(json!({ "type": "hello", "version": 1, "token": welcome["token"] }))
        .await?;
    Ok((server, phone))
}

async fn leaderboards() -> Result<()> {
    let mut servers = [
        (1_000, with_players(1_000).await?),
        (100_000, with_players(100_000).await?),
    ];
    for board in [
        json!({ "game": "solo_pairs", "grid": "4x4", "theme": "icons" }),
        json!({ "game": "pairs" }),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for round in 0..200 {
            for ((count, (_, phone)), times) in servers.iter_mut().zip(&mut times) {
                let (page, start) = (*count / 20 * round / 200, Instant::now());
                phone
                    .send(json!({ "type": "leaderboard", "board": board, "page": page }))
                    .await?;
                let last = format!(r#""mine":{{"rank":{count},"#);
                let reply = phone
                    .until(|text| text.starts_with(r#"{"type":"leaderboard""#))
                    .await?;
                times.push(start.elapsed());
                reply
                    .contains(&last)
                    .then_some(())
                    .ok_or("the rank is wrong")?;
            }
        }
        let [few, many] = times.map(|mut times| {
            times.sort_unstable();
            times[times.len() / 2].as_secs_f64() * 1e3
        });
        println!(
            "A page of {} with my rank: {few:.2} ms for 1,000 players, {many:.2} ms for 100,000: {:.1} times",
            board["game"],
            many / few
        );
    }
    let (_, (server, _)) = &servers[1];
    println!(
        "Memory with 100,000 players on two boards: {:.0} MB",
        server.resident_kilobytes()? / 1e3
    );
    Ok(())
}
