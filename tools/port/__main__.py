"""For a port to another engine or API: dumps a frame's passes, and compares two dumps."""

import argparse
import subprocess
import sys
from pathlib import Path

from pages import ROOT, Command

from port.comparing import compare_dumps, find_missing_resources
from port.dump import Dump, DumpError

SMALL_FRAME = "--headless --scene minimal --size 160x90"


def dump_frame(chapter: str, output_directory: Path, options: list[str]) -> int:
    """Runs `chapter` with --dump. `options` come last, so they override the defaults."""
    pool_option = " --set pool.pages=192" if int(chapter) >= 4 else ""
    bindless_option = " --set gl.bindless=false" if int(chapter) >= 9 else ""
    command = Command(f"./run {chapter} {SMALL_FRAME}{pool_option}{bindless_option}")
    arguments = command.arguments(ROOT / "build" / "bin")
    exit_code = subprocess.run([*arguments, "--dump", str(output_directory), *options]).returncode
    if exit_code == 0:
        print(f"{len(Dump(output_directory).passes)} passes are in {output_directory}")
    return exit_code


def print_comparison(reference: Path, port: Path) -> int:
    compared_count = differing_count = 0
    for pass_name, name, differences in compare_dumps(Dump(reference), Dump(port)):
        compared_count += 1
        differing_count += bool(differences)
        print(f"{'DIFFERS' if differences else 'same   '} {name} after {pass_name}")
        for line in differences[:3]:
            print(f"          {line}")
        if len(differences) > 3:
            print(f"          and {len(differences) - 3} more")
    if compared_count == 0:
        raise DumpError("the two dumps share no resource that can be compared")
    if missing_names := find_missing_resources(Dump(reference), Dump(port)):
        print(f"Not in {port}, and so not compared: {', '.join(missing_names)}")
    print(f"{differing_count} of {compared_count} differ")
    return 1 if differing_count else 0


def main() -> int:
    chapters = [each.name[:2] for each in sorted(ROOT.glob("chapters/[0-9]*"))]
    parser = argparse.ArgumentParser(prog="./run port", description=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)
    dump_parser = actions.add_parser("dump", help="dump one frame of a small scene")
    dump_parser.add_argument("chapter", type=lambda text: text[:2].zfill(2), choices=chapters)
    dump_parser.add_argument("output_directory", type=Path, help="must be new or empty")
    dump_parser.add_argument("options", nargs=argparse.REMAINDER, help="any option of the chapter")
    compare_parser = actions.add_parser("compare", help="compare two dumps by virtual address")
    compare_parser.add_argument("reference", type=Path)
    compare_parser.add_argument("port", type=Path)
    arguments = parser.parse_args()
    try:
        if arguments.action == "dump":
            return dump_frame(arguments.chapter, arguments.output_directory, arguments.options)
        return print_comparison(arguments.reference, arguments.port)
    except DumpError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
