"""Version 1 answers keep their result under `./run exercise check`. The course must be built.

Each exercise is one test, so `-k 04_translate` selects one and `-k test_04` a chapter.
"""

import shutil

from exercise_test import RunnerTest
from exercise_version_1 import EXERCISES, get_old_work_path, load_answers


class Version1Answers(RunnerTest):
    def check_answer(self, exercise, name, source):
        shutil.rmtree(self.folder / "work", ignore_errors=True)
        file = self.folder / "work" / get_old_work_path(exercise)
        file.parent.mkdir(parents=True)
        file.write_bytes(source.encode())
        # The exit code is 0 only for full marks.
        code = 0 if name.startswith("solution") else 1
        output = self.exercise("check", exercise.name, code=code)
        self.assertRegex(output, r"\d+ of \d+ points")
        self.assertNotRegex(output, r"(?i):\d+\b.*\berror\b", "the migrated file must compile")
        self.assertIn(source.encode(), [each.read_bytes() for each in file.parent.glob("*.*")])


def make_test(exercise):
    def test(self):
        for name, source in load_answers(exercise).items():
            with self.subTest(name):
                self.check_answer(exercise, name, source)

    return test


for each in EXERCISES:
    setattr(Version1Answers, f"test_{each.name.replace('/', '_')}", make_test(each))
