-- Players whose name, tokens or standing have changed. The server closes their sockets and reads their games again.
CREATE TABLE changed_players (player TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The part of a score that strangers see.
ALTER TABLE scores ADD COLUMN listed_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN listed_draws INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN listed_losses INTEGER NOT NULL DEFAULT 0;
UPDATE scores SET listed_wins = wins, listed_draws = draws, listed_losses = losses;

-- Only a game's log says who beat whom at a larger table. So where two have had an unlisted game, strangers see
-- their listed games for two.
CREATE TEMP TABLE meetings AS
    SELECT histories.player, coalesce(seats.player, 'level:' || seats.level) AS rival, outcome, listed,
        (SELECT count(*) FROM seats AS all_seats WHERE all_seats.game = key) = 2 AS is_duel
    FROM histories JOIN games ON key = histories.game JOIN seats ON seats.game = key
    WHERE outcome IS NOT NULL AND histories.player IN (
        SELECT player FROM histories JOIN games ON key = game WHERE NOT listed
    );
UPDATE scores SET listed_wins = min(wins, won), listed_draws = min(draws, drawn), listed_losses = min(losses, lost)
    FROM (
        SELECT player AS own, rival AS other, sum(listed AND is_duel AND outcome = 'win') AS won,
            sum(listed AND is_duel AND outcome = 'draw') AS drawn, sum(listed AND is_duel AND outcome = 'loss') AS lost
        FROM meetings GROUP BY player, rival HAVING NOT min(listed)
    )
    WHERE player = own AND rival = other;
DROP TABLE meetings;
