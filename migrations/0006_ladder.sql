-- The rating that a computer plays at, if it is not one of the levels. Its `level` is the highest that is not stronger.
ALTER TABLE seats ADD COLUMN strength INTEGER;

CREATE TEMP TABLE animals (level INTEGER PRIMARY KEY, animal TEXT);
INSERT INTO animals VALUES
    (1, 'snail'), (2, 'duckling'), (3, 'frog'), (4, 'rabbit'), (5, 'fox'), (6, 'gazelle'), (7, 'kangaroo'), (8, 'dragon');

-- The strongest computer at the table, by name.
ALTER TABLE histories ADD COLUMN opponent TEXT;
UPDATE histories SET opponent = animal FROM animals WHERE animals.level = histories.level;
CREATE INDEX histories_by_opponent ON histories (player, opponent, game) WHERE opponent IS NOT NULL;

-- A rival is another player's id, or `animal:NAME`.
UPDATE scores SET rival = 'animal:' || animal FROM animals WHERE rival = 'level:' || level;
DROP TABLE animals;
