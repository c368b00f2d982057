-- docs/reference/saved-data.md describes these tables. A released migration is never changed.

CREATE TABLE games (
    id           INTEGER PRIMARY KEY,
    place        INTEGER NOT NULL,
    game         TEXT NOT NULL,
    mode         TEXT NOT NULL,
    number       INTEGER,
    setting      TEXT NOT NULL,
    deal         TEXT NOT NULL,
    reach        TEXT NOT NULL,
    outcome      TEXT NOT NULL,
    help         TEXT NOT NULL,
    replay       INTEGER NOT NULL,
    stars        INTEGER NOT NULL,
    unit         TEXT NOT NULL,
    par          INTEGER,
    proven       INTEGER NOT NULL,
    milliseconds INTEGER,
    to_beat      TEXT,
    time         INTEGER NOT NULL,
    finished_on  INTEGER,
    digest       INTEGER,
    picture      TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX games_in_order ON games (place);
CREATE INDEX games_by_game ON games (game, place);
CREATE INDEX games_by_mode ON games (mode, place);
CREATE INDEX games_by_setting ON games (game, setting, place);
CREATE INDEX games_by_number ON games (game, mode, number) WHERE number IS NOT NULL;

CREATE TABLE seats (
    id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   INTEGER NOT NULL,
    player TEXT NOT NULL,
    person ANY,
    score  INTEGER,
    memory INTEGER,
    PRIMARY KEY (id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person);

CREATE TABLE parts (
    id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    part INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (id, part)
) STRICT;

CREATE TABLE mistakes (
    id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    played   TEXT NOT NULL,
    better   TEXT NOT NULL,
    PRIMARY KEY (id, position)
) STRICT, WITHOUT ROWID;

-- It outlives a deleted game, so that a deal cannot have a second first try.
CREATE TABLE first_tries (deal TEXT PRIMARY KEY, id INTEGER) STRICT, WITHOUT ROWID;

CREATE TABLE pages (
    game     TEXT PRIMARY KEY,
    current  INTEGER NOT NULL,
    previous INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (version INTEGER PRIMARY KEY) STRICT;
