"""Tests ./run port: the dump's contents, and its comparison by virtual address."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint32]

METADATA_WORDS, METADATA_TABLE_INDEX_WORD = 10, 7
FIRST_REQUEST_OWNER_WORD = 4
FIRST_LIGHT_ENTRY = 4 * 17 * 128 * 128
HZB_WORDS = 682


def run_port(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", "-m", "port", *map(str, arguments)]
    environment = {**os.environ, "EGL_LOG_LEVEL": "fatal"}
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def swap_adjacent_blocks(block_words: int) -> Callable[[Words], Words]:
    """Returns a function that swaps blocks 2n and 2n + 1, of `block_words` words each."""
    return lambda words: words.reshape(-1, 2, block_words)[:, ::-1]


def find_first_difference(report: str) -> str:
    return next(line for line in report.splitlines() if "DIFFERS" in line)


class DumpTestCase(unittest.TestCase):
    """Dumps one frame with `dump_options`, and gives each test a copy to modify."""

    dump_options: tuple[str, ...] = ()
    reference: Path
    manifest: dict[str, Any]

    @classmethod
    def setUpClass(cls) -> None:
        cls.reference = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        result = run_port("dump", 16, cls.reference, "--size", "64x36", *cls.dump_options)
        assert result.returncode == 0, result.stderr
        cls.manifest = json.loads((cls.reference / "frame.json").read_text())

    def setUp(self) -> None:
        self.copy = Path(self.enterContext(tempfile.TemporaryDirectory())) / "copy"
        shutil.copytree(self.reference, self.copy)

    def edit_resource(self, name: str, transform: Callable[[Words], Words]) -> None:
        paths = list(self.copy.glob(f"*_{name}.bin"))
        self.assertTrue(paths, f"the dump has no resource {name}")
        for path in paths:
            np.ascontiguousarray(transform(np.fromfile(path, "<u4"))).tofile(path)

    def compare_copy(self) -> subprocess.CompletedProcess[str]:
        return run_port("compare", self.reference, self.copy)


class SunDumpTest(DumpTestCase):
    def test_every_pass_names_files_that_exist(self) -> None:
        shaders = [each["shader"] for each in self.manifest["passes"]]
        self.assertIn("15_compute_raster/find_receivers.comp", shaders)
        for each in self.manifest["passes"]:
            for file_name in [*each["inputs"].values(), *each["outputs"].values()]:
                self.assertIn(file_name, self.manifest["files"])
                self.assertTrue((self.reference / file_name).exists())

    def test_every_pass_has_fully_expanded_sources(self) -> None:
        for each in self.manifest["passes"]:
            with self.subTest(shader=each["shader"]):
                self.assertIn(each["shader"], each["sources"])
                for file_name in each["sources"].values():
                    source = (self.reference / file_name).read_text(encoding="utf-8")
                    self.assertTrue(source.startswith("#version"), file_name)
                    self.assertIn("void main(", source)
                    self.assertNotRegex(source, r"(?m)^\s*#\s*include")

    def test_physical_page_indices_may_differ(self) -> None:
        self.edit_resource("PageTable", lambda words: words ^ (words != 0).astype("<u4"))
        self.edit_resource("PageMetadata", swap_adjacent_blocks(METADATA_WORDS))
        self.edit_resource("pool", swap_adjacent_blocks(128))
        self.edit_resource("staticPool", swap_adjacent_blocks(128))
        self.edit_resource("Hzb", swap_adjacent_blocks(HZB_WORDS))
        result = self.compare_copy()
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertIn("same    pool after the end", result.stdout)
        self.assertIn("same    PageMetadata after the end", result.stdout)

    def test_texels_in_the_wrong_page_are_reported(self) -> None:
        self.edit_resource("pool", swap_adjacent_blocks(128))
        result = self.compare_copy()
        self.assertEqual(result.returncode, 1)
        self.assertIn("DIFFERS pool after the end", result.stdout)
        self.assertIn("same    PageTable after the end", result.stdout)

    def test_the_first_differing_pass_is_reported(self) -> None:
        self.edit_resource("Requests", np.zeros_like)
        self.assertEqual(
            find_first_difference(self.compare_copy().stdout),
            "DIFFERS Requests after 15_compute_raster/request_pages.comp",
        )

    def test_a_request_with_the_wrong_owner_is_reported(self) -> None:
        def set_first_owner(words: Words) -> Words:
            words[FIRST_REQUEST_OWNER_WORD] = 60
            return words

        self.edit_resource("RequestList", set_first_owner)
        report = self.compare_copy().stdout
        self.assertEqual(
            find_first_difference(report),
            "DIFFERS RequestList after 15_compute_raster/request_pages.comp",
        )
        self.assertRegex(report, r"map 60 page \(\d+, \d+\) is unexpected")

    def test_a_wrong_table_index_in_the_metadata_is_reported(self) -> None:
        def increment_table_indices(words: Words) -> Words:
            words[METADATA_TABLE_INDEX_WORD::METADATA_WORDS] += 1
            return words

        self.edit_resource("PageMetadata", increment_table_indices)
        self.assertEqual(
            find_first_difference(self.compare_copy().stdout),
            "DIFFERS PageMetadata after 15_compute_raster/allocate_pages.comp",
        )

    def test_other_format_versions_are_rejected(self) -> None:
        for version, expected_message in ((1, "Dump the frame again"), (3, "reads version 2")):
            with self.subTest(version=version):
                manifest = {**self.manifest, "version": version}
                (self.copy / "frame.json").write_text(json.dumps(manifest))
                result = self.compare_copy()
                self.assertEqual(result.returncode, 2)
                self.assertIn(f"has version {version}", result.stderr)
                self.assertIn(expected_message, result.stderr)

    def test_an_unreadable_file_is_reported(self) -> None:
        self.edit_resource("pool", lambda words: words[:100])
        self.assertRegex(self.compare_copy().stderr, r"^error: cannot read .*_pool\.bin")
        (self.copy / "frame.json").write_text("{")
        self.assertRegex(self.compare_copy().stderr, r"^error: cannot read .*frame\.json")

    def test_a_non_empty_output_directory_is_rejected(self) -> None:
        result = run_port("dump", 16, self.copy)
        self.assertEqual(result.returncode, 1)
        self.assertIn("is in use", result.stderr)


class LocalLightDumpTest(DumpTestCase):
    dump_options = ("--scene", "night_market", "--set", "scene.lights=6")

    def test_undefined_texels_are_ignored(self) -> None:
        # llvmpipe zeroes a new texture, and 0 is not an encoded depth that any pass writes.
        for name in ("pool", "staticPool"):
            self.edit_resource(name, lambda words: np.where(words == 0, np.uint32(1 << 31), words))
        result = self.compare_copy()
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_wrong_texels_in_a_tile_are_reported(self) -> None:
        self.edit_resource("pool", np.zeros_like)
        self.assertRegex(self.compare_copy().stdout, r"light \d+ face \d tile differs")

    def test_missing_light_pages_are_reported(self) -> None:
        def clear_light_entries(words: Words) -> Words:
            words[FIRST_LIGHT_ENTRY:] = 0
            return words

        self.edit_resource("PageTable", clear_light_entries)
        result = self.compare_copy()
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stdout, r"(atlas page|light) \d+.* is missing")
        self.assertIn("same    DirtyPageList after the end", result.stdout)
        self.assertIn("same    lightMasks after the end", result.stdout)
