-- Who has been asked to a table that follows a finished game. It counts for as long as the table waits.
CREATE TABLE invitations (
    player      TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game        INTEGER NOT NULL REFERENCES games,
    follows     INTEGER NOT NULL REFERENCES games,
    is_declined INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX invitations_by_game ON invitations (game);
CREATE INDEX invitations_by_past ON invitations (follows);
