-- Times are milliseconds since the Unix epoch.

-- "Halm": tells this program's databases from any other.
PRAGMA application_id = 0x48616c6d;

-- A guest is a player without a password.
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    -- An account's name with its case and Unicode form folded away.
    name_key   TEXT UNIQUE,
    password   TEXT,
    recovery   BLOB,
    created_at INTEGER NOT NULL,
    has_played INTEGER NOT NULL DEFAULT FALSE
) STRICT, WITHOUT ROWID;
CREATE INDEX idle_guests ON players (created_at) WHERE NOT has_played AND password IS NULL;

CREATE TABLE tokens (
    hash       BLOB PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Only a personal API token has a label.
    label      TEXT,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE games (
    key          INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    created_at   INTEGER NOT NULL,
    rules        TEXT NOT NULL,
    start_cells  TEXT NOT NULL,
    start_turn   INTEGER NOT NULL,
    clock        TEXT,
    wants_rating INTEGER NOT NULL,
    listed       INTEGER NOT NULL,
    public       INTEGER NOT NULL,
    host         INTEGER NOT NULL,
    invite       TEXT,
    imported     INTEGER NOT NULL,
    -- Follows from the events, and is here to be searched by.
    status       TEXT NOT NULL,
    -- When to wake the game's actor: 0 while it is awake, so that a restart wakes it at once, and NULL for never.
    due_at       INTEGER,
    waived       INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_to_watch ON games (key) WHERE status = 'playing' AND listed;
CREATE INDEX games_to_join ON games (clock) WHERE status = 'waiting' AND public;

-- A seat has a player, or a level, or only a name. With none of them it is open.
CREATE TABLE seats (
    game           INTEGER NOT NULL REFERENCES games,
    seat           INTEGER NOT NULL,
    player         TEXT REFERENCES players,
    level          INTEGER,
    engine_version INTEGER,
    name           TEXT,
    -- A computer's fixed rating, or a player's once this game has been rated.
    rating         REAL,
    deviation      REAL,
    rating_change  REAL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

CREATE TABLE events (
    game   INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    game           INTEGER PRIMARY KEY REFERENCES games,
    engine_version INTEGER NOT NULL,
    -- JSON, as the API gives it.
    body           TEXT NOT NULL
) STRICT;

-- One row for each player of each game, with what a history is filtered by.
CREATE TABLE histories (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game     INTEGER NOT NULL REFERENCES games,
    is_over  INTEGER NOT NULL,
    outcome  TEXT,
    -- The strongest computer at the table.
    level    INTEGER,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX histories_by_outcome ON histories (player, outcome, game) WHERE outcome IS NOT NULL;
CREATE INDEX histories_by_level ON histories (player, level, game) WHERE level IS NOT NULL;
CREATE INDEX histories_unfinished ON histories (player, game) WHERE NOT is_over;

CREATE TABLE ratings (
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    pool       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    rated_at   INTEGER NOT NULL,
    -- Guests stay out of the leaderboard's index, however many there are.
    is_account INTEGER NOT NULL,
    PRIMARY KEY (player, pool)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaders ON ratings (pool, rating DESC) WHERE is_account;

-- A player's rating after their first rated game in a pool, their second, and so on.
CREATE TABLE rating_steps (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    pool   TEXT NOT NULL,
    games  INTEGER NOT NULL,
    rating REAL NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (player, pool, games)
) STRICT, WITHOUT ROWID;

CREATE TABLE scores (
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Another player's id, or `level:N`.
    rival      TEXT NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    -- Quick wins since these two last played a game out.
    quick_wins INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_rival ON scores (rival);
CREATE INDEX scores_by_games ON scores (player, wins + draws + losses DESC);

-- Each lesson, puzzle and solitaire that a player has solved or failed.
CREATE TABLE exercises (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name   TEXT NOT NULL,
    -- The fewest moves that they have solved it in, if they have.
    best   INTEGER,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- The stretches of time in which the server was up and could write. Clocks do not run in the gaps.
CREATE TABLE uptimes (
    began_at INTEGER PRIMARY KEY,
    ended_at INTEGER NOT NULL
) STRICT;
