ALTER TABLE histories ADD COLUMN is_starred INTEGER NOT NULL DEFAULT FALSE;
-- The date on which the player imported it. They have no seat in such a game.
ALTER TABLE histories ADD COLUMN imported_at INTEGER;

CREATE INDEX histories_starred ON histories (player, ordered_at, game) WHERE is_starred;
CREATE INDEX histories_imported ON histories (player, ordered_at, game) WHERE imported_at IS NOT NULL;
CREATE INDEX histories_by_opponent_and_outcome ON histories (player, opponent, outcome, ordered_at, game)
    WHERE opponent IS NOT NULL AND outcome IS NOT NULL;
