-- A colour is the number of the camp that usually has it. A seat without one has that of its home.
ALTER TABLE seats ADD COLUMN colour INTEGER;
-- What someone at a shared screen is called.
ALTER TABLE seats ADD COLUMN nickname TEXT;
-- The colour that a player last picked.
ALTER TABLE players ADD COLUMN colour INTEGER;
