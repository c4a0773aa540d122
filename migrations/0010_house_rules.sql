-- `games.rules` now has any house rules after the rule set, as in 'classic jumps=long teams=2'.

-- Whoever takes an open seat takes its partners too.
ALTER TABLE games ADD COLUMN whole_teams INTEGER NOT NULL DEFAULT FALSE;
