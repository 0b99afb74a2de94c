// One group: limits the lights' marked pages to what the sun has left of the page budget, appends
// them to the allocator's request list, and gives each cached page its index in this frame's
// tables.
// Reads: markedPages, lightViews, overflowStamps, the sun's grantedPageCount.
// Writes: requestBits, requestList, pages, table, lightTables, lightTotals.
#include "06_marking/request_bits.glsl"
#include "07_allocation/lists.glsl"
#include "07_allocation/page_metadata.glsl"
#include "07_allocation/pool_load.glsl"
#include "14_local_lights/light_marking.glsl"
#include "14_local_lights/viewports.glsl"
#include "common/counters.glsl"

const uint kThreads = 1024u;
layout(local_size_x = kThreads) in;

uniform bool releaseAll;  // the casters may have changed anywhere
uniform uint requestedCounter;
uniform uint lightRequestedCounter;
uniform uint unservedCounter;
uniform uint overflowStepsCounter;

shared uint overflowSteps;

uint countPagesAfter(uint steps) {
  uint total = lightTotals.atlasPages;
  for (uint group = 0u; group < kOverflowGroups; ++group)
    total += lightTotals.requested[uint(getMipCoarsening(group, steps)) * kOverflowGroups + group];
  return total;
}

// Returns the number of coarsening steps after which the lights fit `budget` pages. At worst each
// face is reduced to its last mip, and the CPU has reserved pages for those. A step of the previous
// frame is undone only if the result fits 15/16 of `budget`; this hysteresis prevents flicker.
uint handleOverflow(uint budget) {
  uint steps = 0u;
  while (steps < kMaxOverflowSteps &&
         countPagesAfter(steps) > (steps < lightTotals.overflowSteps ? budget * 15u / 16u : budget))
    ++steps;
  lightTotals.overflowSteps = steps;

  addToCounter(overflowStepsCounter, steps);
  addToCounter(requestedCounter, countPagesAfter(0u));
  addToCounter(lightRequestedCounter, countPagesAfter(0u));
  for (uint group = 0u; group < kOverflowGroups; ++group) {
    uint lastMips = lightTotals.requested[uint(kLastMip) * kOverflowGroups + group];
    if (getMipCoarsening(group, steps) > 0)
      addToCounter(unservedCounter, lightTotals.requested[group] - lastMips);
  }
  return steps;
}

// A marked page becomes a request if its light samples it at this frame's coarsening. Its entry is
// cleared either way, because the allocator writes the entries from here on.
void listRequest(PageRequest marked) {
  uint light = getOwnerLight(marked.owner);
  uint flag = 1u << kRequestedShift + getMipCoarsening(light, overflowSteps);
  if ((atomicExchange(table[marked.tableIndex], 0u) & flag) == 0u) return;

  atomicOr(requestBits[marked.tableIndex / 32u], 1u << marked.tableIndex % 32u);
  uint slot = atomicAdd(listedRequestCount, 1u);
  if (slot < poolPages) requestList[slot] = marked;
  if (marked.owner != kAtlasOwner) atomicAdd(lightTables[light].pagesRequested, 1u);
}

// The CPU redraws every tile that moves into an atlas page, so an empty one need not be cached.
bool isObsolete(PhysicalPageMetadata page) {
  if (page.owner == kAtlasOwner) return releaseAll || !isRequested(page.tableIndex);
  uint light = getOwnerLight(page.owner);
  return releaseAll || light >= lightSlots || lightViews[light].keepsPages == 0u ||
         hasOverflowed(light);
}

// This is to a light what panning is to a clipmap. A page is identified by its light, face, mip and
// coordinate, so it stays cached when the tables move.
void remapPage(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  if (!isLightOwner(page.owner)) return;

  if (isObsolete(page)) {
    pages[physicalPage].owner = kNoOwner;
  } else if (page.owner != kAtlasOwner) {
    bool hasEntry = getOwnerMip(page.owner) >= lightTables[getOwnerLight(page.owner)].finestMip;
    pages[physicalPage].tableIndex =
        hasEntry ? getEntryIndex(page.owner, page.virtualPage) : kUnusedLightEntry;
  }
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  if (thread == 0u) overflowSteps = handleOverflow(pageBudget - grantedPageCount);
  for (uint word = thread; word < kLightTableEntries / 32u; word += kThreads)
    requestBits[kFirstLightEntry / 32u + word] = 0u;
  memoryBarrierBuffer();  // the cleared bits -> this frame's requests
  barrier();

  for (uint i = thread; i < lightTotals.listed; i += kThreads) listRequest(markedPages[i]);
  memoryBarrierBuffer();  // the requests -> the test for unused atlas pages
  barrier();

  for (uint i = thread; i < poolPages; i += kThreads) remapPage(i);
}
