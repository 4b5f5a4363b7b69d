"""The tables. The file's `user_version` is how many of the migrations it has had.

To change the schema, append a script to `MIGRATIONS`. Never edit one that has been released.
"""

APPLICATION_ID = int.from_bytes(b"HYRA")

# An id is never used again, so an old page cannot act on a newcomer. Wording is JSON, by language.
_TABLES = """
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    invite TEXT NOT NULL UNIQUE,
    joinable INTEGER NOT NULL DEFAULT 1,
    asking INTEGER,
    revealed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    token_hash BLOB NOT NULL UNIQUE,
    answers INTEGER NOT NULL DEFAULT 0,
    tried INTEGER NOT NULL DEFAULT 0,
    first_right INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX students_of_class ON students (class_id);
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    problems TEXT NOT NULL,
    active INTEGER NOT NULL DEFAULT 1,
    UNIQUE (class_id, lesson, problems)
);
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    topic TEXT NOT NULL,
    source TEXT NOT NULL,
    version TEXT NOT NULL,
    title TEXT NOT NULL,
    wording TEXT NOT NULL,
    tried INTEGER NOT NULL DEFAULT 0,
    first_right INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class_id, topic, source, version)
);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    key TEXT NOT NULL,
    given TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('correct', 'helped', 'close', 'wrong')),
    mistake TEXT NOT NULL,
    first INTEGER NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (question_id, student_id, key)
);
CREATE INDEX answers_of_student ON answers (student_id);
"""

# The live view reads only these and the counters above, so old answers cost it nothing.
_TALLIES = """
CREATE TABLE progress (
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    topic TEXT NOT NULL,
    solved TEXT NOT NULL,
    PRIMARY KEY (student_id, topic)
) WITHOUT ROWID;
CREATE TABLE mistakes (
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    mistake TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (student_id, mistake)
) WITHOUT ROWID;
CREATE TRIGGER count_answer AFTER INSERT ON answers BEGIN
    UPDATE students SET answers = answers + 1, tried = tried + new.first,
        first_right = first_right + (new.first AND new.verdict = 'correct')
    WHERE id = new.student_id;
    UPDATE questions SET tried = tried + 1, first_right = first_right + (new.verdict = 'correct')
    WHERE id = new.question_id AND new.first;
    INSERT INTO progress
    SELECT new.student_id, topic,
        CASE WHEN new.verdict IN ('correct', 'helped') THEN ' ' || source ELSE '' END
    FROM questions WHERE id = new.question_id AND topic NOT LIKE 'room:%'
    ON CONFLICT (student_id, topic) DO UPDATE SET solved = solved || excluded.solved
    WHERE NOT instr(solved || ' ', excluded.solved || ' ');
    INSERT INTO mistakes SELECT new.student_id, new.mistake, 1 WHERE new.verdict = 'wrong'
    ON CONFLICT (student_id, mistake) DO UPDATE SET times = times + 1;
END;
CREATE TRIGGER uncount_answer AFTER DELETE ON answers WHEN old.first BEGIN
    UPDATE questions SET tried = tried - 1, first_right = first_right - (old.verdict = 'correct')
    WHERE id = old.question_id;
END;
"""

MIGRATIONS = [_TABLES + _TALLIES]
