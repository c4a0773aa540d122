-- A colour is the number of the camp that usually has it. A seat without one has that of its home.
ALTER TABLE seats ADD COLUMN colour INTEGER;
-- What a guest, or someone at a shared screen, is called in this game.
ALTER TABLE seats ADD COLUMN nickname TEXT;
-- What a player last picked. Only a guest has a nickname.
ALTER TABLE players ADD COLUMN nickname TEXT;
ALTER TABLE players ADD COLUMN colour INTEGER;
