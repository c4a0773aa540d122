-- The other guests of a shared device, whose notices go to the same browser.
CREATE TABLE listeners (
    token    BLOB PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    endpoint TEXT NOT NULL REFERENCES subscriptions ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX listeners_by_endpoint ON listeners (endpoint);

-- That of the player whom it is for: the subscription's own, or a listener's.
ALTER TABLE notices ADD COLUMN recipient BLOB REFERENCES tokens ON DELETE CASCADE;
UPDATE notices SET recipient = (SELECT token FROM subscriptions WHERE endpoint = notices.endpoint);
CREATE INDEX notices_by_recipient ON notices (recipient);
