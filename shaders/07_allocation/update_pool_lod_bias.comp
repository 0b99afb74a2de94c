// One thread: raises the LOD bias of all maps when their requests approach the page budget. A
// uniform loss of resolution is far less noticeable than the levels that overflow handling drops.
// Reads and writes: the pool load, and the maps' LOD bias.
#include "04_page_table/pages.h"
#include "07_allocation/pool_load.glsl"
#include "common/counters.glsl"

layout(local_size_x = 1) in;

layout(std430) buffer Maps { Map maps[]; };
uniform uint mapCount;

uniform float maxLoad;
uniform float maxPoolLodBias;
uniform uint biasCounter;

void main() {
  // Hysteresis: the bias is constant between the two thresholds, or it would oscillate. A step of
  // 0.02 changes the page count by 3%, and moves the level boundaries by 1.4% of their distance.
  float load = float(requestedPageCount) / float(pageBudget);
  if (load > maxLoad) poolLodBias += clamp(0.15 * log2(load / maxLoad), 0.02, 0.1);
  if (load < 0.75 * maxLoad) poolLodBias -= 0.02;
  poolLodBias = clamp(poolLodBias, 0.0, maxPoolLodBias);

  for (uint map = 0u; poolLodBias > 0.0 && map < mapCount; ++map) maps[map].lodBias += poolLodBias;
  addToCounter(biasCounter, uint(round(100.0 * poolLodBias)));
}
