// A receiver mask has one bit for each of a page's 8 x 8 cells of 16 texels: four rows to a word.
#include "04_page_table/table.glsl"
#include "08_caching/page_rect.glsl"

const int kMaskCellShift = 4;

// The cells of `page` that hold any of `texels`. The two must overlap.
uvec2 getCellMask(ivec2 page, Rect texels) {
  Rect inPage = intersect(texels, getPageTexels(page));
  ivec2 first = (inPage.first >> kMaskCellShift) & 7;
  ivec2 last = (inPage.last >> kMaskCellShift) & 7;
  uint row = (2u << last.x) - (1u << first.x);
  uvec2 cells = uvec2(0u);
  for (int y = first.y; y <= last.y; ++y) cells |= uvec2(y < 4, y >= 4) * (row << 8 * (y & 3));
  return cells;
}
