-- A mistake comes back after a day and after a week, and is mended by its third good answer.
ALTER TABLE mistakes ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mistakes ADD COLUMN successes INTEGER NOT NULL DEFAULT 0;
UPDATE mistakes SET successes = 3 WHERE is_mended;
-- The ends of the best move, and the habit that the mistake shows.
ALTER TABLE mistakes ADD COLUMN answer TEXT;
ALTER TABLE mistakes ADD COLUMN habit TEXT;
CREATE INDEX mistakes_by_try ON mistakes (player, tried_at);
CREATE INDEX mistakes_by_habit ON mistakes (player, habit, game);

-- How many moves each habit cost a player in a reviewed game.
CREATE TABLE habits (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game   INTEGER NOT NULL REFERENCES games,
    habit  TEXT NOT NULL,
    moves  REAL NOT NULL,
    PRIMARY KEY (player, game, habit)
) STRICT, WITHOUT ROWID;
CREATE INDEX habits_by_game ON habits (game);

-- The reviews whose key moves and habits the server has yet to note.
CREATE TABLE unnoted_reviews (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;
INSERT INTO unnoted_reviews SELECT game FROM reviews;
