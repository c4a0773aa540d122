-- A guest's name is two keys into the catalogues, such as 'merry otter'. `name` is empty until they choose one.
ALTER TABLE players ADD COLUMN generated_name TEXT;
UPDATE players SET generated_name = lower(name), name = '' WHERE password IS NULL;

-- A seat has a name of its own only in an imported game.
ALTER TABLE seats ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT FALSE;
UPDATE seats SET is_deleted = TRUE, name = NULL
    WHERE name IS NOT NULL AND NOT (SELECT imported FROM games WHERE key = game);
