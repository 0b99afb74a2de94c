"""Puts a student's file in place of the reference's, without touching either."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from pages import ROOT, read

from exercise.catalogue import Exercise, Refusal, all_exercises

BUILD = Path(os.environ.get("VSM_BUILD", ROOT / "build"))
WORK = Path(os.environ.get("VSM_WORK", ROOT / "work"))
TIME_LIMIT_SECONDS = int(os.environ.get("VSM_TIME_LIMIT", 30))
COMPILE_LIMIT_SECONDS = 120


class Broken(Exception):
    """The student's code did not build, crashed or never finished."""


def run_limited(
    command: list[str], folder: Path, seconds: int, env: dict[str, str], text: str = ""
) -> str:
    """Returns what it printed. Output goes through files, so that a flood costs no memory."""
    with open(folder / "out.txt", "w+b") as out, open(folder / "err.txt", "w+b") as err:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, "EGL_LOG_LEVEL": "fatal", **env},
            stdin=subprocess.PIPE,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
        try:
            child.communicate(text.encode(), seconds)
        except BaseException as interruption:
            if sys.platform == "win32":
                child.kill()
            else:
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
            if isinstance(interruption, subprocess.TimeoutExpired):
                raise Broken(f"Timed out after {seconds} s. Is there a loop that never ends?")
            raise
        out.seek(0)
        err.seek(0)
        if child.returncode < 0:
            raise Broken(f"The program crashed: {signal.strsignal(-child.returncode)}.")
        if child.returncode >= 0xC0000000:  # how Windows reports it
            raise Broken(f"The program crashed with code {child.returncode:#x}.")
        if child.returncode != 0:
            said = err.read(4000) or out.read(4000)  # MSVC's errors go to its standard output
            raise Broken(said.decode(errors="replace").strip() or "The program failed.")
        return out.read(1 << 22).decode(errors="replace")


def build_reference(exercises: list[Exercise]) -> None:
    if "VSM_BUILD" in os.environ:
        return  # whoever names a build has made it
    targets = ["vsm_probe", *{exercise.chapter for exercise in exercises}]
    command = ["cmake", "--build", str(BUILD), "--target", *targets]
    first_time = not all(shutil.which(target, path=BUILD / "bin") for target in targets)
    if subprocess.run(command, stdout=None if first_time else subprocess.DEVNULL).returncode != 0:
        raise Refusal("the course itself does not build; run ./run 1 to see why")


def overrides(exercise: Exercise, work: Path) -> dict[str, Path]:
    """By the file that each replaces. A hand-out has no reference for its other exercises either,
    so there the student's work on those stands in."""
    others = all_exercises() if (ROOT / ".handout").exists() else []
    started = {each.file: WORK / each.work_path for each in others}
    return {**{file: path for file, path in started.items() if path.exists()}, exercise.file: work}


def shaders_with(exercise: Exercise, work: Path, folder: Path) -> Path:
    """A copy of shaders/ with the exercise's own test shaders, and the student's."""
    shaders = folder / "shaders"
    shutil.copytree(ROOT / "shaders", shaders)
    for extra in [*exercise.folder.glob("*.comp"), *exercise.folder.glob("*.glsl")]:
        shutil.copy(extra, shaders)
    refresh_shaders(exercise, work, folder)
    return shaders


def refresh_shaders(exercise: Exercise, work: Path, folder: Path) -> None:
    for file, path in overrides(exercise, work).items():
        if file.startswith("shaders/") and path.read_bytes() != (folder / file).read_bytes():
            shutil.copyfile(path, folder / file)


def words_of(command: str) -> list[str]:
    return shlex.split(command.replace("\\", "/") if sys.platform == "win32" else command)


def compiler_for(reference: str) -> list[str]:
    """The compiler, and the flags with which it compiles a file of the reference source."""
    entries = json.loads(read(BUILD / "compile_commands.json"))
    for entry in entries:
        if Path(entry["file"]).as_posix().endswith(reference):
            words = words_of(entry["command"])
            end = next(i for i, word in enumerate(words) if word == "-o" or word.startswith("/Fo"))
            return [word for word in words[:end] if word not in ("-Werror", "/WX", "/showIncludes")]
    raise Refusal(f"the build does not compile {reference}; check the exercise's file")


def is_msvc(compiler: list[str]) -> bool:
    return Path(compiler[0]).stem.lower() == "cl"


def compile_like(reference: str, source: Path, output: Path) -> None:
    compiler = compiler_for(reference)
    flags = [f"/Fo{output}"] if is_msvc(compiler) else ["-O0", "-fmax-errors=3", "-o", str(output)]
    command = [*compiler, *flags, "-c", str(source.resolve())]
    run_limited(command, output.parent, COMPILE_LIMIT_SECONDS, {})


def link_with(exercise: Exercise, objects: list[Path], output: Path, keep_main: bool) -> None:
    """The linker takes nothing from a library that `objects` have already defined."""
    # The chapter's own link, from Ninja's rules: its main object, its flags and its libraries.
    rules = read(BUILD / "build.ninja")
    rule = re.search(
        rf"^build bin.{exercise.chapter}(?:\.exe)?: \S+ (\S+).*\n((?: .*\n)+)", rules, re.M
    )
    if not rule:
        raise Refusal(
            "exercises need a build made with Ninja; delete the build folder and try again"
        )
    values = " ".join(re.findall(r"^  (?:FLAGS|LINK_LIBRARIES) = (.*)$", rule[2], re.M))
    words = words_of(re.sub(r"\$(.)", r"\1", f"{rule[1] if keep_main else ''} {values}"))
    inputs = [str(BUILD / word) if (BUILD / word).is_file() else word for word in words]
    compiler = compiler_for(exercise.file)[:1]
    flags = [f"/Fe{output}.exe"] if is_msvc(compiler) else ["-o", str(output)]
    if exercise.driver_replaces and not keep_main:
        # The driver redefines only part of that file. The linker keeps the first definition.
        is_cl = is_msvc(compiler)
        flags += ["/link", "/FORCE:MULTIPLE"] if is_cl else ["-Wl,--allow-multiple-definition"]
    command = [*compiler, *map(str, objects), *inputs, *flags]
    run_limited(command, output.parent, COMPILE_LIMIT_SECONDS, {})


def program_with(exercise: Exercise, work: Path, folder: Path, driver: bool = False) -> Path:
    """The chapter's program, or the exercise's driver, with the student's C++ if there is any."""
    files = overrides(exercise, work)
    sources = {file: path for file, path in files.items() if file.endswith(".cpp")}
    if not sources:
        return BUILD / "bin" / exercise.chapter
    objects = [folder / f"work{number}.obj" for number in range(len(sources))]
    for (file, source), output in zip(sources.items(), objects):
        if not output.exists():
            compile_like(file, source, output)
    program = folder / ("driver" if driver else exercise.chapter)
    if not shutil.which(program.name, path=folder):
        if driver:
            objects.append(folder / "driver.obj")
            compile_like(exercise.file, exercise.folder / "driver.cpp", objects[-1])
        link_with(exercise, objects, program, keep_main=not driver)
    return program
