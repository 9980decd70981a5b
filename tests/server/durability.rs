use serde_json::json;
use tungstenite::Message;
use tungstenite::protocol::frame::coding::CloseCode;

use crate::support::{PASSWORD, Server, command, solo_board};
use crate::tables::logged;

#[test]
fn after_sigkill_every_acknowledged_move_and_result_is_there() {
    let server = Server::start(&[]);
    let (mut host, guest, code) = server.game();
    let acknowledged = host.flip(&json!(0), 5);

    let server = server.crash_and_restart();
    let mut host = server.connect().hello(&host.token);
    let resumed = host.join(&code, "look");
    assert_eq!(
        resumed["update"]["scene"]["view"],
        acknowledged["scene"]["view"]
    );
    assert_eq!(resumed["room"]["pause"]["waiting_for"], json!([1]));
    let mut guest = server.connect().hello(&guest.token);
    assert!(guest.join(&code, "look")["room"]["pause"].is_null());
    assert_eq!(guest.ask(json!({ "type": "leave" })), "exit");

    let server = server.crash_and_restart().crash_and_restart();
    let standings = [host, guest].map(|player| {
        server
            .connect()
            .hello(&player.token)
            .my_standing(json!({ "game": "pairs" }))
    });
    assert_eq!(
        standings.map(|mine| (mine["points"].clone(), mine["games"].clone())),
        [(json!(3), json!(1)), (json!(0), json!(1))]
    );
}

#[test]
fn sigterm_closes_each_socket_cleanly() {
    let mut server = Server::start(&[]);
    let (mut host, ..) = server.game();
    server.terminate();
    let close = std::iter::from_fn(|| host.socket.read().ok()).find(Message::is_close);
    assert!(matches!(close, Some(Message::Close(Some(frame))) if frame.code == CloseCode::Away));
}

#[test]
fn a_write_that_fails_is_not_acknowledged_and_does_not_happen() {
    let server = Server::start(&[]);
    let (mut host, mut guest, code) = server.game();
    let db = server.database();
    db.execute_batch(
        "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT raise(FAIL, 'disk full'); END",
    )
    .unwrap();
    assert_eq!(
        (&host.flip(&json!(0), 5)["code"], guest.reply().as_str()),
        (&json!("storage"), "storage")
    );
    db.execute_batch("DROP TRIGGER full").unwrap();
    let resumed = server.connect().hello(&host.token).join(&code, "look");
    assert_eq!(
        resumed["update"]["scene"]["view"]["faces"],
        json!(vec![(); 16])
    );
}

#[test]
fn a_second_server_on_the_same_data_says_why_it_will_not_start() {
    let server = Server::start(&[]);
    let second = command(server.folder.path(), 0).output().unwrap();
    assert!(
        !second.status.success()
            && String::from_utf8_lossy(&second.stderr)
                .contains("another parlour-server is using it")
    );
}

#[test]
fn an_unpacked_server_finds_the_web_app_beside_it_from_any_folder() {
    let (package, elsewhere) = (
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        tempfile::tempdir().unwrap(),
    );
    let program = package.path().join("parlour-server");
    std::fs::hard_link(env!("CARGO_BIN_EXE_parlour-server"), &program).unwrap();
    std::fs::create_dir(package.path().join("dist")).unwrap();
    for file in ["dist/index.html", "dist/service-worker.js"] {
        std::fs::write(package.path().join(file), "").unwrap();
    }
    let mut command = std::process::Command::new(program);
    command.current_dir(elsewhere.path()).args(["--port", "0"]);
    assert_eq!(
        Server::run(&mut command, elsewhere).guest().profile["guest"],
        true
    );
}

#[test]
fn a_database_of_each_version_opens_whole() {
    let animals = json!({ "game": "solo_pairs", "grid": "4x4", "theme": "icons", "animals": true });
    for (dump, solo_board, has_table) in [
        (
            include_str!("../fixtures/v1/server.sql"),
            solo_board(),
            false,
        ),
        (
            include_str!("../fixtures/v2/server.sql"),
            solo_board(),
            true,
        ),
        (include_str!("../fixtures/v3/server.sql"), animals, true),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("data")).unwrap();
        let db = rusqlite::Connection::open(folder.path().join("data/parlour.sqlite")).unwrap();
        db.execute_batch(dump).unwrap();
        let code: String = db
            .query_row("SELECT code FROM rooms", [], |row| row.get(0))
            .unwrap();
        let server = Server::start_in(folder, &[]);
        let mut gran = server.guest();
        let given_a_code = [(); 2].map(|()| {
            gran.send(json!({ "type": "sign_in", "name": "Gran", "password": PASSWORD }));
            gran.until(|it| it["type"] == "welcome")["recovery_code"].is_string()
        });
        assert_eq!(given_a_code, [true, false]);
        assert_eq!(gran.my_standing(solo_board)["rank"], 1);
        assert_eq!(gran.my_standing(json!({ "game": "pairs" }))["points"], 3);
        assert_eq!(
            gran.join(&json!(code), "look")["update"]["scene"]["view"]["lone"],
            5
        );
        if has_table {
            let news = server.guest().follow("1", serde_json::Value::Null);
            assert_eq!(
                (logged(&news).len(), &news["host"]),
                (1, &news["welcome"]["you"])
            );
        }
    }
}

#[test]
fn a_recovery_code_in_a_version_4_database_opens_its_account() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let db = rusqlite::Connection::open(folder.path().join("data/parlour.sqlite")).unwrap();
    db.execute_batch(include_str!("../fixtures/v4/server.sql"))
        .unwrap();
    let server = Server::start_in(folder, &[]);
    let mut gran = server.guest();
    let request = json!({ "type": "recover", "name": "Gran", "recovery_code": "WYPXRK-NYJWWP-96VJNB", "new_password": "another horse" });
    assert_eq!(gran.ask(request), "welcome");
    assert_eq!(gran.my_standing(json!({ "game": "pairs" }))["points"], 3);
}

#[test]
fn a_table_from_20d9546_carries_on_with_its_code_its_phones_and_its_turns() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let db = rusqlite::Connection::open(folder.path().join("data/parlour.sqlite")).unwrap();
    db.execute_batch(include_str!("../fixtures/20d9546/server.sql"))
        .unwrap();
    let saved: String = db
        .query_row("SELECT saved FROM live_tables", [], |row| row.get(0))
        .unwrap();
    let old = serde_json::from_str::<serde_json::Value>(&saved).unwrap()["value"].take();
    let (ledger, mut server) = (&old["ledger"], Server::start_in(folder, &[]));
    let turns = Vec::from_iter(
        ledger["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| &row["words"][0]["said"]["logged"]["event"]),
    );
    for _start in 0..2 {
        let mut host = server.guest();
        assert_eq!(
            host.ask(json!({ "type": "sign_in", "name": "Gran", "password": PASSWORD })),
            "welcome"
        );
        let key = &old["keys"][ledger["host"].to_string()];
        host.send(json!({ "type": "follow_table", "table": ledger["table"], "key": key }));
        let news = host.news();
        assert_eq!(
            (&news["present"]["code"], &news["welcome"]["you"]),
            (&old["code"], &news["host"])
        );
        assert_eq!(
            (
                logged(&news),
                news["present"]["phones"].as_array().unwrap().len()
            ),
            (turns.clone(), 2)
        );
        server = server.crash_and_restart();
    }
    assert_eq!(turns.len(), 4);
}
