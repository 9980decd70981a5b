//! What whoever runs the server relies on: backups, health and damaged data.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Output};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};

use serde_json::json;

use crate::support::Server;

fn back_up(server: &Server, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-server"));
    let command = command.current_dir(server.folder.path()).arg("backup");
    command.args(arguments).output().unwrap()
}

fn health(server: &Server) -> String {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    format!("{} {}", &reply[9..12], reply.lines().last().unwrap())
}

#[test]
fn a_backup_of_a_busy_server_ends_and_has_every_move_made_before_it() {
    let server = Server::start(&["--unlimited"]);
    // Large enough that the moves go on all through the copy.
    server
        .database()
        .execute_batch(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000)
         INSERT INTO players (name) SELECT hex(randomblob(450)) FROM n",
        )
        .unwrap();
    let mut player = server.guest();
    player.send(json!({ "type": "solo", "grid": "6x6", "theme": "icons" }));
    let code = player.next().unwrap()["room"]["code"].clone();
    let (steps, is_done) = (AtomicU64::new(0), AtomicBool::new(false));
    let (started, has_started) = std::sync::mpsc::channel();
    let (before, output) = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                player.send(json!({ "type": "start" }));
                steps.store(
                    player.next().unwrap()["update"]["deal"].as_u64().unwrap(),
                    SeqCst,
                );
                let _ = started.send(());
            }
        });
        has_started.iter().nth(20);
        let (before, output) = (steps.load(SeqCst), back_up(&server, &["copy.sqlite"]));
        is_done.store(true, SeqCst);
        (before, output)
    });
    assert!(
        output.status.success() && steps.load(SeqCst) > before,
        "{output:?}"
    );

    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let copy = server.folder.path().join("copy.sqlite");
    std::fs::copy(copy, folder.path().join("data/parlour.sqlite")).unwrap();
    let restored = Server::start_in(folder, &[]);
    let room = restored.connect().hello(&player.token).join(&code, "look");
    assert!(room["update"]["deal"].as_u64().unwrap() >= before);
}

#[test]
fn a_backup_that_cannot_be_made_names_the_cause_and_replaces_nothing() {
    let server = Server::start(&[]);
    for (arguments, cause) in [
        (&["index.html"][..], "there already"),
        (&["copy", "--data", "elsewhere"], "no database in elsewhere"),
        (&["nowhere/copy"], "cannot back up to nowhere/copy"),
    ] {
        let output = back_up(&server, arguments);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
    assert_eq!(
        std::fs::read(server.folder.path().join("index.html")).unwrap(),
        b""
    );
}

#[test]
fn health_fails_while_the_disk_is_full_or_writes_are_failing() {
    let server = Server::start(&[]);
    assert_eq!(health(&server), "200 ok");
    std::os::unix::fs::symlink("/dev/full", server.folder.path().join("data/health-check"))
        .unwrap();
    assert!(health(&server).starts_with("503 cannot write to the data folder: No space"));

    let db = server.database();
    db.execute_batch(
        "CREATE TRIGGER full BEFORE INSERT ON rooms BEGIN SELECT raise(FAIL, 'full'); END",
    )
    .unwrap();
    assert!(server.guest().create().is_null());
    assert_eq!(health(&server), "503 the last write to the database failed");
    db.execute_batch("DROP TRIGGER full").unwrap();
    assert!(server.guest().create().is_string());
    assert_eq!(health(&server), "200 ok");
}

#[test]
fn a_byte_that_is_not_text_costs_at_most_its_own_row() {
    let server = Server::start(&[]);
    let (mut gran, mut other) = (server.account("Gran"), server.guest());
    let codes = [gran.create(), other.create()];
    let db = server.database();
    db.execute(
        "UPDATE rooms SET saved = x'ff' || saved WHERE code = ?1",
        [codes[1].as_str()],
    )
    .unwrap();
    db.execute_batch(
        "UPDATE rooms SET saved = replace(saved, 'Gran', 'Gr' || x'ff' || 'n');
         UPDATE players SET name = replace(name, 'Gran', 'Gr' || x'ff' || 'n')",
    )
    .unwrap();
    let server = server.crash_and_restart();
    let mut gran = server.connect().hello(&gran.token);
    assert_eq!(gran.join(&codes[1], "look")["code"], "no_such_room");
    assert_eq!(
        gran.join(&codes[0], "look")["room"]["members"][0]["name"],
        "Gr\u{fffd}n"
    );
}
