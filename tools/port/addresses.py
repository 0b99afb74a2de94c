"""Reads resources by virtual address, independently of physical page indices and list order.

The layouts are those of the headers under shaders/.
"""

from collections.abc import Callable

import numpy as np

from port.dump import Snapshot, Words

# 04_page_table/pages.h
PAGE_TEXELS = 128
POOL_COLUMNS = 64
ENTRY_PAGE_MASK = 0xFFFF
ENTRY_READABLE = 1 << 16
MAX_MAPS = 32
MAP_WORDS, MAP_SIZE_WORD, MAP_OFFSET_WORD = 36, 18, 19

# 07_allocation/page_metadata.h, lists.glsl and dirty_page_list.glsl
NO_OWNER = 0xFFFFFFFF
METADATA_WORDS, METADATA_DIRTY_WORD = 10, 4
REQUEST_LIST_HEADER_WORDS, REQUEST_WORDS = 2, 4
DIRTY_LIST_HEADER_WORDS, MAPPED_PAGE_WORDS = 4, 4

# 08_caching/cache.h
HZB_CELLS_PER_PAGE = 341
DYNAMIC_LAYER, STATIC_LAYER = 1, 2

# 14_local_lights/light_maps.h
LAST_MIP = 7
FIRST_LIGHT_ENTRY = 4 * 17 * 128 * 128
ATLAS_ENTRIES = 8192
FIRST_LIGHT_OWNER = 1 << 20
ATLAS_OWNER = FIRST_LIGHT_OWNER + (8192 << 6)
CUBE_FACES = 6
ATLAS_PAGE_CELLS, TILE_CELL_TEXELS = 256, 8
LIGHT_VIEW_WORDS, LIGHT_FACES_WORD, LIGHT_TILE_TEXELS_WORD = 24, 3, 19
LIGHT_TABLE_WORDS = 4

ValuesByAddress = dict[str, Words]
Reader = Callable[[Snapshot, str], ValuesByAddress]

# The value of each address in a resource that is compared as a set.
PRESENT: Words = np.ones(1, np.uint32)


def format_map_address(map_index: int, x: int, y: int) -> str:
    return f"map {map_index} page ({x}, {y})"


def format_light_address(light: int, face: int, mip: int, x: int, y: int) -> str:
    return f"light {light} face {face} mip {mip} page ({x}, {y})"


def format_owner_address(owner: int, x: int, y: int) -> str:
    """Returns the address of page (x, y) in the map that has the owner key `owner`."""
    if owner < FIRST_LIGHT_OWNER:
        return format_map_address(owner, x, y)
    if owner == ATLAS_OWNER:
        return f"atlas page {x}"
    return format_light_address((owner - FIRST_LIGHT_OWNER) >> 6, owner >> 3 & 7, owner & 7, x, y)


def find_map_entries(snapshot: Snapshot, flags: Words, relative: bool = False) -> dict[str, int]:
    """Returns the address and index of each nonzero element of `flags` within `Maps`.

    `flags` runs parallel to the page table. If `relative`, it starts at the first map's entries.
    """
    words = snapshot["Maps"]
    maps = words[: len(words) // MAP_WORDS * MAP_WORDS].reshape(-1, MAP_WORDS)[:MAX_MAPS]
    base_offset = int(maps[0, MAP_OFFSET_WORD]) if relative else 0
    entries = {}
    for map_index, (size, offset) in enumerate(maps[:, [MAP_SIZE_WORD, MAP_OFFSET_WORD]].tolist()):
        offset -= base_offset
        for index in np.flatnonzero(flags[offset : offset + size * size]).tolist():
            entries[format_map_address(map_index, index % size, index // size)] = offset + index
    return entries


def find_light_entries(snapshot: Snapshot, flags: Words) -> dict[str, int]:
    """Like find_map_entries, for the atlas pages and the tables of the local lights."""
    atlas_flags = flags[FIRST_LIGHT_ENTRY : FIRST_LIGHT_ENTRY + ATLAS_ENTRIES]
    entries = {
        format_owner_address(ATLAS_OWNER, index, 0): FIRST_LIGHT_ENTRY + index
        for index in np.flatnonzero(atlas_flags).tolist()
    }
    face_counts = snapshot["LightViews"][LIGHT_FACES_WORD::LIGHT_VIEW_WORDS].tolist()
    tables = snapshot["LightTables"].reshape(-1, LIGHT_TABLE_WORDS).tolist()
    for light, (face_count, (offset, finest_mip, *_)) in enumerate(zip(face_counts, tables)):
        for mip in range(LAST_MIP, finest_mip - 1, -1):
            side = 1 << (LAST_MIP - mip)
            entry_count = face_count * side * side
            for index in np.flatnonzero(flags[offset : offset + entry_count]).tolist():
                face, y, x = index // (side * side), index // side % side, index % side
                entries[format_light_address(light, face, mip, x, y)] = offset + index
            offset += entry_count
    return entries


def find_entries(snapshot: Snapshot, flags: Words) -> dict[str, int]:
    """Returns the flagged entries of the last bound clipmap and of all local lights."""
    if "LightTables" not in snapshot:
        return find_map_entries(snapshot, flags)
    # Local lights are marked before any pass binds Maps.
    map_entries = find_map_entries(snapshot, flags) if "Maps" in snapshot else {}
    return {**map_entries, **find_light_entries(snapshot, flags)}


def find_physical_pages(snapshot: Snapshot) -> dict[str, int]:
    """Returns the physical page index of every readable page."""
    table = snapshot["PageTable"]
    entries = find_entries(snapshot, table & np.uint32(ENTRY_READABLE))
    return {address: int(table[index]) & ENTRY_PAGE_MASK for address, index in entries.items()}


def find_dirty_addresses(snapshot: Snapshot, layer: int) -> set[str]:
    """Returns the readable pages whose `layer` is still dirty, and so has undefined contents."""
    if "PageMetadata" not in snapshot:
        return set()
    dirty_layers = snapshot["PageMetadata"][METADATA_DIRTY_WORD::METADATA_WORDS]
    pages = find_physical_pages(snapshot)
    return {address for address, page in pages.items() if dirty_layers[page] & layer}


def split_atlas_pages(snapshot: Snapshot) -> tuple[dict[str, int], dict[str, int]]:
    """Returns the result of find_physical_pages in two parts: (other pages, atlas pages)."""
    pages = find_physical_pages(snapshot)
    atlas_pages = {key: pages.pop(key) for key in list(pages) if key.startswith("atlas")}
    return pages, atlas_pages


def get_cell_origin(cell: int) -> tuple[int, int]:
    """Decodes the Morton index `cell` to a texel offset within its atlas page."""
    x, y = (sum((cell >> (2 * bit + axis) & 1) << bit for bit in range(4)) for axis in (0, 1))
    return x * TILE_CELL_TEXELS, y * TILE_CELL_TEXELS


def get_page_texels(pool: Words, physical_page: int) -> Words:
    x = physical_page % POOL_COLUMNS * PAGE_TEXELS
    y = physical_page // POOL_COLUMNS * PAGE_TEXELS
    return pool[y : y + PAGE_TEXELS, x : x + PAGE_TEXELS, 0]


def read_tile_texels(
    snapshot: Snapshot, pool: Words, atlas_pages: dict[str, int]
) -> ValuesByAddress:
    """Returns the texels of each light's tiles. The rest of an atlas page is never written."""
    tile_cells = snapshot["TileCells"]
    views = snapshot["LightViews"].reshape(-1, LIGHT_VIEW_WORDS)
    texels = {}
    for light in np.flatnonzero(views[:, LIGHT_TILE_TEXELS_WORD]).tolist():
        face_count, size = views[light, [LIGHT_FACES_WORD, LIGHT_TILE_TEXELS_WORD]].tolist()
        for face in range(face_count):
            atlas_index, cell = divmod(int(tile_cells[CUBE_FACES * light + face]), ATLAS_PAGE_CELLS)
            physical_page = atlas_pages.get(format_owner_address(ATLAS_OWNER, atlas_index, 0))
            if physical_page is not None:
                x, y = get_cell_origin(cell)
                tile = get_page_texels(pool, physical_page)[y : y + size, x : x + size]
                texels[f"light {light} face {face} tile"] = tile
    return texels


def read_page_table(snapshot: Snapshot, _: str) -> ValuesByAddress:
    return dict.fromkeys(find_physical_pages(snapshot), PRESENT)


def read_receivers(snapshot: Snapshot, name: str) -> ValuesByAddress:
    cells = snapshot[name]
    entries = find_map_entries(snapshot, cells, relative=True)
    return {address: cells[index : index + 1] for address, index in entries.items()}


def read_request_bits(snapshot: Snapshot, name: str) -> ValuesByAddress:
    bits = np.unpackbits(snapshot[name][MAX_MAPS:].view(np.uint8), bitorder="little")
    return dict.fromkeys(find_entries(snapshot, bits.astype(np.uint32)), PRESENT)


def read_request_list(snapshot: Snapshot, name: str) -> ValuesByAddress:
    """Returns the tableIndex of each listed PageRequest."""
    words = snapshot[name]
    slot_count = (len(words) - REQUEST_LIST_HEADER_WORDS) // REQUEST_WORDS
    word_count = min(int(words[0]), slot_count) * REQUEST_WORDS
    requests = words[REQUEST_LIST_HEADER_WORDS:][:word_count].reshape(-1, REQUEST_WORDS).tolist()
    return {
        format_owner_address(owner, x, y): np.array([table_index], np.uint32)
        for x, y, owner, table_index in requests
    }


def read_page_metadata(snapshot: Snapshot, name: str) -> ValuesByAddress:
    """Returns the tableIndex of each page whose age is 0.

    Older pages are left out, because which of them are cached depends on the eviction order.
    """
    pages = snapshot[name].reshape(-1, METADATA_WORDS).tolist()
    return {
        format_owner_address(owner, x, y): np.array([table_index], np.uint32)
        for x, y, owner, age, _dirty, _drawn, _source, table_index, *_padding in pages
        if owner != NO_OWNER and age == 0
    }


def read_dirty_pages(snapshot: Snapshot, name: str) -> ValuesByAddress:
    words = snapshot[name]
    word_count = int(words[0]) * MAPPED_PAGE_WORDS
    pages = words[DIRTY_LIST_HEADER_WORDS:][:word_count].reshape(-1, MAPPED_PAGE_WORDS).tolist()
    return {format_map_address(map_index, x, y): PRESENT for x, y, map_index, _ in pages}


def read_page_texels(snapshot: Snapshot, name: str) -> ValuesByAddress:
    pool = snapshot[name]
    pages, atlas_pages = split_atlas_pages(snapshot)
    texels = {address: get_page_texels(pool, page) for address, page in pages.items()}
    if "TileCells" in snapshot:
        texels.update(read_tile_texels(snapshot, pool, atlas_pages))
    return texels


def read_page_hzbs(snapshot: Snapshot, name: str) -> ValuesByAddress:
    cells, word_count = snapshot[name], 2 * HZB_CELLS_PER_PAGE
    pages, _ = split_atlas_pages(snapshot)
    return {
        address: cells[physical_page * word_count : (physical_page + 1) * word_count]
        for address, physical_page in pages.items()
    }


def read_pixels(snapshot: Snapshot, name: str) -> ValuesByAddress:
    return {"the screen": snapshot[name]}


def read_surface_pixels(snapshot: Snapshot, name: str) -> ValuesByAddress:
    """Like read_pixels, but zeroes the sky's pixels, which no pass writes."""
    return {"the screen": snapshot[name] * (snapshot["cameraDepth"] != 0)}
