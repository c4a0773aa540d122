-- What a list shows of a game, as JSON. It is behind only while the game is in memory and being played.
ALTER TABLE games ADD COLUMN outline TEXT;

-- The uptime at which an import was last opened, and at which a token was last used, to within a day.
ALTER TABLE games ADD COLUMN seen_at INTEGER;
UPDATE games SET seen_at = (SELECT ended_at FROM uptimes) WHERE imported;
CREATE INDEX imports_by_use ON games (seen_at) WHERE imported;
-- Forgetting a game looks into every table that refers to games, so each has an index for that.
CREATE INDEX histories_by_game ON histories (game);

ALTER TABLE tokens ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
UPDATE tokens SET used_at = (SELECT ended_at FROM uptimes);
CREATE INDEX browser_tokens_by_use ON tokens (used_at) WHERE label IS NULL;
