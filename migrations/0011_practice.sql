-- A player's accuracy in each of their reviewed games that was long enough to show it.
CREATE TABLE accuracies (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game     INTEGER NOT NULL REFERENCES games,
    accuracy REAL NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX accuracies_by_game ON accuracies (game);
INSERT INTO accuracies
    SELECT player, game, body ->> 'accuracy' ->> seat FROM reviews JOIN seats USING (game)
    WHERE player IS NOT NULL AND json_array_length(body, '$.moves') >= 20 GROUP BY player, game HAVING count(*) = 1;

-- The mistakes that a player's reviews found, to be practised. `turn` counts the game's turns from 0.
CREATE TABLE mistakes (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game      INTEGER NOT NULL REFERENCES games,
    turn      INTEGER NOT NULL,
    -- Those tried longest ago come first, and before them those never tried, which have 0.
    tried_at  INTEGER NOT NULL DEFAULT 0,
    is_mended INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, game, turn)
) STRICT, WITHOUT ROWID;
CREATE INDEX mistakes_by_game ON mistakes (game);
CREATE INDEX mistakes_due ON mistakes (player, tried_at, game DESC) WHERE NOT is_mended;

-- When the player was last shown the answer.
ALTER TABLE exercises ADD COLUMN shown_at INTEGER;

-- How a player did at the puzzle of a day since 1970.
CREATE TABLE dailies (
    player    TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    tries     INTEGER NOT NULL,
    is_solved INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
