import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from ppl_core.errors import InputError
from ppl_web.classroom.folder import data_folder
from ppl_web.classroom.store import file
from ppl_web.classroom.store.database import Database
from ppl_web.classroom.store.file import NAME, StoreError
from ppl_web.classroom.store.schema import MIGRATIONS
from ppl_web.commands import main
from tests.classroom.support import LESSON, School, rows, work_out
from tests.markup import text_of
from tests.serving import ROOT, running

FIRST_VERSION = Path(__file__).with_name("version_1.sql").read_text("utf-8")
SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"


def build(folder, script=FIRST_VERSION):
    with closing(sqlite3.connect(folder / NAME)) as connection:
        connection.executescript(script)


def backup(folder, copy):
    return CliRunner().invoke(main, ["backup", str(copy), "--data", str(folder)])


def test_the_default_folder_is_outside_the_package():
    assert data_folder(None).name == "hayra"
    assert not data_folder(None).is_relative_to(ROOT)


def test_a_database_of_the_first_version_opens_and_carries_on(make_client, tmp_path, school):
    build(tmp_path)
    old = School(make_client(data=tmp_path))
    assert old.rows(SCHEMA) == school.rows(SCHEMA)
    live = text_of(old.teacher.get("/teach/classes/1?lang=en"))
    assert all(each in live for each in ("مريم", "Forgot the root", "An old question?", "1 / 2"))
    student = old.visitor()
    student.post("/join/resume", data={"key": "first-version-token"})
    assert 'data-saved="yes"' in work_out(student, "7").text
    assert "سؤال قديم؟" in student.get("/join?lang=ar").text


def test_migrations_run_once_and_all_or_nothing(tmp_path, monkeypatch):
    build(tmp_path)
    later = [*MIGRATIONS, "ALTER TABLE classes ADD COLUMN term TEXT DEFAULT 'autumn'"]
    monkeypatch.setattr(file, "MIGRATIONS", [*later, "DROP TABLE nothing_of_the_kind"])
    before = rows(tmp_path, SCHEMA)
    with pytest.raises(StoreError):
        Database(tmp_path).open()
    assert (rows(tmp_path, SCHEMA), rows(tmp_path, "PRAGMA user_version")) == (before, [(1,)])
    monkeypatch.setattr(file, "MIGRATIONS", later)
    for _ in range(2):
        assert Database(tmp_path).read("SELECT code, term FROM classes") == [
            ("123456789", "autumn")
        ]


def newer(folder):
    build(folder, f"{FIRST_VERSION} PRAGMA user_version = 99; PRAGMA journal_mode = WAL;")


def foreign(folder):
    build(folder, "CREATE TABLE recipes (name)")


def not_a_database(folder):
    (folder / NAME).write_text("Dear diary. " * 500)


def cut_short(folder):
    build(folder)
    (folder / NAME).write_bytes((folder / NAME).read_bytes()[:20_000])


def overwritten(folder):
    build(folder)
    data = (folder / NAME).read_bytes()
    (folder / NAME).write_bytes(data[:-8192] + b"\xff" * 4096 + data[-4096:])


@pytest.mark.parametrize("spoil", [newer, foreign, not_a_database, cut_short, overwritten])
def test_a_newer_or_damaged_file_is_refused_and_left_untouched(make_client, tmp_path, spoil):
    spoil(tmp_path)
    before, client = (tmp_path / NAME).read_bytes(), make_client(data=tmp_path)
    cause = "newer Hayra" if spoil is newer else "is damaged"
    response = client.post("/join", data={"code": "123456789", "name": "Omar"})
    assert (response.status_code, cause in response.text) == (503, True)
    assert str(tmp_path) not in response.text
    client.set_cookie("hayra-student", "first-version-token")
    assert client.get(LESSON).status_code == 200
    assert 'data-saved="no"' in work_out(client, "7").text
    refused = backup(tmp_path, tmp_path / "copy")
    assert (refused.exit_code, cause in refused.output) == (1, True)
    assert (tmp_path / NAME).read_bytes() == before


def test_damage_anywhere_is_refused_in_words_or_harmless(tmp_path):
    build(tmp_path)
    sound, draw, outcomes = (tmp_path / NAME).read_bytes(), random.Random(1), set()
    for number in range(150):
        data, start = bytearray(sound), draw.randrange(draw.choice([100, 4096, len(sound)]))
        data[start : start + 8] = draw.randbytes(8)
        (folder := tmp_path / str(number)).mkdir()
        (folder / NAME).write_bytes(data)
        try:
            Database(folder).open().close()
        except StoreError as error:
            outcomes.add((error.code, (folder / NAME).read_bytes() == data))
    assert outcomes - {("store-newer", True)} == {("store-damaged", True)}


def test_the_server_says_why_the_classroom_is_off(tmp_path):
    newer(tmp_path)
    with running(tmp_path) as server:
        said = "".join(server.process.stdout.readline() for _ in range(3))
    assert "made by a newer Hayra" in said
    assert f"{tmp_path / NAME}: its schema is version 99" in said


def test_an_unwritable_folder_stops_only_the_classroom_and_only_while_it_lasts(
    make_client, tmp_path
):
    (tmp_path / "blocked").touch()
    client = make_client(data=tmp_path / "blocked" / "data")
    fields = {"code": "123456789", "name": "Omar"}
    assert "cannot write" in client.post("/join", data=fields).text
    assert client.get(LESSON).status_code == work_out(client, "7").status_code == 200
    (tmp_path / "blocked").unlink()
    assert "No class has this code" in client.post("/join", data=fields).text


def test_a_full_database_saves_nothing_and_says_so(school):
    student, writer = school.student(), school.room.database.open()
    writer.execute("PRAGMA max_page_count = 1")
    replies = [work_out(student, f"{number}.{'1' * 190}") for number in range(10, 50)]
    saved = sum('data-saved="yes"' in reply.text for reply in replies)
    assert (replies[-1].status_code, "لم تُحفظ إجابتك" in replies[-1].text) == (503, True)
    assert school.rows("SELECT answers, (SELECT count(*) FROM answers) FROM students") == [
        (saved,) * 2
    ]


def test_one_refusal_does_not_undo_the_writes_committed_with_it(tmp_path):
    database = Database(tmp_path)
    database.change("CREATE TABLE numbers (n)")

    def write(number):
        def work(connection):
            connection.execute("INSERT INTO numbers VALUES (?)", [number])
            if number % 5 == 0:
                raise InputError("room-closed")

        database.write(work)

    with ThreadPoolExecutor(30) as pool:
        outcomes = [pool.submit(write, number) for number in range(200)]
    assert [n for n, each in enumerate(outcomes) if each.exception()] == list(range(0, 200, 5))
    assert database.read("SELECT n FROM numbers ORDER BY n") == [(n,) for n in range(200) if n % 5]


def test_a_backup_made_in_mid_class_is_whole_and_can_be_restored(school, make_client, tmp_path):
    students = [school.student(f"S{number}") for number in range(4)]
    work_out(students[0], "987.654")
    with ThreadPoolExecutor(4) as pool:
        for student in students:
            pool.submit(lambda who: [work_out(who, f"{n}.25") for n in range(10, 50)], student)
        assert backup(school.folder, tmp_path / NAME).exit_code == 0
    assert [each.name for each in tmp_path.iterdir()] == [NAME]
    assert rows(tmp_path, "SELECT sum(answers) - (SELECT count(*) FROM answers) FROM students") == [
        (0,)
    ]
    assert "already exists" in backup(school.folder, tmp_path / NAME).output
    assert "There is no" in backup(tmp_path / "nowhere", tmp_path / "copy").output
    restored = make_client(data=tmp_path)
    restored.set_cookie("hayra-student", students[0].get_cookie("hayra-student").value)
    assert "987.654" in restored.get("/join?before=2").text
