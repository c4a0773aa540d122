-- Each account's name in the forms that look-alikes share, so that nobody passes for it. The server fills this in for
-- older accounts.
CREATE TABLE lookalikes (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    skeleton TEXT NOT NULL,
    PRIMARY KEY (player, skeleton)
) STRICT, WITHOUT ROWID;
CREATE INDEX lookalikes_by_skeleton ON lookalikes (skeleton);

-- One report for each reporter, with the name as it then was. It is open until the operator has acted.
CREATE TABLE reports (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    reporter TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    is_open  INTEGER NOT NULL DEFAULT TRUE,
    PRIMARY KEY (player, reporter)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_reporter ON reports (reporter);

CREATE TABLE blocks (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- The players whom the operator has shut out.
CREATE TABLE suspensions (player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT, WITHOUT ROWID;
-- Their unfinished games, which nobody is offered to join or to watch.
CREATE VIEW hidden_games AS
    SELECT game FROM suspensions CROSS JOIN histories INDEXED BY histories_unfinished USING (player) WHERE NOT is_over;
