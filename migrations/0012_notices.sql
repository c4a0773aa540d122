-- One row: the private key that this site signs its push messages with. The server makes it.
CREATE TABLE push_key (secret BLOB NOT NULL) STRICT;

-- Where a browser takes notices. It lasts as long as the token that the browser is known by.
CREATE TABLE subscriptions (
    endpoint   TEXT PRIMARY KEY,
    token      BLOB NOT NULL UNIQUE REFERENCES tokens ON DELETE CASCADE,
    p256dh     BLOB NOT NULL,
    auth       BLOB NOT NULL,
    language   TEXT NOT NULL,
    -- The address at which that browser knows this site.
    site       TEXT NOT NULL,
    -- In a row, and the uptime until which the push service is left in peace after them.
    failures   INTEGER NOT NULL DEFAULT 0,
    not_before INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- What has yet to be sent. A game's newer notice replaces its older one, under a new number.
CREATE TABLE notices (
    number    INTEGER PRIMARY KEY AUTOINCREMENT,
    endpoint  TEXT NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    game      TEXT NOT NULL,
    occasion  TEXT NOT NULL,
    queued_at INTEGER NOT NULL,
    UNIQUE (endpoint, game)
) STRICT;
