CREATE TABLE clubs (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    -- The short code that lets someone join.
    invite   TEXT NOT NULL UNIQUE,
    -- The secret part of the read-only link to its projector.
    view_key TEXT NOT NULL UNIQUE,
    -- Its table counts the tournaments that have the same number.
    term     INTEGER NOT NULL DEFAULT 1
) STRICT;

CREATE TABLE organisers (
    club   TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (club, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX organisers_by_player ON organisers (player);

-- A place in a club. It can pass to another player, and stays for its results' sake when its holder has left. One
-- whose player is deleted has no name.
CREATE TABLE members (
    number       INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    club         TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player       TEXT REFERENCES players,
    name         TEXT,
    name_key     TEXT,
    has_left     INTEGER NOT NULL DEFAULT FALSE,
    -- Whoever gives this code before that date takes the place.
    return_code  TEXT UNIQUE,
    return_until INTEGER
) STRICT;
CREATE INDEX members_by_club ON members (club);
CREATE INDEX members_by_player ON members (player);
CREATE UNIQUE INDEX one_place_each ON members (club, player) WHERE NOT has_left;
CREATE UNIQUE INDEX one_name_each ON members (club, name_key) WHERE NOT has_left;

CREATE TABLE tournaments (
    number       INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    club         TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    term         INTEGER NOT NULL,
    created_at   INTEGER NOT NULL,
    -- The uptime at which it was made, or last began a round. The room shows the latest.
    active_at    INTEGER NOT NULL,
    format       TEXT NOT NULL,
    -- The most that it has. Unless the organiser says, a Swiss gets them with its first round.
    rounds       INTEGER,
    rules        TEXT NOT NULL,
    clock        TEXT,
    is_rated     INTEGER NOT NULL,
    is_automatic INTEGER NOT NULL,
    is_ended     INTEGER NOT NULL DEFAULT FALSE,
    -- The uptime since which it may have games to open, a round to start, or an end to note.
    due_at       INTEGER
) STRICT;
CREATE INDEX tournaments_by_club ON tournaments (club, is_ended);
CREATE INDEX tournaments_by_activity ON tournaments (club, active_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- A round's rows are written together, with the ids that their games will have, so none is paired or opened twice.
-- A bye has no second member and no game.
CREATE TABLE pairings (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    board      INTEGER NOT NULL,
    first      TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    second     TEXT REFERENCES members (id) ON DELETE CASCADE,
    game       TEXT UNIQUE,
    result     TEXT,
    PRIMARY KEY (tournament, round, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairings_by_first ON pairings (first, result);
CREATE INDEX pairings_by_second ON pairings (second, result);
CREATE INDEX pairings_unfinished ON pairings (tournament) WHERE result IS NULL;

-- Those who sit out a tournament's next rounds.
CREATE TABLE absences (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    member     TEXT NOT NULL REFERENCES members (id) ON DELETE CASCADE,
    PRIMARY KEY (tournament, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX absences_by_member ON absences (member);

-- An invitation from a club follows no game, and has the name that its player goes by there.
CREATE TABLE new_invitations (
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game        INTEGER NOT NULL REFERENCES games,
    follows     INTEGER REFERENCES games,
    is_declined INTEGER NOT NULL DEFAULT FALSE,
    club_name   TEXT,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
INSERT INTO new_invitations SELECT *, NULL FROM invitations;
DROP TABLE invitations;
ALTER TABLE new_invitations RENAME TO invitations;
CREATE INDEX invitations_by_game ON invitations (game);
CREATE INDEX invitations_by_past ON invitations (follows);
