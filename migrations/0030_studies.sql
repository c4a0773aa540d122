-- A tree of moves with comments, as the record that a download gives.
CREATE TABLE studies (
    id       TEXT PRIMARY KEY,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    title    TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    record   TEXT NOT NULL
) STRICT;
CREATE INDEX studies_by_player ON studies (player, saved_at);

-- Those that the operator has yet to look at.
CREATE TABLE study_reports (
    study    TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    reporter TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (study, reporter)
) STRICT, WITHOUT ROWID;
CREATE INDEX study_reports_by_reporter ON study_reports (reporter);
