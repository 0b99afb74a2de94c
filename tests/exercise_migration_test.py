"""Format versions, the migration data and the commands that find stored work. It needs no build."""

import unittest
import zipfile

from exercise.catalogue import all_exercises, select
from exercise.grading import stage_file
from exercise.migration.conversion import migrate_contents
from exercise.migration.definitions import format_module, parse_module
from exercise.migration.tokens import get_code
from exercise.migration.versions import add_marker, read_version
from exercise_test import RunnerTest, from_windows
from exercise_version_1 import EXERCISES, get_old_work_path, load_answers

RENAMED = select(["05/level"])[0]  # its file has another name in version 1
SAME_NAME = select(["04/translate"])[0]


def migrate_answer(exercise, source):
    migrated = migrate_contents(exercise, get_old_work_path(exercise).name, source.encode())
    return source if migrated is None else migrated.decode()


class MigrationData(unittest.TestCase):
    def test_all_version_1_exercises_are_covered(self):
        self.assertEqual(len(EXERCISES), 50)

    def test_parsing_preserves_the_code_of_every_answer(self):
        for exercise in EXERCISES:
            for source in [*load_answers(exercise).values(), exercise.variant("starter")]:
                self.assertEqual(get_code(format_module(parse_module(source))), get_code(source))

    def test_a_version_1_starter_becomes_the_current_starter(self):
        for exercise in EXERCISES:
            with self.subTest(exercise.name):
                migrated = migrate_answer(exercise, load_answers(exercise)["starter"])
                self.assertEqual(get_code(migrated), get_code(exercise.variant("starter")))

    def test_current_work_is_not_migrated_even_without_its_marker(self):
        for exercise in all_exercises():
            for name in ["starter", "solution", *exercise.wrong_answers()]:
                for source in (exercise.variant(name), add_marker(exercise.variant(name))):
                    migrated = migrate_contents(exercise, exercise.work_path.name, source.encode())
                    self.assertIsNone(migrated, f"{exercise.name} {name}")

    def test_line_endings_byte_order_mark_and_foreign_bytes_are_preserved(self):
        data = from_windows(load_answers(RENAMED)["solution"]).encode() + b"// \xe9\r\n"
        migrated = migrate_contents(RENAMED, "choose_level.glsl", data)
        self.assertTrue(migrated.startswith(b"\xef\xbb\xbf"))
        self.assertEqual(migrated.count(b"\n"), migrated.count(b"\r\n"))
        self.assertIn("// é 影".encode(), migrated)
        self.assertIn(b"// \xe9\r\n", migrated)


class StoredWork(RunnerTest):
    def save_version_1(self, directory, exercise, name="solution"):
        file = self.folder / directory / get_old_work_path(exercise)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(load_answers(exercise)[name].encode())
        return file

    def test_start_reset_and_pack_record_the_version(self):
        work = self.folder / "work" / RENAMED.work_path
        for action in ("start", "reset"):
            self.exercise(action, RENAMED.name)
            self.assertEqual(read_version(work.read_text()), 2)
            work.write_text(RENAMED.variant("solution"))
        self.exercise("pack")
        with zipfile.ZipFile(self.folder / "work/submission.zip") as archive:
            self.assertEqual(read_version(archive.read(RENAMED.work_path.as_posix()).decode()), 2)

    def test_commands_find_work_under_its_old_name(self):
        old = self.save_version_1("work", RENAMED)
        self.assertIn(f"* {RENAMED.name}", self.exercise("list"))
        self.assertIn("Hint 1", self.exercise("hint", RENAMED.name))
        self.assertIn("choose_level-before-reset", self.exercise("reset", RENAMED.name))
        self.assertFalse(old.exists())

    def test_work_is_migrated_once_and_every_original_is_retained(self):
        for exercise in (RENAMED, SAME_NAME):
            self.exercise("start", exercise.name)
            originals = set()
            for name in ("starter", "solution"):
                old = self.save_version_1("work", exercise, name)
                originals.add(old.read_bytes())
                self.assertIn("Migrated", self.exercise("pack", exercise.name))
                self.assertNotIn("Migrated", self.exercise("start", exercise.name))
            backups = old.parent.glob("*-version-1*")
            self.assertEqual({each.read_bytes() for each in backups}, originals)

    def test_an_old_file_never_replaces_edited_current_work(self):
        work = self.save("work", RENAMED, add_marker(RENAMED.variant("solution")))
        expected = work.read_bytes()
        old = self.save_version_1("work", RENAMED)
        self.assertIn(f"Ignored {old}", self.exercise("pack"))
        self.assertEqual(work.read_bytes(), expected)

    def test_a_newer_version_is_rejected(self):
        self.save("work", RENAMED, "// vsm-exercise-format: 3\n")
        self.assertIn("has format version 3", self.exercise("pack", code=2))

    def test_grading_migrates_a_copy_of_the_submission(self):
        old = self.save_version_1("directory", RENAMED)
        original = old.read_bytes()
        with zipfile.ZipFile(self.folder / "bare.zip", "w") as archive:
            archive.writestr(old.name, original)
            archive.writestr(RENAMED.work_path.name, add_marker(RENAMED.variant("starter")))
        for name in ("directory", "bare.zip"):
            work, report = self.folder / RENAMED.work_path.name, self.folder / "reports" / name
            self.assertIn("Migrated", stage_file(self.folder / name, RENAMED, work, report))
            self.assertEqual(read_version(work.read_text()), 2)
            reported = {each.read_bytes() for each in report.iterdir()}
            self.assertEqual(reported, {original, work.read_bytes()})
        self.assertEqual([each.read_bytes() for each in old.parent.iterdir()], [original])

    def test_grading_never_takes_the_file_of_another_exercise(self):
        # The starter of 13/twitch contains the solution of 10/march, under the same file name.
        self.save_version_1("class/ada", select(["13/twitch"])[0])
        self.exercise("grade", "class", "10/march", "--out", "out")
        self.assertIn("has no file", (self.folder / "out/students/ada/results.json").read_text())

    def test_a_handout_migrates_its_own_exercises_and_has_no_other_data(self):
        self.exercise("export", RENAMED.name, "--out", "handout")
        data = self.folder / "handout/exercises/migrations/version_1"
        files = sorted(each.name for each in data.rglob("*.*"))
        self.assertEqual(files, ["renames.json", "rules.json", "starter.txt"])
        self.save_version_1("work", RENAMED)
        output = self.exercise("pack", PYTHONPATH=str(self.folder / "handout/tools"))
        self.assertIn("Migrated", output)

    def test_no_starter_contains_a_solved_definition_of_the_same_handout(self):
        for exercise in EXERCISES:
            answers = load_answers(exercise)
            solved = {each.code for each in parse_module(answers["solution"]).definitions}
            solved -= {each.code for each in parse_module(answers["starter"]).definitions}
            for other in [each for each in EXERCISES if each.chapter == exercise.chapter]:
                for definition in parse_module(load_answers(other)["starter"]).definitions:
                    if definition.signature.kind == "function":
                        self.assertNotIn(definition.code, solved, other.name)
