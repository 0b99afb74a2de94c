"""The GPU's structs as bytes, for preparing the inputs of a stage.

In these set-ups the sun stands straight above. A map's x is the world's X and its y the world's
-Z, and the world's origin is the eye.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass

from exercise.bench import Texture

NO_MAP = 0xFFFFFFFF
NO_OWNER = 0xFFFFFFFF
METADATA_WORDS = 10  # of one PhysicalPageMetadata
EMPTY_DEPTH = 0x22000000
READABLE = 1 << 16
RESIDENT = 1 << 17
NEAR_METRES = 0.01


def uints(values: Iterable[int]) -> bytes:
    """Negative numbers become GLSL ints."""
    words = [value & 0xFFFFFFFF for value in values]
    return struct.pack(f"<{len(words)}I", *words)


def floats(values: Iterable[float]) -> bytes:
    numbers = list(values)
    return struct.pack(f"<{len(numbers)}f", *numbers)


def as_uints(data: bytes) -> list[int]:
    return list(struct.unpack(f"<{len(data) // 4}I", data))


def as_ints(data: bytes) -> list[int]:
    return list(struct.unpack(f"<{len(data) // 4}i", data))


def as_floats(data: bytes) -> list[float]:
    return list(struct.unpack(f"<{len(data) // 4}f", data))


def stored_depth(metres: float) -> int:
    """What the pool holds for a depth."""
    bits = as_uints(floats([metres]))[0]
    return bits | 1 << 31 if bits < 1 << 31 else ~bits & 0xFFFFFFFF


@dataclass(frozen=True)
class Map:
    """See shaders/04_page_table/pages.h."""

    texel_metres: float = 1 / 128
    size_pages: int = 8
    eye_texel: tuple[float, float] = (0, 0)  # where the eye lies in the map
    parent: int = NO_MAP
    origin_page: tuple[int, int] = (0, 0)
    lod_bias: float = 0
    caster_mask: int = 0xFFFFFFFF


def maps(layouts: Iterable[Map]) -> bytes:
    """The block Maps. Each map's range of the page table follows the one before."""
    data = b""
    offset = 0
    for each in layouts:
        scale = 1 / each.texel_metres
        data += floats([scale, 0, 0, 0, 0, 0, 1, 0, 0, -scale, 0, 0, *each.eye_texel, 0, 1])
        data += uints([*each.origin_page, each.size_pages, offset]) + floats([each.texel_metres])
        data += uints([each.parent, each.caster_mask]) + floats([each.lod_bias]) + bytes(48)
        offset += each.size_pages**2
    return data


def pack_metadata(
    owner: int = NO_OWNER,
    virtual_page: tuple[int, int] = (0, 0),
    table_index: int = 0,
    age: int = 0,
    dirty_layers: int = 0,
) -> bytes:
    """One PhysicalPageMetadata, by default of a free page. See 07_allocation/page_metadata.h."""
    return uints([*virtual_page, owner, age, dirty_layers, 0, 0, table_index, 0, 0])


def frame(size: int, sun_tan_radius: float = 0, number: int = 0) -> bytes:
    """The block Frame: a square image, looking straight down, with a field of view of 90."""
    pixel = 2 / size
    clip_from_world = [1, 0, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, 0, NEAR_METRES, 0]
    ray_from_pixel = [pixel, 0, 0, 0, 0, 0, -pixel, 0, -1, -1, 1, 0, 0, 0, 0, 1]
    data = floats([*clip_from_world, *ray_from_pixel, 0, -1, 0, 0]) + uints([0, 0, 0, number])
    data += floats([0, 0, 0, NEAR_METRES, 0, 1, 0, sun_tan_radius])
    return data + uints([size, size]) + floats([pixel]) + bytes(36)


def camera(size: int, view_depths: Iterable[float | None]) -> dict[str, Texture]:
    """Depth and normals of level surfaces that far below the eye. None is the sky."""
    depths = floats(0 if depth is None else NEAR_METRES / depth for depth in view_depths)
    return {
        "cameraDepth": Texture("R32F", size, size, depths),
        "cameraNormals": Texture("RG32F", size, size, floats([0.5] * (2 * size * size))),
    }


def light_view(
    size: int, half_width: float, near: float, far: float, spot: bool, reverse: bool
) -> bytes:
    """One LightView, for a light at the eye that shines straight down."""
    start, end = (far, near) if reverse else (near, far)
    if spot:
        a, b = end / (end - start), start * end / (start - end)
        y, w, back = [0, 0, -a, -1], [0, 0, b, 0], [0, 0, 0, 1 / b, 0, -1, 0, -a / b]
    else:
        a, b = 1 / (end - start), start / (start - end)
        y, w, back = [0, 0, -a, 0], [0, 0, b, 1], [0, -1 / a, 0, 0, 0, b / a, 0, 1]
    data = floats([1 / half_width, 0, 0, 0, *y, 0, -1 / half_width, 0, 0, *w])
    data += floats([half_width, 0, 0, 0, 0, 0, -half_width, 0, *back])
    return data + floats([2 * half_width / size, near, far]) + uints([spot])


def light_box(size: int, half_width: float, far: float, x: float = 0) -> bytes:
    """One LightView, for a sun straight above, from the eye's height to `far` metres below it."""
    scale = 1 / half_width
    data = floats([scale, 0, 0, 0, 0, 0, 1 / far, 0, 0, -scale, 0, 0, -x * scale, 0, 1, 1])
    data += floats([half_width, 0, 0, 0, 0, 0, -half_width, 0, 0, far, 0, 0, x, -far, 0, 1])
    return data + floats([2 * half_width / size, 0, far]) + uints([0])


def local_light_view(
    faces: int, tan_half_angle: float, range_metres: float, lod_bias: float = 0
) -> bytes:
    """One LocalLightView, for a paged light at the eye whose axes are the world's."""
    data = uints([0, 0, 0, faces]) + floats([0, 0, 0, tan_half_angle])
    return data + floats([1, 0, 0, range_metres, 0, 1, 0, lod_bias, 0, 0, 1]) + bytes(20)


def pyramid(pages: Iterable[tuple[int, int]]) -> bytes:
    """The dirty page hierarchy of one map, with these pages dirty in the dynamic layer."""
    xs, ys = zip(*pages)
    words = [128 - min(xs), 128 - min(ys), max(xs) + 1, max(ys) + 1]
    for width in (4, 8, 16, 32, 64, 128):
        side = 128 // width
        mip = [0] * side**2
        for x, y in zip(xs, ys):
            mip[y // width * side + x // width] |= 1 << (y % 4 * 4 + x % 4)
        words += mip
    return uints(words)
