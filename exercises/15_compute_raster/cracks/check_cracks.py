"""Offers patches of surface at eight levels of detail each, and sees which levels are drawn."""

from dataclasses import dataclass

from exercise import gpu
from exercise.bench import Bench, Dispatch, criterion, require

PATCHES = 1024
LEVELS = 8
TEXELS = [2.0**level / 1024 for level in range(10)]
LOD_ERROR = 0.25
MARGIN = 2  # a cut may be this much more careful than lod.error asks


@dataclass(frozen=True)
class Patch:
    errors: list[float]  # of each level, in texels
    allowed: float
    drawn: list[int]

    def __str__(self) -> str:
        errors = ", ".join(f"{error:.3g}" for error in self.errors)
        return (
            f"A patch has levels 0 to {LEVELS - 1}, with errors of {errors} texels, "
            f"and is allowed {self.allowed:g}."
        )

    def level(self) -> int:
        require(bool(self.drawn), f"{self} No level is drawn, which leaves a hole.")
        require(len(self.drawn) == 1, f"{self} Levels {self.drawn} are all drawn; one is enough.")
        return self.drawn[0]


def cut(bench: Bench, lod_error: float, masked: bool = False) -> list[Patch]:
    instances = patches = b""
    chains = []
    for index in range(PATCHES):
        # Powers of two keep the arithmetic exact, so that a tie is a tie on the GPU too.
        scales = [2.0 ** bench.random.randint(-3, 3) for _ in "xyz"]
        map_index = bench.random.randrange(len(TEXELS))
        errors = [0, LOD_ERROR * 2 ** bench.random.uniform(-9, 1)]
        while len(errors) < LEVELS:
            errors.append(errors[-1] * bench.random.uniform(1.1, 3))
        if index % 8 == 7:
            tied = errors[bench.random.randrange(1, LEVELS)]
            errors = [LOD_ERROR * (error / tied) for error in errors]
        chains.append(errors)
        x, y, z = (scale * bench.random.choice([-1, 1]) for scale in scales)
        instances += gpu.floats([x, 0, 0, 0, 0, y, 0]) + gpu.uints([masked])
        instances += gpu.floats([0, 0, z]) + gpu.uints([1]) + bytes(32)
        patches += gpu.floats([TEXELS[map_index], 0])
        patches += gpu.floats(error * TEXELS[map_index] / max(scales) for error in errors)

    uniforms = {"lodErrorTexels": ("float", lod_error)}
    results = bench.probe(
        [Dispatch("cut_probe.comp", (PATCHES // 64, 1), uniforms)],
        {
            "Frame": gpu.frame(8),
            "Instances": instances,
            "Materials": gpu.uints([1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0]),
            "Patches": patches,
        },
    )
    masks = gpu.as_uints(results["Patches"])[1 :: 2 + LEVELS]
    return [
        Patch(errors, 0 if masked else lod_error, [i for i in range(LEVELS) if mask >> i & 1])
        for errors, mask in zip(chains, masks)
    ]


def judge(patches: list[Patch], which: str) -> None:
    for patch in patches:
        level = patch.level()
        require(
            patch.errors[level] <= 1.001 * patch.allowed,
            f"{patch} Level {level} is drawn, which is too coarse. {which}",
        )
        require(
            all(MARGIN * error >= patch.allowed for error in patch.errors[level + 1 :]),
            f"{patch} Level {level} is drawn, but a coarser one is easily good enough. {which}",
        )


@criterion(5, "Every patch of surface is drawn exactly once")
def once(bench: Bench) -> None:
    for patch in cut(bench, LOD_ERROR):
        patch.level()


@criterion(3, "It is drawn as coarsely as the map allows, and no more")
def detail(bench: Bench) -> None:
    judge(cut(bench, LOD_ERROR), "Instances are scaled, and maps differ in their texels.")


@criterion(2, "That holds when no error is allowed, too")
def exact(bench: Bench) -> None:
    judge(cut(bench, LOD_ERROR), "Its caster is opaque.")
    judge(cut(bench, LOD_ERROR, masked=True), "Its caster is alpha-tested.")
    judge(cut(bench, 0), "lod.error is 0.")
