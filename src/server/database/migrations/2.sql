CREATE TABLE live_tables (
    code TEXT PRIMARY KEY,
    saved TEXT NOT NULL
) STRICT;
