// One group: clears the lights' page table entries of the previous frame, and assigns each visible
// light a table down to the finest mip that it can need. The atlas pages become the first marked
// pages.
// Reads: nearestDepths, lightViews, atlasPages, pages.
// Writes: lightTables, table, markedPages, lightTotals.
#include "07_allocation/page_metadata.glsl"
#include "14_local_lights/light_marking.glsl"
#include PREFIX_SUM

layout(std430) readonly buffer NearestDepths { uint nearestDepths[]; };
layout(std430) readonly buffer AtlasPages { uint atlasPages[]; };

uniform uint atlasPageCount;

shared uint entryCountByFinestMip[kLastMip + 1];

// No receiver is nearer to the camera than nearestDepths[light], or farther from the light than its
// range.
int getFinestMip(uint light) {
  LocalLightView view = lightViews[light];
  if (view.faces == 0u || view.tileTexels != 0 || nearestDepths[light] == kNotSeen)
    return kLastMip + 1;
  return computeMip(view, uintBitsToFloat(nearestDepths[light]), view.rangeMetres);
}

uint countTableEntries(uint light, int finestAllowed) {
  return countEntriesDownTo(lightViews[light].faces, max(getFinestMip(light), finestAllowed));
}

// While the tables exceed kLightTableEntries, the finest mip is dropped from all that have it.
int findFinestMipThatFits(uvec2 lightRange) {
  for (int mip = 0; mip <= kLastMip; ++mip) {
    uint entryCount = 0u;
    for (uint light = lightRange.x; light < lightRange.y; ++light)
      entryCount += countTableEntries(light, mip);
    if (entryCount != 0u) atomicAdd(entryCountByFinestMip[mip], entryCount);
  }
  barrier();
  int mip = 0;
  while (kAtlasEntries + entryCountByFinestMip[mip] > kLightTableEntries) ++mip;
  return mip;
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  for (uint i = thread; i < poolPages; i += kGroupThreads) {
    if (isLightOwner(pages[i].owner)) atomicExchange(table[pages[i].tableIndex], 0u);
  }
  if (thread <= uint(kLastMip)) entryCountByFinestMip[thread] = 0u;
  memoryBarrierBuffer();
  barrier();

  uvec2 lightRange = getThreadRange(lightSlots);
  int finestAllowed = findFinestMipThatFits(lightRange);
  uint threadItemCount = 0u;
  for (uint light = lightRange.x; light < lightRange.y; ++light)
    threadItemCount += countTableEntries(light, finestAllowed);
  uint total;
  uint offset =
      kFirstLightEntry + kAtlasEntries + computeExclusivePrefixSum(threadItemCount, total);
  for (uint light = lightRange.x; light < lightRange.y; ++light) {
    lightTables[light] = LightTable(offset, max(getFinestMip(light), finestAllowed), 0u, 0u);
    offset += countTableEntries(light, finestAllowed);
  }

  for (uint i = thread; i < atlasPageCount; i += kGroupThreads) {
    uint index = kFirstLightEntry + atlasPages[i];
    markedPages[i] = PageRequest(ivec2(atlasPages[i], 0), kAtlasOwner, index);
    atomicExchange(table[index], kEntryListed | 0xffu << kRequestedShift);
  }
  if (thread < kOverflowGroups * 8u) lightTotals.requested[thread] = 0u;
  if (thread == 0u) {
    lightTotals.listed = atlasPageCount;
    lightTotals.withReceivers = atlasPageCount;
    lightTotals.atlasPages = atlasPageCount;
  }
}
