-- Times are seconds since 1970. AUTOINCREMENT, so that an open page never meets a reused id.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    address TEXT NOT NULL DEFAULT '',
    joinable INTEGER NOT NULL DEFAULT 1,
    paused_at REAL NOT NULL DEFAULT 0,
    message TEXT NOT NULL DEFAULT '',
    sent_to TEXT NOT NULL DEFAULT '',
    sent_at REAL NOT NULL DEFAULT 0,
    shown_at REAL NOT NULL DEFAULT 0,
    shown_prompt TEXT NOT NULL DEFAULT '',
    shown_position TEXT NOT NULL DEFAULT ''
);

CREATE TABLE work (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    source TEXT NOT NULL
);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL,
    folded TEXT NOT NULL,
    device TEXT UNIQUE,
    number TEXT NOT NULL,
    wrong_numbers INTEGER NOT NULL DEFAULT 0,
    seen REAL NOT NULL DEFAULT 0,
    page TEXT NOT NULL DEFAULT '',
    exercise TEXT NOT NULL DEFAULT '',
    exercise_page TEXT NOT NULL DEFAULT '',
    since REAL NOT NULL DEFAULT 0,
    position TEXT NOT NULL DEFAULT '',
    UNIQUE (class_id, folded)
);

CREATE TABLE results (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    label TEXT NOT NULL,
    prompt TEXT NOT NULL,
    stars INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    wrong INTEGER NOT NULL DEFAULT 0,
    solved_at REAL,
    PRIMARY KEY (pupil_id, exercise)
);

CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    exercise TEXT NOT NULL,
    codes TEXT NOT NULL,
    position TEXT NOT NULL,
    made_at REAL NOT NULL
);

CREATE INDEX mistakes_by_pupil ON mistakes (pupil_id, exercise);
