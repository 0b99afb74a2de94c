// One work group: lists a clipmap's pages that are requested and dirty, builds their hierarchy, and
// resets the work lists. A dirty static layer makes the dynamic one dirty, so one list covers both.
// Reads and writes: pages, dirtyHierarchies. Writes: dirtyPages, bins, work, convergence.
#include "08_caching/caster_layers.glsl"
#include "09_multi_draw/dirty_page_hierarchy.glsl"
#include "15_compute_raster/reset_work.glsl"
#include "common/counters.glsl"

layout(std430) writeonly buffer Convergence { ConvergenceReport convergence; };
uniform uint drawnCounter;
uniform uint drawnStaticCounter;

shared uint usedHierarchies;  // a bit for each that is not empty
shared uint listedCount;

void clearHierarchies(uint thread) {
  if (thread < mapCount && dirtyHierarchies[thread].bounds[0] != 0)
    atomicOr(usedHierarchies, 1u << thread);
  barrier();
  for (uint remaining = usedHierarchies; remaining != 0u; remaining &= remaining - 1u) {
    int map = findLSB(remaining);
    if (thread < 4u) dirtyHierarchies[map].bounds[thread] = 0;
    for (uint word = thread; word < kHierarchyWordCount; word += kResetThreads)
      dirtyHierarchies[map].words[word] = 0u;
  }
}

void listPage(uint physicalPage) {
  PhysicalPageMetadata page = pages[physicalPage];
  uint map = getMapIndex(page);
  uint layers = page.dirtyLayers & (useStaticLayer ? kDynamicLayer | kStaticLayer : kDynamicLayer);
  if (map >= mapCount || page.age > 0u || layers == 0u) return;

  pages[physicalPage].dirtyLayers &= ~layers;
  pages[physicalPage].drawnLayers = layers;
  dirtyPages[atomicAdd(listedCount, 1u)] = MappedPage(page.virtualPage, map, physicalPage);
  addDirtyPage(map, page.virtualPage, layers);
  addToCounter(drawnStaticCounter, layers / kStaticLayer);
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  if (thread == 0u) usedHierarchies = listedCount = 0u;
  barrier();

  clearHierarchies(thread);
  memoryBarrierBuffer();  // the cleared hierarchies -> this frame's pages
  barrier();

  for (uint i = thread; i < poolPages; i += kResetThreads) listPage(i);
  memoryBarrierBuffer();  // the list -> the bins
  barrier();

  if (thread == 0u) {
    dirtyPageCount = listedCount;
    addToCounter(drawnCounter, listedCount);
    if (listedCount > 0u) convergence.isConverged = 0u;
  }
  resetWork(listedCount, listedCount);
}
