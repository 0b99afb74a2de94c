#include "07_allocation/physical_pages.hpp"

#include <numeric>

namespace vsm {

namespace {

/// The header of an empty dirty page list, which is also a dispatch of 0 x 1 x 1 groups.
constexpr glm::uvec4 kEmptyListHeader{0, 1, 1, 0};

}  // namespace

void PhysicalPages::resize(std::uint32_t pageCount) {
  if (pageCount == pageCount_) return;
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's allocation -> this clear
  table_.clear();
  pageCount_ = 0;
  grow(pageCount);
}

void PhysicalPages::grow(std::uint32_t pageCount) {
  if (pageCount <= pageCount_) return;
  const std::vector freePages(pageCount - pageCount_,
                              gpu::PhysicalPageMetadata{.owner = gpu::kNoOwner});
  std::vector<std::uint32_t> indices(freePages.size());
  std::iota(indices.begin(), indices.end(), pageCount_);

  metadata_.grow(pageCount * sizeof(gpu::PhysicalPageMetadata));
  lruList_.grow(pageCount * sizeof(std::uint32_t));
  candidateList_.reserve(lruList_.bytes());
  requestList_.reserve((1 + pageCount) *
                       sizeof(gpu::PageRequest));  // one extra slot for the header

  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's allocation -> these writes
  metadata_.write(freePages.data(), std::span(freePages).size_bytes(),
                  pageCount_ * sizeof(gpu::PhysicalPageMetadata));
  lruList_.write(indices.data(), std::span(indices).size_bytes(),
                 pageCount_ * sizeof(std::uint32_t));
  pageCount_ = pageCount;
}

void PhysicalPages::bindTo(gl::Pass& pass) const {
  pass.with(table_)
      .bind("PageMetadata", metadata_)
      .bind("RequestList", requestList_)
      .bind("LruList", lruList_)
      .bind("CandidateList", candidateList_)
      .set("poolPages", pageCount_);
}

void DirtyPageList::reserve(std::size_t pageCount) {
  buffer_.reserve(sizeof kEmptyListHeader + pageCount * sizeof(gpu::MappedPage));
}

void DirtyPageList::reset(std::size_t pageCount) {
  reserve(pageCount);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // the last list's count -> its reset
  buffer_.write(&kEmptyListHeader, sizeof kEmptyListHeader);
}

std::vector<gpu::MappedPage> DirtyPageList::readBack() const {
  return buffer_.read<gpu::MappedPage>(buffer_.read<std::uint32_t>(1).front(),
                                       sizeof kEmptyListHeader);
}

void DirtyPageMarker::markAllDirty(const Maps& maps, PhysicalPages& pages) {
  markAllDirty_.use().with(maps, pages).dispatchOver(pages.pageCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // dirty flags -> allocation
}

}  // namespace vsm
