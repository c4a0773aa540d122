-- What each finished game gave each of its players to be proud of. A column is NULL where the game gave nothing.
CREATE TABLE feats (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    game     INTEGER NOT NULL REFERENCES games,
    -- The strength of the computer that was beaten, and the moves that it took to fill the target.
    beaten   INTEGER,
    moves    INTEGER,
    -- The longest chain, and the number of turns after which it is on the board.
    hops     INTEGER,
    chain_at INTEGER,
    -- The wins in a row that end with this game.
    streak   INTEGER,
    PRIMARY KEY (player, ended_at, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX feats_by_game ON feats (game);
CREATE INDEX feats_by_beaten ON feats (player, beaten DESC) WHERE beaten IS NOT NULL;
CREATE INDEX feats_by_moves ON feats (player, moves) WHERE moves IS NOT NULL;
CREATE INDEX feats_with_moves ON feats (player, ended_at, game, moves) WHERE moves IS NOT NULL;
CREATE INDEX feats_by_hops ON feats (player, hops DESC) WHERE hops IS NOT NULL;
CREATE INDEX feats_by_streak ON feats (player, streak DESC) WHERE streak > 1;

-- The games that ended before there were feats. Only a replay tells theirs, so the server works through them.
CREATE TABLE feats_due (game INTEGER PRIMARY KEY) STRICT;
INSERT INTO feats_due SELECT key FROM games WHERE status = 'over' AND NOT imported;
