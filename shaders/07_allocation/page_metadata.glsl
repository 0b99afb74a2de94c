// The metadata of every physical page.
#include "07_allocation/page_metadata.h"

layout(std430) buffer PageMetadata { PhysicalPageMetadata pages[]; };
uniform uint poolPages;
uniform uint firstOwner;  // maps[i] has the owner key firstOwner + i

// The result is mapCount or more if the page is free, or if none of the bound maps owns it.
uint getMapIndex(PhysicalPageMetadata page) { return page.owner - firstOwner; }
