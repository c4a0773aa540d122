-- One row, which numbers the guests. A number decides a name, and each site begins at another.
CREATE TABLE guest_count (guests INTEGER NOT NULL) STRICT;
INSERT INTO guest_count VALUES (random() & 1023);
