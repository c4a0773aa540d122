-- A guest's name is two keys into the catalogues, such as 'merry otter'. `name` is empty until they choose one.
ALTER TABLE players ADD COLUMN generated_name TEXT;
UPDATE players SET generated_name = lower(name), name = '' WHERE password IS NULL;

-- A seat has a name of its own only in an imported game.
-- That of a deleted player has the first seat that they held instead, which tells a shared screen from two people.
ALTER TABLE seats ADD COLUMN deleted_as INTEGER;
UPDATE seats SET deleted_as = seat, name = NULL
    WHERE name IS NOT NULL AND NOT (SELECT imported FROM games WHERE key = game);
