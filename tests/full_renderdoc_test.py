"""Captures a frame of chapter 16 with RenderDoc, and replays it."""

import importlib.util
import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

PROGRAM = Path(__file__).resolve().parent.parent / "build/bin/16_complete_vsm"
SHOT = (
    "--scene night_market --set scene.lights=4 --size 160x90 --view visibility "
    "--set pool.pages=256 --set cache.enabled=false"
)
# llvmpipe then claims bindless textures that it lacks, so a frame that used them would fail.
CLAIMING_BINDLESS = {**os.environ, "MESA_EXTENSION_OVERRIDE": "+GL_ARB_bindless_texture"}


def capture_and_replay(folder, path):
    """It needs a display, and so runs in a process of its own."""
    import renderdoc as rd

    rd.InitialiseReplay(rd.GlobalEnvironment(), [])
    options = rd.GetDefaultCaptureOptions()
    options.delayForDebugger = 2  # so that the request is in before the first frame
    arguments = f"{SHOT} --set raster.path={path} --frames 4"
    started = rd.ExecuteAndInject(
        str(PROGRAM), folder, arguments, [], f"{folder}/c", options, False
    )
    target = rd.CreateTargetControl("", started.ident, "test", True)
    target.QueueCapture(3, 1)
    while target.Connected():
        target.ReceiveMessage(None)

    capture = rd.OpenCaptureFile()
    capture.OpenFile(str(next(Path(folder).glob("*.rdc"))), "", None)
    _, replay = capture.OpenCapture(rd.ReplayOptions(), None)

    def flat(actions):
        return [each for action in actions for each in (action, *flat(action.children))]

    actions = flat(replay.GetRootActions())
    replay.SetFrameEvent(actions[-1].eventId, True)
    names = {each.name: each.resourceId for each in replay.GetResources()}
    visibility = replay.GetTextureData(names["visibility"], rd.Subresource())
    Path(folder, "replayed.bin").write_bytes(visibility)
    found = {"passes": [each.customName for each in actions], "resources": list(names)}
    Path(folder, "found.json").write_text(json.dumps(found))
    replay.Shutdown()
    rd.ShutdownReplay()


@unittest.skipUnless(importlib.util.find_spec("renderdoc"), "install python3-renderdoc")
class RenderDoc(unittest.TestCase):
    def test_a_replay_draws_the_same_shadows_under_our_names(self):
        doctor = subprocess.check_output([PROGRAM, "--doctor"], env=CLAIMING_BINDLESS, text=True)
        self.assertRegex(doctor, "Bindless textures +yes")
        for path in ("hardware", "compute"):
            folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
            command = ["xvfb-run", "-a", sys.executable, __file__, folder, path]
            subprocess.run(command, check=True, timeout=600, env=CLAIMING_BINDLESS)

            found = json.loads((folder / "found.json").read_text())
            passes = {"mark", "allocate", "cull", "raster", "trace", "light raster"}
            self.assertLessEqual(passes, set(found["passes"]))
            self.assertLessEqual({"page table", "dynamic layer", "maps"}, set(found["resources"]))
            # Which frame RenderDoc calls the third is its own affair.
            frames = (self.visibility(folder, path, count) for count in (2, 3, 4))
            self.assertTrue((folder / "replayed.bin").read_bytes() in frames)

    def visibility(self, folder, path, frames):
        options = f"{SHOT} --set raster.path={path} --frames {frames} --headless --screenshot s.png"
        subprocess.run([PROGRAM, *options.split()], cwd=folder, check=True)
        with Image.open(folder / "s.png") as picture:
            self.assertGreater(len(picture.getcolors()), 2)
            return picture.getchannel("R").transpose(Image.FLIP_TOP_BOTTOM).tobytes()


if __name__ == "__main__":
    capture_and_replay(*sys.argv[1:])
