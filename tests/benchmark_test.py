"""./run bench, on pictures so small that its times mean nothing."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from benchmark import plan, results

TINY = ["--size", "96x54", "--frames", "3", "--set", "pool.pages=128", "--set", "map.size=256"]


class Benchmark(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def bench(self, *arguments):
        command = [sys.executable, "-B", "-m", "benchmark", "--out", "out", *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def measured(self, *arguments):
        outcome = self.bench(*TINY, *arguments)
        self.assertEqual(outcome.returncode, 0, outcome.stderr)
        return results.load(self.folder / "out/results.json")

    def test_percentiles_are_by_rank(self):
        self.assertEqual(results.spread(range(200, 0, -1)), (100, 198))
        self.assertEqual(results.spread([7]), (7, 7))

    def test_each_regime_costs_what_it_should(self):
        runs = self.measured("--scene", "minimal", "--technique", "3", "16", "--frames", "8")
        self.assertEqual(len(runs), 2 * len(plan.REGIMES) - 1)  # cascades have no cache to lose
        ours = {run.regime: run for run in runs if run.technique == "16"}
        self.assertEqual(ours["still"].figures["pages_drawn"][1], 0)
        uncached, turning = ours["no_cache"], ours["sun"]
        self.assertEqual(uncached.median("pages_drawn"), uncached.median("pages_requested"))
        self.assertGreater(turning.median("pages_deferred"), 0)
        self.assertLess(turning.median("pages_drawn"), turning.median("pages_requested") / 4)
        self.assertGreater(
            ours["cuts"].figures["pages_drawn"][1], ours["cuts"].median("pages_drawn")
        )
        self.assertEqual(ours["movers"].instances, ours["still"].instances + 1000)
        self.assertIn("cull", ours["walking"].passes)

        report = (self.folder / "out/report.md").read_text(encoding="utf-8")
        self.assertIn("| movers | 16 |", report)
        self.assertIn("walking", (self.folder / "out/chart1.svg").read_text(encoding="utf-8"))
        self.assertEqual(self.bench("--report", "out/results.json").returncode, 0)
        self.assertEqual((self.folder / "out/report.md").read_text(encoding="utf-8"), report)

    def test_a_sweep_spans_a_factor_of_ten_or_more(self):
        runs = self.measured("--sweep", "instances", "--small", "--technique", "16")
        self.assertGreaterEqual(runs[-1].instances, 10 * runs[0].instances)

    def test_a_model_file_is_measured_and_its_name_stays_text(self):
        name = "<b>a|$b$*.obj"
        (self.folder / name).write_text("v 0 0 0\nv 1 0 0\nv 0 0 -1\nf 1 2 3\n", encoding="utf-8")
        runs = self.measured(
            "--scene", name, "--regime", "still", "--technique", "1", "--sun", "-1,2,0"
        )
        self.assertEqual([(run.scene, run.triangles) for run in runs], [(name, 1)])
        self.assertNotIn("<b>", (self.folder / "out/report.md").read_text(encoding="utf-8"))

    def test_a_mistake_is_named_and_loses_no_results(self):
        (self.folder / "out").mkdir()
        (self.folder / "out/results.json").write_text(json.dumps([]), encoding="utf-8")
        for arguments, named in [
            (["--technique", "99"], "'99'"),
            (["--scene", "minimul"], "minimal"),
            (["--set", "smrt.ray=1"], "smrt.rays"),
            (["--size", "big"], "--size"),
        ]:
            outcome = self.bench(*arguments)
            self.assertEqual(outcome.returncode, 2, arguments)
            self.assertIn(named, outcome.stderr)
        self.assertEqual(results.load(self.folder / "out/results.json"), [])
