CREATE TABLE players (
    -- Never reused, because saved rooms name their players by it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- An account's name with case and width folded away, and its argon2id hash. A guest has neither.
    account TEXT UNIQUE,
    password TEXT,
    CHECK ((account IS NULL) = (password IS NULL))
) STRICT;

CREATE TABLE tokens (
    sha256 BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- In days since 1970.
    last_used INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    saved TEXT NOT NULL
) STRICT;

CREATE TABLE solo_bests (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    side INTEGER NOT NULL,
    theme TEXT NOT NULL,
    time INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    PRIMARY KEY (player, side, theme)
) STRICT, WITHOUT ROWID;
CREATE INDEX solo_bests_in_order ON solo_bests (side, theme, time, moves);

CREATE TABLE results (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game INTEGER NOT NULL,
    kind TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_kind ON results (kind, player, points);
