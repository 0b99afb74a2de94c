"""The exercise runner, through its command line. The course must have been built."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as xml
import zipfile
from pathlib import Path

from exercise.catalogue import all_exercises, select
from exercise.migration.versions import add_marker

ROOT = Path(__file__).resolve().parent.parent
TRANSLATE = select(["04/translate"])[0]
SPLITS = select(["03/splits"])[0]


def from_windows(text):
    return f"\ufeff// é 影\n{text}".replace("\n", "\r\n")


class RunnerTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="vsm test ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def exercise(self, *arguments, code=0, **variables):
        env = {"VSM_BUILD": str(ROOT / "build"), **os.environ}
        env |= {"PYTHONPATH": str(ROOT / "tools"), **variables}
        env["VSM_WORK"] = str(self.folder / "work")
        command = [sys.executable, "-B", "-m", "exercise", *arguments]
        result = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def save(self, folder, exercise, text):
        file = self.folder / folder / exercise.work_path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        return file


class Students(RunnerTest):
    def test_every_variant_still_derives_from_the_source(self):
        for exercise in all_exercises():
            names = ["starter", "solution", *exercise.wrong_answers()]
            self.assertEqual(len({exercise.variant(name) for name in names}), len(names))

    def test_every_chapter_has_every_kind(self):
        kinds = {(exercise.chapter, exercise.kind) for exercise in all_exercises()}
        self.assertEqual(len(kinds), 3 * len(list(ROOT.glob("chapters/[0-9]*"))))

    def test_from_start_to_a_pass(self):
        self.exercise("start", "translate")
        self.assertIn("M missing", self.exercise("check", code=1))
        self.assertNotIn("Hint 2", self.exercise("hint", "translate"))
        self.assertIn("Hint 2", self.exercise("hint", "translate"))
        self.save("work", TRANSLATE, TRANSLATE.variant("solution"))
        self.assertIn("10 of 10", self.exercise("check", "04/translate"))

    def test_nothing_destroys_work(self):
        work = self.save("work", TRANSLATE, "first")
        self.exercise("start", "translate")
        self.exercise("pack")
        self.exercise("reset", "translate")
        work.write_text("second")
        self.exercise("reset", "translate")
        self.exercise("pack")
        kept = {file.read_text() for file in work.parent.glob("*.glsl")}
        self.assertEqual(kept, {"first", "second", add_marker(TRANSLATE.variant("starter"))})
        with zipfile.ZipFile(self.folder / "work/submission.zip") as archive:
            packed = archive.read(TRANSLATE.work_path.as_posix())
            self.assertEqual(packed.decode(), add_marker("first"))

    def test_a_compile_error_names_the_students_line(self):
        for exercise in (TRANSLATE, SPLITS):
            text = exercise.variant("solution") + "\nint nonsense = undeclared;\n"
            work = self.save("work", exercise, text)
            line = text.count("\n")
            self.assertIn(f"{work}:{line}", self.exercise("check", exercise.name, code=1))

    def test_an_unknown_name_is_refused(self):
        self.assertIn("./run exercise list", self.exercise("start", "nonsense", code=2))


class Instructors(RunnerTest):
    def test_grading_a_class(self):
        solution = SPLITS.variant("solution")
        head = "std::vector<double> ends;"
        self.save("class/ada", SPLITS, solution)
        self.save("class/Zoë Smith/my work", SPLITS, from_windows(solution))
        self.save("class/=1+1", SPLITS, solution.replace(head, head + "__builtin_trap();"))
        self.save("class/007", SPLITS, solution.replace(head, head + "for (;;) asm(\"\");"))
        self.save("class/part", SPLITS, SPLITS.variant("wrong_lambda_reversed"))
        (self.folder / "class/empty").mkdir()
        (self.folder / "class/broken.zip").write_text("no zip")
        with zipfile.ZipFile(self.folder / "class/zipped.zip", "w") as archive:
            archive.writestr("splits.cpp", solution)
        self.exercise("grade", "class", "03/splits", "--out", "out", VSM_TIME_LIMIT="3")

        with open(self.folder / "out/grades.csv", encoding="utf-8-sig") as table:
            scores = {row["student"]: int(row["score"]) for row in csv.DictReader(table)}
        nothing = dict.fromkeys(["'=1+1", "'007", "empty", "broken"], 0)
        self.assertEqual(scores, {"ada": 10, "Zoë Smith": 10, "zipped": 10, "part": 7, **nothing})
        hung = json.loads((self.folder / "out/students/007/results.json").read_text())["tests"][0]
        self.assertEqual(" ".join(hung), "name score max_score output status visibility")
        self.assertIn("Timed out", hung["output"])
        self.assertEqual(len(xml.parse(self.folder / "out/junit.xml").findall("testsuite")), 8)

    def test_a_shader_saved_on_windows_scores_the_same(self):
        self.save("work", TRANSLATE, from_windows(TRANSLATE.variant("solution")))
        self.assertIn("10 of 10", self.exercise("check"))

    def test_checks_in_a_handout_leave_the_work_on_other_exercises_alone(self):
        # Some checks put a stand-in where another exercise's file belongs.
        for chapter in ("1", "4"):
            self.exercise("export", chapter, "--out", chapter)
            texts = [(each, from_windows(each.variant("solution"))) for each in select([chapter])]
            files = {self.save("work", each, text): text for each, text in texts}
            self.exercise("check", chapter, PYTHONPATH=str(self.folder / chapter / "tools"))
            for file, text in files.items():
                self.assertEqual(file.read_bytes(), text.encode())

    def test_a_handout_stops_at_its_chapter_and_holds_no_solution(self):
        for chapter in sorted({exercise.chapter for exercise in all_exercises()}):
            out = self.folder / chapter
            self.exercise("export", chapter, "--out", str(out))
            self.assertEqual(max(each.name for each in out.glob("chapters/[0-9]*")), chapter)
            self.assertEqual(list(out.rglob("*.edit")), [])
            texts = [
                " ".join(file.read_text().split())
                for file in out.rglob("*")
                if file.suffix in (".md", ".cpp", ".hpp", ".glsl", ".comp", ".vert", ".frag")
                or file.name in ("starter.txt", "rules.json")
            ]
            for exercise in select([chapter]):
                # The solution's changed lines, each with the one before and after.
                lines = exercise.variant("solution").splitlines()
                starter = " ".join(exercise.variant("starter").split())
                runs = [" ".join(" ".join(lines[i : i + 3]).split()) for i in range(len(lines))]
                # Lines that other shaders or the framework have too, such as a pass's opening,
                # give nothing away.
                files = [*ROOT.glob("shaders/*/*"), *ROOT.glob("common/world/*.cpp")]
                others = [f for f in files if f != ROOT / exercise.file]
                known = " ".join([starter, *(" ".join(f.read_text().split()) for f in others)])
                secrets = [run for run in runs if run not in known and len(run) > 100]
                leaked = [run for run in secrets if any(run in text for text in texts)]
                self.assertEqual(leaked, [], exercise.name)
