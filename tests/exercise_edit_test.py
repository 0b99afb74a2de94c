"""The directives of .edit files, which must not depend on the wording of the source's comments."""

import re
import unittest

from exercise.catalogue import all_exercises, apply_edits
from exercise.migration.tokens import get_code
from pages import ROOT, read

SOURCE = """// Header.
int a;

// One.
// Two.
int f() {
  // Why.
  g();  // How.
  h();
}
"""


class EditTest(unittest.TestCase):
    def assert_edit(self, edits, old, new):
        self.assertEqual(apply_edits(SOURCE, edits, ROOT), SOURCE.replace(old, new))

    def test_find_ignores_comments(self):
        self.assert_edit("@@ find\ng(); h();\n@@ replace\nk();\n", "g();  // How.\n  h();", "k();")

    def test_a_comment_in_find_matches_any_wording(self):
        edits = "@@ find\n// Above.\ng(); // Beside.\n@@ replace\nk();\n"
        self.assert_edit(edits, "// Why.\n  g();  // How.", "k();")

    def test_find_may_quote_a_comment(self):
        self.assert_edit("@@ find\n// Two.\n@@ replace\n// Three.\n", "Two", "Three")

    def test_comment_header_and_insert(self):
        self.assert_edit("@@ comment f\n// New.\n", "// One.\n// Two.", "// New.")
        self.assert_edit("@@ header\n// New.\n", "Header", "New")
        self.assert_edit("@@ insert f\nint b;\n", "// One.", "int b;\n\n// One.")

    def test_every_edit_survives_the_rewording_of_all_comments(self):
        for exercise in all_exercises():
            reworded = re.sub(r"//.*", "// Reworded.", read(ROOT / exercise.file))
            for file in exercise.folder.glob("*.edit"):
                with self.subTest(f"{exercise.name} {file.name}"):
                    edited = apply_edits(reworded, read(file), file)
                    self.assertEqual(get_code(edited), get_code(exercise.variant(file.stem)))
