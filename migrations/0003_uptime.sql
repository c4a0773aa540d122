-- Games are timed by the server's uptime, which stands still during an outage. It carries on from the last heartbeat,
-- so `events.at`, `games.due_at` and `games.opened_at` are not dates. `games.created_at` is one.
ALTER TABLE games ADD COLUMN opened_at INTEGER;

-- The outages that games in progress have not been given back yet.
INSERT INTO events
    WITH outages AS (SELECT ended_at AS down_at, lead(began_at) OVER (ORDER BY began_at) AS up_at FROM uptimes),
    unfinished AS (
        SELECT key, count(number) AS logged, coalesce(max(at), created_at) AS touched_at
        FROM games LEFT JOIN events ON game = key WHERE status = 'playing' AND NOT imported GROUP BY key
    )
    SELECT key, logged, max(up_at), json_object('paused', json_object('length', sum(up_at - max(down_at, touched_at))))
    FROM unfinished JOIN outages ON up_at > touched_at GROUP BY key;

-- One row is left, and its `ended_at` is the uptime at the last heartbeat.
DELETE FROM uptimes WHERE began_at < (SELECT max(began_at) FROM uptimes);
INSERT INTO uptimes SELECT 1000 * unixepoch(), 1000 * unixepoch() WHERE NOT EXISTS (SELECT * FROM uptimes);
