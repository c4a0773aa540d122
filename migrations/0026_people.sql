-- Each two people who have a seat at one table, from both sides. A table that closed with a seat still open
-- has none.
CREATE TABLE meetings (
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    other      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    ordered_at INTEGER NOT NULL,
    game       INTEGER NOT NULL REFERENCES games,
    is_over    INTEGER NOT NULL,
    -- Three or more people were there.
    is_party   INTEGER NOT NULL,
    -- The player's, against the other alone. Partners have none.
    outcome    TEXT,
    PRIMARY KEY (player, other, ordered_at, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX meetings_by_other ON meetings (other);
CREATE INDEX meetings_by_game ON meetings (game);
CREATE INDEX meetings_at_parties ON meetings (player, ordered_at, game) WHERE is_party AND is_over;

INSERT INTO meetings
SELECT own.player, theirs.player, own.ordered_at, key, own.is_over,
    (SELECT count(*) > 2 FROM histories WHERE game = key),
    CASE
        WHEN own.outcome IS NULL OR theirs.outcome IS NULL THEN NULL
        WHEN own.outcome != theirs.outcome THEN iif(own.outcome = 'loss', 'loss', 'win')
        WHEN own.outcome = 'draw' THEN 'draw'
        ELSE (
            SELECT CASE sign(
                (outline -> 'seats' -> ours.seat ->> 'place') - (outline -> 'seats' -> others.seat ->> 'place')
            ) WHEN -1 THEN 'win' WHEN 1 THEN 'loss' END
            FROM seats AS ours, seats AS others
            WHERE (ours.game, ours.player) = (key, own.player) AND (others.game, others.player) = (key, theirs.player)
        )
    END
FROM histories AS own CROSS JOIN histories AS theirs USING (game) CROSS JOIN games ON key = game
WHERE own.player != theirs.player
    AND NOT (own.is_over AND EXISTS (
        SELECT * FROM seats WHERE seats.game = key AND coalesce(seats.player, strength, name, deleted_as) IS NULL
    ));

-- An account that has taken over a guest's games has played.
UPDATE players SET has_played = TRUE WHERE NOT has_played AND id IN (SELECT player FROM histories);

-- Those whom a player has played by invitation.
CREATE TABLE people (
    player        TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    other         TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    met_at        INTEGER NOT NULL,
    -- The newest game when the player took them off the list. Only a later one brings them back.
    removed_after INTEGER,
    PRIMARY KEY (player, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX people_by_other ON people (other);
CREATE INDEX people_in_order ON people (player, met_at) WHERE removed_after IS NULL;

INSERT INTO people
SELECT player, other, max(ordered_at), NULL FROM meetings CROSS JOIN games ON key = game
WHERE is_over GROUP BY player, other HAVING max(invite IS NOT NULL AND NOT public);

-- The score against an animal counts just the games that a history lists under it.
DELETE FROM scores WHERE rival LIKE 'animal:%';
INSERT INTO scores
SELECT player, 'animal:' || opponent, sum(outcome = 'win'), sum(outcome = 'draw'), sum(outcome = 'loss'), 0,
    sum(listed AND outcome = 'win'), sum(listed AND outcome = 'draw'), sum(listed AND outcome = 'loss')
FROM histories CROSS JOIN games ON key = game
WHERE opponent IS NOT NULL AND outcome IS NOT NULL GROUP BY player, opponent;

ALTER TABLE players ADD COLUMN face INTEGER;
