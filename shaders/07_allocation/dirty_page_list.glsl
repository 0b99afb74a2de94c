// The pages of one layer that are redrawn in this frame. The list's capacity is the whole pool.
#include "04_page_table/pages.h"

layout(std430) buffer DirtyPageList {
  uint dirtyPageCount;  // with the two 1s after it, an indirect dispatch of one group per page
  uint dispatchY;
  uint dispatchZ;
  uint dirtyListPadding;
  MappedPage dirtyPages[];
};
