-- How each account's name looks, so that nobody passes for it. The server fills this in for older accounts.
CREATE TABLE lookalikes (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    look   TEXT NOT NULL,
    PRIMARY KEY (player, look)
) STRICT, WITHOUT ROWID;
CREATE INDEX lookalikes_by_look ON lookalikes (look);
