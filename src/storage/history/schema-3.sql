-- Judges the saved games by the rules of docs/progress.md, and adds what finds them quickly.

UPDATE games SET help = 'used' WHERE help IN ('undo', 'hint', 'solution');

-- A game whose solution was shown stayed 'gave_up', whatever came next. Its parts have the rest.
CREATE TEMP TABLE played_on AS
WITH states AS (
    SELECT id, json_extract(text, '$.flooded') AS flooded,
        json_extract(text, '$.position') AS position,
        coalesce(json_extract(text, '$.rules.limit'), 4294967295) AS most
    FROM games JOIN parts USING (id)
    WHERE outcome = 'gave_up' AND part = 0 AND json_valid(text)
), runs AS (
    -- An edit is one step, and no move.
    SELECT id, iif(text GLOB 'e*', 0, length(text)) AS moves,
        sum(iif(text GLOB 'e*', 1, length(text))) OVER (PARTITION BY id ORDER BY part) AS steps
    FROM states JOIN parts USING (id) WHERE part > 1
)
SELECT id, flooded, most, coalesce(sum(moves), 0) AS made,
    coalesce(sum(max(0, min(moves, position - (steps - moves)))), 0) AS taken
FROM states LEFT JOIN runs USING (id) GROUP BY id;

UPDATE seats SET score = CAST(iif(flooded OR made >= most, min(made, most), taken) AS INTEGER)
FROM played_on WHERE played_on.id = seats.id;
UPDATE games SET outcome = iif(flooded AND made <= most, 'won', 'lost')
FROM played_on WHERE played_on.id = games.id AND (flooded OR made >= most);
UPDATE games SET outcome = 'unfinished' WHERE outcome = 'gave_up';
DROP TABLE played_on;

-- Two stars reach to the limit of the level `hard`.
UPDATE games
SET stars = CASE WHEN score <= par THEN 3 WHEN score <= par + (par + 9) / 10 THEN 2 ELSE 1 END
FROM seats WHERE seats.id = games.id AND outcome = 'won' AND unit = 'moves' AND help = 'used';

-- '6x4 players=…' becomes 'cards=24 players=…'.
UPDATE games
SET setting = 'cards='
    || (CAST(setting AS INTEGER) * CAST(substr(setting, instr(setting, 'x') + 1) AS INTEGER))
    || substr(setting, instr(setting, ' '))
WHERE game = 'concentration' AND setting GLOB '[0-9]*x[0-9]* *';

-- A rematch was filed under the names in the settings, and not under those at its table.
WITH named AS (
    SELECT id, seat, trim(json_extract(text, '$.names[' || seat || ']')) AS name
    FROM games JOIN parts USING (id) JOIN seats USING (id)
    WHERE game = 'concentration' AND player = 'human' AND seat >= 0
        AND CASE WHEN json_valid(text)
            THEN json_extract(text, '$.series[0]') > 0 AND json_array_length(text, '$.names') > 0 END
), people AS (
    SELECT id, seat, iif(
        name != '' AND row_number() OVER (PARTITION BY id, name ORDER BY seat) = 1,
        name, row_number() OVER (PARTITION BY id ORDER BY seat)) AS person
    FROM named
)
UPDATE seats SET person = people.person
FROM people WHERE people.id = seats.id AND people.seat = seats.seat;

DROP INDEX games_by_setting;
DROP INDEX games_by_mode;
CREATE INDEX games_by_mode ON games (game, mode, place);
DROP INDEX games_by_number;
CREATE INDEX games_by_number ON games (game, mode, number, outcome, stars) WHERE number IS NOT NULL;
CREATE INDEX games_first_tries ON games (game, place)
WHERE reach = 'records' AND NOT replay AND help = 'none' AND outcome IN ('won', 'lost', 'tied');

-- Each person's wins at a first try. The lowest rank is the best: what a lone player took over
-- par, or else the lead, negated. Of a third and a fourth seat, version 1 kept only the best
-- score, in the place of par.
CREATE VIEW ranked_wins AS
SELECT id, seat, game, setting, person, coalesce(rival - score, score - par) AS rank,
    iif(rival IS NULL, coalesce(milliseconds, 9223372036854775807), 0) AS tie_break, place
FROM (
    SELECT *, (SELECT max(coalesce(score, par)) FROM seats
        WHERE id = games.id AND seat != own.seat) AS rival
    FROM games JOIN seats AS own USING (id)
    WHERE reach = 'records' AND NOT replay AND help = 'none' AND outcome IN ('won', 'lost', 'tied')
)
WHERE person IS NOT NULL AND typeof(rank) = 'integer' AND coalesce(score > rival, outcome = 'won');

-- A copy of that view, since no index can span two tables.
CREATE TABLE ranks (
    id        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    game      TEXT NOT NULL,
    setting   TEXT NOT NULL,
    person    ANY NOT NULL,
    rank      INTEGER NOT NULL,
    tie_break INTEGER NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO ranks SELECT * FROM ranked_wins;
CREATE INDEX ranks_in_order ON ranks (game, setting, person, rank, tie_break, place);
CREATE INDEX ranks_by_place ON ranks (game, setting, person, place);

-- A game's seats are written anew whenever its row is, and after it.
CREATE TRIGGER rank_game AFTER INSERT ON seats BEGIN
    DELETE FROM ranks WHERE id = new.id;
    INSERT INTO ranks SELECT * FROM ranked_wins WHERE id = new.id;
END;

-- A game has a row here once its mistakes are counted. `moves` are those proven good or bad.
CREATE TABLE reviews (
    id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moves INTEGER NOT NULL
) STRICT;
ALTER TABLE mistakes ADD COLUMN idea TEXT;
