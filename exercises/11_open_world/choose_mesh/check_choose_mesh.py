"""Asks for the meshes of 256 instances, from four shuffled chains, in ten levels."""

import math
from collections.abc import Callable

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

COUNT = 256
TEXELS = [0.005 * 2**level for level in range(10)]


def chains(bench: Bench) -> dict[int, tuple[int, float]]:
    """Mesh -> the coarser mesh and its error."""
    numbers = bench.random.sample(range(16), 16)
    links = {}
    for length in (1, 3, 5, 7):
        chain = [numbers.pop() for _ in range(length)]
        error = bench.random.uniform(0.001, 0.003)
        for mesh, coarser in zip(chain, chain[1:]):
            links[mesh] = (coarser, error)
            error *= bench.random.uniform(2, 4)
        links[chain[-1]] = (chain[-1], 0.0)
    return links


def instance(mesh: int, scales: list[float], turn: float) -> bytes:
    (x, y, z), cos, sin = scales, math.cos(turn), math.sin(turn)
    data = gpu.floats([x * cos, 0, -x * sin]) + gpu.uints([mesh]) + gpu.floats([0, y, 0, 0])
    return data + gpu.floats([z * sin, 0, z * cos]) + gpu.uints([0xFFFF]) + bytes(32)


def judge(bench: Bench, texels: float, scales: Callable[[], list[float]]) -> None:
    links = chains(bench)
    cases = [
        (bench.random.randrange(16), bench.random.randrange(len(TEXELS)), scales())
        for _ in range(COUNT)
    ]
    results = bench.probe(
        [
            Dispatch(
                "choose_mesh_probe.comp",
                (COUNT // 64, 1),
                {"lodErrorTexels": ("float", texels), "mapCount": ("uint", len(TEXELS))},
            )
        ],
        {
            "Frame": gpu.frame(8),
            "Maps": gpu.maps(gpu.Map(texel_metres=texel) for texel in TEXELS),
            "MeshLods": b"".join(
                gpu.uints([links[mesh][0]]) + gpu.floats([links[mesh][1]]) for mesh in range(16)
            ),
            "Instances": b"".join(
                instance(mesh, axes, bench.random.uniform(0, 7)) for mesh, _, axes in cases
            ),
            "Choices": gpu.uints(level for _, level, _ in cases),
        },
    )

    def coarsest(mesh: int, allowed: float) -> int:
        while links[mesh][0] != mesh and links[mesh][1] < allowed:
            mesh = links[mesh][0]
        return mesh

    for (mesh, level, axes), chosen in zip(cases, gpu.as_uints(results["Choices"])):
        allowed = texels * TEXELS[level] / max(axes)
        require(
            chosen in {coarsest(mesh, allowed * slack) for slack in (0.999, 1.001)},
            f"Mesh {mesh} is scaled by {', '.join(f'{axis:.2f}' for axis in axes)}, in a map with "
            f"texels of {TEXELS[level]:g} m. It may be out by {allowed:.4f} of its units, which "
            f"leads to mesh {coarsest(mesh, allowed)}. You chose mesh {chosen}.",
        )


@criterion(6, "Each level gets the coarsest mesh that its texels allow")
def unscaled(bench: Bench) -> None:
    for texels in (0, 0.25, 2):
        judge(bench, texels, lambda: [1, 1, 1])


@criterion(4, "The error grows with the instance's longest axis")
def stretched(bench: Bench) -> None:
    judge(bench, 0.5, lambda: [2 ** bench.random.uniform(-3, 4) for _ in "xyz"])
