#include "04_page_table/page_storage.hpp"

#include <algorithm>

namespace vsm {

void PageTable::clear(const Maps& maps) {
  entries_.fill(0, maps.tableEntries() * sizeof(std::uint32_t),
                maps.tableBegin() * sizeof(std::uint32_t));
}

void PageTable::assign(const Maps& maps, std::span<const gpu::MappedPage> pages) {
  std::vector<std::uint32_t> entries(maps.tableEnd(), 0);
  for (const gpu::MappedPage& page : pages) {
    entries[getTableIndex(maps[page.map], page.virtualPage)] =
        page.physicalPage | gpu::kEntryReadable;
  }
  entries_.assign(entries);
}

void PagePool::resize(int pages) {
  const auto count = static_cast<std::uint32_t>(pages);
  if (count == pageCount_) return;

  const glm::ivec2 grid(std::min(count, gpu::kPoolColumns),
                        (count + gpu::kPoolColumns - 1) / gpu::kPoolColumns);
  texture_ = gl::Texture(name_, {.format = GL_R32UI, .size = grid * gpu::kPageTexels});
  pageCount_ = count;
}

void PagePool::grow(int pages) {
  if (static_cast<std::uint32_t>(pages) <= pageCount_) return;

  PagePool larger(name_);
  larger.resize(pages);
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // the casters' atomics -> this copy
  glCopyImageSubData(texture_.id(), GL_TEXTURE_2D, 0, 0, 0, 0, larger.texture_.id(), GL_TEXTURE_2D,
                     0, 0, 0, 0, texture_.size().x, texture_.size().y, 1);
  *this = std::move(larger);
}

void PagePool::clear(std::span<const gpu::MappedPage> pages) {
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // last frame's atomics -> these clears
  for (const gpu::MappedPage& page : pages) {
    const glm::ivec2 origin = gpu::getPhysicalPageOrigin(page.physicalPage);
    glClearTexSubImage(texture_.id(), 0, origin.x, origin.y, 0, gpu::kPageTexels, gpu::kPageTexels,
                       1, GL_RED_INTEGER, GL_UNSIGNED_INT, &gpu::kEmptyDepth);
  }
}

}  // namespace vsm
