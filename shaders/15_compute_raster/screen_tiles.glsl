// The list of tiles of 8 x 8 pixels that contain a penumbra. Its capacity is all tiles of the
// screen.
#include "15_compute_raster/work.h"

const int kScreenTilePixels = 8;
const uint kScreenTileThreads = 64u;

// Projections use the two heads in turn, and each clears the other one for the next. That saves a
// command to clear it.
layout(std430) buffer ScreenTiles {
  ListHead tileListHeads[2];
  uint screenTiles[];  // x and y, in 16 bits each
};
uniform uint tileListHead;

void clearNextTileList() { tileListHeads[1u - tileListHead] = ListHead(uint[](0u, 1u, 1u), 0u); }

void listScreenTile(uvec2 tile) {
  uint slot = atomicAdd(tileListHeads[tileListHead].count, 1u);
  screenTiles[slot] = tile.y << 16 | tile.x;
  if (slot % kMaxWorkGroups == 0u)
    atomicMax(tileListHeads[tileListHead].groups[1], slot / kMaxWorkGroups + 1u);
  if (slot < kMaxWorkGroups) atomicMax(tileListHeads[tileListHead].groups[0], slot + 1u);
}

// For a pass with one work group per listed tile. The dispatch has rows of kMaxWorkGroups, and the
// last row may extend past the end of the list.
uint getTileListIndex() { return gl_WorkGroupID.y * kMaxWorkGroups + gl_WorkGroupID.x; }
bool hasGroupTile() { return getTileListIndex() < tileListHeads[tileListHead].count; }

ivec2 getThreadPixel() {
  uvec2 tile = uvec2(screenTiles[getTileListIndex()]) >> uvec2(0, 16) & 0xffffu;
  return ivec2(tile) * kScreenTilePixels +
         ivec2(gl_LocalInvocationIndex % 8u, gl_LocalInvocationIndex / 8u);
}
