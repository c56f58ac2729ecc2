-- A profile as version 1 wrote it. Every later version must still read it.
CREATE TABLE boards(
  id INTEGER PRIMARY KEY, mode TEXT NOT NULL, difficulty INTEGER NOT NULL,
  players INTEGER NOT NULL, speed_percent INTEGER NOT NULL, daily TEXT NOT NULL,
  rules INTEGER NOT NULL, latest_ranked_run INTEGER NOT NULL,
  UNIQUE(mode, difficulty, players, speed_percent, daily, rules));
CREATE TABLE runs(
  id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards, mode TEXT NOT NULL,
  ranking INTEGER NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,
  outcome INTEGER NOT NULL, finished_at_ms INTEGER NOT NULL, pinned INTEGER NOT NULL);
CREATE INDEX runs_by_rank ON runs(board, score DESC) WHERE ranking = 0;
CREATE INDEX runs_by_mode ON runs(mode) WHERE ranking = 0;
CREATE INDEX runs_pinned ON runs(id) WHERE pinned;
CREATE TABLE replays(run INTEGER PRIMARY KEY REFERENCES runs, file BLOB NOT NULL);
CREATE TABLE unpinned(run INTEGER PRIMARY KEY REFERENCES runs);
CREATE TABLE totals(
  mode TEXT, feat TEXT, sum INTEGER NOT NULL, most INTEGER NOT NULL,
  PRIMARY KEY(mode, feat)) WITHOUT ROWID;
CREATE TABLE dailies(mode TEXT, day INTEGER, PRIMARY KEY(mode, day)) WITHOUT ROWID;
CREATE TABLE suspended(
  id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, mode TEXT NOT NULL,
  saved_at_ms INTEGER NOT NULL, ticks INTEGER NOT NULL, score INTEGER NOT NULL,
  digest INTEGER NOT NULL);
CREATE TABLE suspended_starts(
  run INTEGER PRIMARY KEY REFERENCES suspended ON DELETE CASCADE, file BLOB NOT NULL, ghost BLOB);
CREATE TABLE suspended_inputs(
  run INTEGER NOT NULL REFERENCES suspended ON DELETE CASCADE, last_tick INTEGER NOT NULL,
  lines TEXT NOT NULL, PRIMARY KEY(run, last_tick));
INSERT INTO boards VALUES(1, 'flappy-wide', 2, 1, 100, '', 42, 2);
INSERT INTO runs VALUES(1, 1, 'flappy-wide', 0, '', 3, 620, 1, 1728043200000, 0);
INSERT INTO runs VALUES(2, 1, 'flappy-wide', 0, '小明', 12, 1700, 1, 1728043260000, 0);
INSERT INTO runs VALUES(3, 1, 'flappy-wide', 1, '', 50, 6260, 1, 1728043380000, 0);
PRAGMA user_version = 1;
