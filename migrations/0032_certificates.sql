-- What a server with --domain has from an authority, so that a restart asks for nothing again.
CREATE TABLE certificates (
    domain    TEXT NOT NULL,
    directory TEXT NOT NULL,
    -- JSON: the account, the certificate with its key, and the dates of the latest orders.
    papers    TEXT NOT NULL,
    PRIMARY KEY (domain, directory)
) STRICT;
