#include "06_marking/page_requests.hpp"

namespace vsm {

namespace {

constexpr std::size_t kTotalsBytes = gpu::kMaxMaps * sizeof(std::uint32_t);

std::size_t countWords(std::size_t bitCount) { return (bitCount + 31) / 32; }

}  // namespace

void PageReceivers::prepare(const Frame& frame, const Maps& maps, const MarkingSettings& settings) {
  const bool isFirstFrame = cells_.reserve(maps.tableEntries() * sizeof(std::uint32_t));
  list_.reserve((3 + maps.tableEntries()) * sizeof(std::uint32_t));
  isStillFrame_ = frame.still && !isFirstFrame;
  settings_ = settings;
}

void PageReceivers::bindTo(gl::Pass& pass) const {
  pass.bind("ReceiverCells", cells_)
      .bind("ReceiverList", list_)
      .set("stillFrame", isStillFrame_)
      .set("stride", settings_.stride)
      .set("dilationTexels", static_cast<float>(settings_.dilationTexels))
      .set("firstCoarseMap", unsigned{kFirstCoarseLevel - kFirstLevel})
      .set("coarseMapCount", coarseMapCount());
}

void PageRequests::reserve(std::size_t entryCount) {
  words_.grow(kTotalsBytes + countWords(entryCount) * sizeof(std::uint32_t));
}

void PageRequests::clear(std::size_t firstEntry, std::size_t endEntry) {
  reserve(endEntry);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // the shaders' earlier requests -> these clears
  words_.fill(0, kTotalsBytes);
  words_.fill(0, countWords(endEntry - firstEntry) * sizeof(std::uint32_t),
              kTotalsBytes + countWords(firstEntry) * sizeof(std::uint32_t));
}

std::vector<VirtualPage> PageRequests::readBack(const Maps& maps) const {
  const auto bits = words_.read<std::uint32_t>(countWords(maps.tableEnd()), kTotalsBytes);
  std::vector<VirtualPage> pages;
  for (auto map = static_cast<std::uint32_t>(maps.size()); map-- > 0;) {
    for (int y = 0; y < maps[map].sizePages; ++y) {
      for (int x = 0; x < maps[map].sizePages; ++x) {
        const std::uint32_t index = getTableIndex(maps[map], {x, y});
        if ((bits[index / 32] >> (index % 32) & 1U) != 0) pages.push_back({map, x, y});
      }
    }
  }
  return pages;
}

}  // namespace vsm
