"""Compares the resources of two dumps, pass by pass."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from port import addresses
from port.dump import Dump, DumpError, Snapshot, Words, build_snapshots

# Returns True for each value that differs.
Comparator = Callable[[Words, Words], NDArray[np.bool_]]


def compare_exactly(expected: Words, actual: Words) -> NDArray[np.bool_]:
    return np.not_equal(expected, actual)


def compare_floats(expected: Words, actual: Words) -> NDArray[np.bool_]:
    is_close = np.isclose(expected.view(np.float32), actual.view(np.float32), rtol=1e-3, atol=1e-3)
    return np.asarray(~is_close & (expected != actual))  # identical NaNs do not differ


def decode_depths(words: Words) -> Words:
    return np.where(words >> 31, words & 0x7FFFFFFF, ~words).astype(np.uint32)


def compare_depths(expected: Words, actual: Words) -> NDArray[np.bool_]:
    return compare_floats(decode_depths(expected), decode_depths(actual))


def compare_visibility(expected: Words, actual: Words) -> NDArray[np.bool_]:
    return np.asarray(np.abs(expected.astype(int) - actual.astype(int)) > 255 / 8)


def compare_light_masks(expected: Words, actual: Words) -> NDArray[np.bool_]:
    shifts = np.arange(0, 32, 4)
    levels = [(words[..., None].astype(int) >> shifts) & 15 for words in (expected, actual)]
    return np.asarray((np.abs(levels[0] - levels[1]) > 15 / 8).any(axis=(-1, -2)))


@dataclass(frozen=True)
class Rule:
    read_values: addresses.Reader
    compare_values: Comparator = compare_exactly
    tolerance: float = 0  # the fraction of the values at one address that may differ
    layer: int = 0  # pages in which this layer is dirty in the reference are skipped


# Rasterisers round differently at the edges of triangles, so a few texels may differ.
RULES = {
    "ReceiverCells": Rule(addresses.read_receivers),
    "Requests": Rule(addresses.read_request_bits),
    "RequestList": Rule(addresses.read_request_list),
    "PageTable": Rule(addresses.read_page_table),
    "PageMetadata": Rule(addresses.read_page_metadata),
    "DirtyPageList": Rule(addresses.read_dirty_pages),
    "staticPool": Rule(addresses.read_page_texels, compare_depths, 0.01, addresses.STATIC_LAYER),
    "pool": Rule(addresses.read_page_texels, compare_depths, 0.01, addresses.DYNAMIC_LAYER),
    "Hzb": Rule(addresses.read_page_hzbs, compare_floats, 0.05, addresses.DYNAMIC_LAYER),
    "visibility": Rule(addresses.read_pixels, compare_visibility, 0.0005),
    "lightMasks": Rule(addresses.read_surface_pixels, compare_light_masks, 0.0005),
}


def find_differences(name: str, reference: Snapshot, port: Snapshot) -> Iterator[str]:
    """Yields one line for each address at which the resource `name` differs."""
    rule = RULES[name]
    try:
        expected, actual = rule.read_values(reference, name), rule.read_values(port, name)
        skipped = addresses.find_dirty_addresses(reference, rule.layer) if rule.layer else set()
    except (IndexError, ValueError) as error:
        raise DumpError(f"{name}, or a table that it needs, has the wrong size or layout: {error}")
    yield from (f"{address} is unexpected" for address in actual if address not in expected)
    for address, values in expected.items():
        if address not in actual:
            yield f"{address} is missing"
        elif address in skipped:
            continue
        elif actual[address].shape != values.shape:
            yield f"{address} has the shape {actual[address].shape}, not {values.shape}"
        elif (fraction := rule.compare_values(values, actual[address]).mean()) > rule.tolerance:
            yield f"{address} differs in {100 * fraction:.2f}% of its values"


def find_pass_indices(dump: Dump, shader: str) -> list[int]:
    return [index for index, each in enumerate(dump.passes) if each.shader == shader]


def is_comparable(name: str, shader: str, snapshot: Snapshot) -> bool:
    """Returns whether the resource `name` has defined contents after a pass of `shader`."""
    if name in ("pool", "staticPool"):
        # A table that the CPU writes appears only in the first pass that reads it.
        return "PageTable" in snapshot
    if name == "RequestList":
        # This pass reserves the list's slots, and the next one fills them.
        return shader != "07_allocation/handle_overflow.comp"
    return name in RULES


def compare_dumps(reference: Dump, port: Dump) -> Iterator[tuple[str, str, list[str]]]:
    """Yields (pass, resource, differences) after each pass that both dumps have, and at the end."""
    expected, actual = build_snapshots(reference), build_snapshots(port)
    for index, current in enumerate(reference.passes):
        reference_indices = find_pass_indices(reference, current.shader)
        port_indices = find_pass_indices(port, current.shader)
        if len(reference_indices) != len(port_indices):
            continue  # the runs cannot be paired
        snapshot = actual[port_indices[reference_indices.index(index)]]
        for name, file_name in current.outputs.items():
            is_tracked = expected[index].files.get(name) == file_name and name in snapshot
            if is_tracked and is_comparable(name, current.shader, expected[index]):
                yield current.shader, name, list(find_differences(name, expected[index], snapshot))
    for name in RULES:
        if expected and actual and name in expected[-1] and name in actual[-1]:
            yield "the end", name, list(find_differences(name, expected[-1], actual[-1]))


def get_resource_names(dump: Dump) -> set[str]:
    return {name for each in dump.passes for name in (*each.inputs, *each.outputs)}


def find_missing_resources(reference: Dump, port: Dump) -> list[str]:
    """Returns the comparable resources that `reference` has and `port` lacks."""
    missing_names = get_resource_names(reference) - get_resource_names(port)
    return [name for name in RULES if name in missing_names]
