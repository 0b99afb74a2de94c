// The page requests: one bit for each entry of the page table, and a total for each map.
#include "04_page_table/pages.h"

layout(std430) coherent buffer Requests {
  uint requestCounts[kMaxMaps];
  uint requestBits[];
};

bool isRequested(uint tableIndex) {
  return (requestBits[tableIndex / 32u] & (1u << (tableIndex % 32u))) != 0u;
}
