"""The three-way merge that migrates a student's file, on small sources. It needs no build."""

import tempfile
import unittest
from pathlib import Path

from exercise.migration.conversion import migrate_source
from exercise.migration.includes import IncludeResolver
from exercise.migration.rules import Glue, Rewrite, Rules
from exercise.migration.tokens import get_code

BASE = """// Old header.
#include "old.glsl"
uniform uint limit;
uint entryOf(uint page) { return page; }
// Old comment.
uint solve(uint page) { return 0u; }
void main() { solve(entryOf(limit)); }
"""
STARTER = """// New header.
#include "new.glsl"
uniform uint limit;
const uint kStride = 2u;
uint loadEntry(uint page) { return page * kStride; }
// New comment.
uint solve(uint page) { return 0u; }
void run() { solve(loadEntry(limit)); }
"""
IDENTIFIERS = {"entryOf": "loadEntry", "main": "run", "count(": "add", "mine": "itemCount"}
HEADERS = {"new.glsl": "uint getSize(uint a) { return a; }", "extra.glsl": "uint extra;"}


def replace_body(body, definitions=""):
    return BASE.replace("return 0u;", body).replace("// Old comment.", definitions)


class MergeTest(unittest.TestCase):
    def migrate(self, source, base=BASE, starter=STARTER, **extra_rules):
        rules = Rules("old.comp", base, IDENTIFIERS, {"old.glsl": "new.glsl"}, **extra_rules)
        with tempfile.TemporaryDirectory() as directory:
            for name, text in HEADERS.items():
                Path(directory, name).write_text(text)
            return migrate_source(source, starter, rules, IncludeResolver([Path(directory)]))

    def assert_order(self, source, *fragments):
        indices = [source.index(fragment) for fragment in fragments]
        self.assertEqual(indices, sorted(indices), source)

    def test_an_unchanged_file_becomes_the_current_starter(self):
        self.assertEqual(self.migrate(BASE), STARTER)
        self.assertEqual(self.migrate(BASE.replace("{ ", "{\n\t")), STARTER)

    def test_a_changed_function_is_renamed_and_replaces_the_starters(self):
        migrated = self.migrate(replace_body("return entryOf(page); /* entryOf { */"))
        expected = STARTER.replace("return 0u;", "return loadEntry(page); /* entryOf { */")
        self.assertEqual(migrated, expected)

    def test_a_call_rename_skips_variables(self):
        migrated = self.migrate(replace_body("uint count = 1u; count (count);"))
        self.assertIn("uint count = 1u; add (count);", migrated)

    def test_comments_on_unchanged_and_obsolete_definitions_are_retained(self):
        base = BASE + "uint obsolete;\n"
        source = "// First.\n" + base.replace("return page;", "/* Second. */ return page;")
        migrated = self.migrate(source.replace("obsolete;", "obsolete; // Third."), base)
        self.assert_order(migrated, "// First.", "/* Second. */", "loadEntry", "// Third.")
        self.assertEqual(get_code(migrated), get_code(STARTER))

    def test_added_definitions_precede_their_users(self):
        added = ['#include "extra.glsl"', "#define TWO 2", "struct Pair { uint a, b; };"]
        added += ["const uint kA[2] = {1, 2}, kB = 3;", "// Helper.\nuint help() { return kB; }"]
        migrated = self.migrate(replace_body("return help();", "\n".join(added)))
        self.assert_order(migrated, *added, "return help();")

    def test_reordered_functions_are_sorted_by_dependency(self):
        lines = BASE.replace("return page;", "return solve(page);").splitlines()
        lines[3], lines[5] = lines[5], lines[3]
        self.assert_order(self.migrate("\n".join(lines)), "uint solve", "uint loadEntry")

    def test_overloads_and_prototypes_are_distinct_definitions(self):
        source = replace_body("return solve(page, 1u);", "uint solve(uint a, uint b);")
        migrated = self.migrate(source + "uint solve(uint a, uint b) { return b; }")
        self.assert_order(migrated, "uint b);", "solve(page, 1u)", "{ return b; }")

    def test_a_local_variable_does_not_shadow_a_new_name(self):
        source = replace_body("uint a = 1u, loadEntry = entryOf(a); return loadEntry;")
        self.assertIn("loadEntry_v1 = loadEntry(a); return loadEntry_v1;", self.migrate(source))

    def test_two_local_variables_stay_distinct(self):
        migrated = self.migrate(replace_body("uint mine = 1u; uint itemCount = mine;"))
        self.assertIn("uint mine_v1 = 1u; uint itemCount_v1 = mine_v1;", migrated)

    def test_added_definitions_do_not_redefine_new_ones(self):
        added = "const uint kStride = 9u;\nuint getSize(uint b) { return kStride; }"
        migrated = self.migrate(replace_body("return getSize(page);", added))
        self.assert_order(migrated, "kStride = 2u", "kStride_v1 = 9u", "return getSize_v1(page);")

    def test_a_deletion_applies_unless_the_starter_needs_the_definition(self):
        source = BASE.replace("uniform uint limit;", "").replace("entryOf(limit)", "1u")
        self.assertNotIn("limit", self.migrate(source))
        starter = STARTER.replace("page * kStride", "page * limit")
        self.assertIn("uniform uint limit;", self.migrate(source, starter=starter))

    def test_a_redeclaration_replaces_the_starters_declaration(self):
        migrated = self.migrate(BASE.replace("uniform uint limit;", "#define limit 4u"))
        self.assertNotIn("uniform", migrated)
        self.assert_order(migrated, "#define limit", "loadEntry(limit)")

    def test_a_conditional_region_is_one_definition(self):
        function = "uint solve(uint page) { return 0u; }"
        region = f"#if 0\n{function}\n#else\n{function.replace('0u', '1u')}\n#endif"
        migrated = self.migrate(BASE.replace(function, region))
        self.assert_order(migrated, region, "void run")
        self.assertEqual(migrated.count("uint solve"), 2)

    def test_obsolete_definitions_are_retained_only_if_used(self):
        obsolete = '#include "extra.glsl"\nuint used() { return extra; }\nuint unused;'
        source = replace_body("return used();", obsolete)
        migrated = self.migrate(source, replace_body("return 0u;", obsolete))
        self.assert_order(migrated, "extra.glsl", "uint used()", "return used();")
        self.assertNotIn("unused", migrated)

    def test_an_unparsable_or_unrelated_file_is_only_renamed(self):
        for source in (replace_body("{ return 1u;"), BASE + "}", BASE + "#if 1", "uint a;", ""):
            expected = source.replace("entryOf", "loadEntry").replace("main", "run")
            self.assertEqual(self.migrate(source), expected.replace("old.glsl", "new.glsl"))

    def test_a_rewrite_adds_a_parameter(self):
        starter = STARTER.replace("solve(uint page)", "solve(uint page, uint size)")
        rewrites = [Rewrite(r"(\(uint \w+)\)", r"\1, uint size)", within="solve")]
        source = replace_body("uint size = 1u; return size;")
        migrated = self.migrate(source, starter=starter, rewrites=rewrites)
        self.assertIn("solve(uint page, uint size) { uint size_v1 = 1u;", migrated)
        self.assertIn("loadEntry(uint page) {", migrated)

    def test_glue_is_added_only_if_the_students_code_matches(self):
        glue = [Glue(['#include "extra.glsl"', "uint adapt() { return loadEntry(0u); }"], "adapt")]
        migrated = self.migrate(replace_body("return adapt();"), glue=glue)
        self.assert_order(migrated, "extra.glsl", "uint loadEntry", "uint adapt", "return adapt")
        self.assertNotIn("adapt", self.migrate(replace_body("return 1u;"), glue=glue))

    def test_glue_can_adapt_a_function_with_the_old_signature(self):
        starter = STARTER.replace("solve(uint page)", "solve(uint page, uint size)")
        adapter = "uint solve(uint page, uint size) { return solve(page); }"
        migrated = self.migrate(replace_body("return 1u;"), starter=starter, glue=[Glue([adapter])])
        self.assert_order(migrated, "solve(uint page) { return 1u; }", adapter, "void run")

    def test_a_remove_rule_drops_a_changed_definition(self):
        base = "layout(local_size_x = 64) in;\n" + BASE
        self.assertEqual(self.migrate(base.replace("64", "32"), base, remove=["layout"]), STARTER)

    def test_cpp_namespaces_classes_and_constructors(self):
        base = """#include <vector>
namespace vsm {
namespace {
class Host : public Base { int get() { return 1; } };
}
A::A(int b) : b_{b}, c_{1'000} { f('}'); }
int A::solve() const { return 0; }
}
"""
        starter = base.replace("return 1;", "return 2;").replace("b_{b}", "b_{b + 1}")

        def edit(source):
            helper = "namespace { template <class T> T help(T a) { return a; } }\nint A::"
            return source.replace("int A::", helper).replace("return 0;", "return help(3);")

        migrated = self.migrate(edit(base), base, starter)
        self.assertEqual(get_code(migrated), get_code(edit(starter)))
