-- A database in format 1, which every release must open. Never change this file.
PRAGMA application_id = 1414810963;
PRAGMA user_version = 1;

CREATE TABLE cabinet (id INTEGER PRIMARY KEY CHECK (id = 1), identity INTEGER NOT NULL, credits
  INTEGER, part INTEGER, toward_bonus INTEGER, last_game_id INTEGER);
CREATE TABLE books (book TEXT PRIMARY KEY, coins_1 INTEGER, coins_2 INTEGER, credits_bought
  INTEGER, bonus_credits INTEGER, service_credits INTEGER, credits_returned INTEGER,
  credits_carried INTEGER, credits_spent INTEGER, credits_cleared INTEGER, plays INTEGER,
  seconds_on INTEGER, since INTEGER) WITHOUT ROWID;
CREATE TABLE days (position INTEGER PRIMARY KEY, date INTEGER, coins INTEGER, plays INTEGER,
  seconds_on INTEGER);
CREATE TABLE modes (position INTEGER PRIMARY KEY, name TEXT, by_time INTEGER, today_date
  INTEGER);
CREATE TABLE mode_books (mode TEXT, book TEXT, plays INTEGER, games_ended INTEGER, ticks
  INTEGER, PRIMARY KEY (mode, book)) WITHOUT ROWID;
CREATE TABLE scores (mode TEXT, list TEXT, rank INTEGER, initials TEXT, replay INTEGER, score
  INTEGER, lines INTEGER, level INTEGER, ticks INTEGER, grade INTEGER, time INTEGER, PRIMARY KEY
  (mode, list, rank)) WITHOUT ROWID;
CREATE TABLE open_games (slot INTEGER PRIMARY KEY, id INTEGER, mode TEXT, seats INTEGER,
  credits_paid INTEGER, bot_strength INTEGER, crashes INTEGER, stopped_cleanly INTEGER);
CREATE TABLE open_players (slot INTEGER, player INTEGER, carried_score INTEGER, matches_won
  INTEGER, initials TEXT, replay INTEGER, score INTEGER, lines INTEGER, level INTEGER, ticks
  INTEGER, grade INTEGER, time INTEGER, PRIMARY KEY (slot, player)) WITHOUT ROWID;
CREATE TABLE replays (sequence INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, mode TEXT, score
  INTEGER, lines INTEGER, ticks INTEGER, time INTEGER, finished INTEGER, bytes BLOB);
CREATE TABLE documents (name TEXT PRIMARY KEY, text TEXT);

INSERT INTO cabinet VALUES (1, 4242, 2, 1, 0, 4);
INSERT INTO books VALUES ('lifetime', 7, 4, 5, 0, 1, 0, 0, 4, 0, 4, 5400, 1767225600);
INSERT INTO books VALUES ('period', 3, 0, 1, 0, 0, 0, 3, 2, 0, 2, 1800, 1767312000);
INSERT INTO days VALUES (0, 20454, 8, 2, 3600), (1, 20455, 3, 2, 1800);
INSERT INTO modes VALUES (0, 'original', 0, 20455), (1, 'sprint', 1, 20454);
INSERT INTO mode_books VALUES ('original', 'lifetime', 3, 2, 30000), ('original', 'period', 2, 1, 9000),
  ('sprint', 'lifetime', 1, 1, 7200), ('sprint', 'period', 0, 0, 0);
INSERT INTO scores VALUES ('original', 'all-time', 1, 'ANN', 1, 40, 40, 4, 21000, 0, 1767226000),
  ('original', 'all-time', 2, 'BOB', 3, 12, 12, 1, 9000, 0, 1767313000),
  ('original', 'today', 1, 'BOB', 3, 12, 12, 1, 9000, 0, 1767313000),
  ('sprint', 'all-time', 1, '---', 2, 9100, 40, 1, 7200, 0, 1767227000);
INSERT INTO open_games VALUES (1, 4, 'original', 2, 1, 0, 0, 1);
INSERT INTO open_players VALUES (1, 1, 0, 0, '', 0, 0, 0, 0, 0, 0, 0),
  (1, 2, 0, 0, '---', 4, 7, 7, 0, 3000, 0, 1767313700);
INSERT INTO replays VALUES (1, 4, 'original', 7, 7, 3000, 1767313700, 0, X'0100ff');
INSERT INTO documents VALUES ('example', 'first line' || char(10));
