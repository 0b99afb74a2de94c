"""Reads a frame dump. docs/porting.md specifies the format."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint32]

FORMAT_VERSION = 2

# Each format's component type and channel count.
FORMATS = {
    "buffer": ("<u4", 1),
    "r8_unorm": ("u1", 1),
    "r16_unorm": ("<u2", 1),
    "rg16_unorm": ("<u2", 2),
    "r32_uint": ("<u4", 1),
    "rg32_uint": ("<u4", 2),
    "r32_float": ("<u4", 1),
    "rgba32_float": ("<u4", 4),
}


class DumpError(Exception):
    """A dump is unreadable or incomplete. The message names the file and the cause."""


@dataclass(frozen=True)
class Pass:
    shader: str
    inputs: dict[str, str]  # resource name -> file name
    outputs: dict[str, str]


def check_version(manifest_path: Path, version: object) -> None:
    """Raises DumpError unless `version` is FORMAT_VERSION."""
    if version == FORMAT_VERSION:
        return
    message = f"{manifest_path} has version {version!r}; this tool reads version {FORMAT_VERSION}"
    if version == 1:
        message += (
            ". Dump the frame again: with ./run port dump for a reference, "
            "or in the format of docs/porting.md for a port"
        )
    raise DumpError(message)


class Dump:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.manifest_path = directory / "frame.json"
        try:
            manifest = json.loads(self.manifest_path.read_bytes())
            check_version(self.manifest_path, manifest["version"])
            self.files = dict(manifest["files"])
            self.passes = [
                Pass(each["shader"], dict(each.get("inputs", {})), dict(each.get("outputs", {})))
                for each in manifest["passes"]
            ]
        except KeyError as error:
            raise DumpError(f"{self.manifest_path} lacks the key {error}")
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise DumpError(f"cannot read {self.manifest_path}: {error}")

    def read_file(self, file_name: str) -> Words:
        """Returns a buffer's words, or a texture's components by row, column and channel."""
        try:
            description = self.files[file_name]
            component_type, channel_count = FORMATS[description["format"]]
            values = np.fromfile(self.directory / file_name, component_type).astype(np.uint32)
            if description["format"] == "buffer":
                return values
            width, height, layer_count = description["size"]
            return values.reshape(layer_count * height, width, channel_count)
        except KeyError as error:
            raise DumpError(f"{self.manifest_path} does not describe {file_name}: {error}")
        except (OSError, ValueError, TypeError) as error:
            raise DumpError(f"cannot read {self.directory / file_name}: {error}")


class Snapshot:
    """The latest version of every resource after one pass."""

    def __init__(self, dump: Dump, files: dict[str, str]) -> None:
        self.dump = dump
        self.files = files

    def __contains__(self, name: str) -> bool:
        return name in self.files

    def __getitem__(self, name: str) -> Words:
        if name not in self.files:
            raise DumpError(f"{self.dump.directory} has no {name}, which the comparison needs")
        return self.dump.read_file(self.files[name])


def build_snapshots(dump: Dump) -> list[Snapshot]:
    """Returns one snapshot for each pass of `dump`."""
    files: dict[str, str] = {}
    snapshots = []
    lights_own_dirty_list = False
    for each in dump.passes:
        # Local lights and clipmaps refill DirtyPageList in turn. The lights write only physical
        # page indices to it, so their versions have no virtual addresses to compare.
        if each.shader.endswith("/list_dirty_viewports.comp"):
            lights_own_dirty_list = True
        elif each.shader.endswith("/list_dirty_pages.comp"):
            lights_own_dirty_list = False
        bound_files = {**each.inputs, **each.outputs}
        if lights_own_dirty_list:
            bound_files.pop("DirtyPageList", None)
        files = {**files, **bound_files}
        snapshots.append(Snapshot(dump, files))
    return snapshots
