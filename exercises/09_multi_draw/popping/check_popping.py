"""Puts a small caster over each of 64 pages, at various heights, and sees which are queued."""

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require_pages

PAGES = [(x, y) for y in range(8) for x in range(8)]


def judge(bench: Bench, lowest: float, highest: float, where: str) -> None:
    """Heights are from the eye, which looks down on the middle of the map."""
    x0, y0 = bench.random.randint(0, 3), bench.random.randint(0, 3)
    dirty = [(x0 + x, y0 + y) for x in range(5) for y in range(4)]
    instances = b""
    for x, y in PAGES:
        instances += gpu.floats([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]) + gpu.uints([1])
        instances += gpu.floats([x - 3.5, bench.random.uniform(lowest, highest), 3.5 - y, 0])
        instances += bytes(16)
    uniforms = {"mapCount": ("uint", 1), "instanceCount": ("uint", 64)}
    uniforms["useStaticLayer"] = ("int", 0)
    results = bench.probe(
        [Dispatch("09_multi_draw/cull_instances.comp", uniforms=uniforms)],
        {
            "Frame": gpu.frame(8),
            "Maps": gpu.maps([gpu.Map(eye_texel=(512, 512))]),
            "DirtyPageHierarchies": gpu.pyramid(dirty),
            "Instances": instances,
            "Meshes": gpu.floats([0, 0, 0, 0, 0.2, 0.2, 0.2]) + gpu.uints([1]),
            "CasterLayers": gpu.uints([1] * 64),
            "Counts": gpu.uints([0, 1, 1, 0, 0, 0, 0]),
            "Batches": bytes(12 * 64),
            "Commands": bytes(24),
            "ClipRects": bytes(8),
            "Meshlets": bytes(32),
            "Materials": bytes(24),
        },
    )
    queued = gpu.as_uints(results["Batches"])[::3][: gpu.as_uints(results["Counts"])[3]]
    require_pages(
        [PAGES[instance % 64] for instance in queued],
        dirty,
        f"A caster stands over each page, {where}. Just those over dirty pages should be queued:",
    )


@criterion(5, "Queues exactly the casters over dirty pages, close to the camera")
def near(bench: Bench) -> None:
    judge(bench, -4, 1, "within a few metres of the eye")


@criterion(5, "Does the same however far toward the sun they are")
def far(bench: Bench) -> None:
    judge(bench, 200, 5000, "up to 5 km toward the sun")
