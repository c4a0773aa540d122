-- The accounts that may use the owner's page.
CREATE TABLE owners (player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT, WITHOUT ROWID;

-- The hashes of the links that make one. When any is used, all are deleted.
CREATE TABLE owner_links (
    number INTEGER PRIMARY KEY,
    hash   BLOB NOT NULL UNIQUE
) STRICT;

-- One row, with what the owner has set.
CREATE TABLE site (
    name       TEXT,
    contact    TEXT,
    -- If there is one, the site is by invitation only, and this is the secret part of the link to it.
    invitation TEXT
) STRICT;
INSERT INTO site DEFAULT VALUES;
