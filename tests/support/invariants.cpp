#include "tests/support/invariants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shaders/14_local_lights/light_maps.h"

namespace vsm::test {
namespace {

using MapsByOwner = std::map<std::uint32_t, gpu::Map>;

void addMaps(MapsByOwner& owners, const Maps& maps, std::uint32_t firstOwner) {
  for (std::uint32_t index = 0; index < maps.size(); ++index)
    owners[firstOwner + index] = maps[index];
}

std::vector<std::uint32_t> readAllWords(const gl::Buffer& buffer) {
  return buffer.read<std::uint32_t>(buffer.bytes() / sizeof(std::uint32_t));
}

bool hasValidTableIndex(const gpu::PhysicalPageMetadata& page, const MapsByOwner& owners) {
  if (page.owner == gpu::kAtlasOwner)
    return page.tableIndex == gpu::kFirstLightEntry + page.virtualPage.x;
  // The lights' tables are laid out on the GPU in every frame, so only their range is known here.
  if (gpu::isLightOwner(page.owner)) {
    return page.tableIndex >= gpu::kFirstLightEntry + gpu::kAtlasEntries &&
           page.tableIndex <= gpu::kUnusedLightEntry;
  }
  if (!owners.contains(page.owner)) return false;
  const gpu::Map& map = owners.at(page.owner);
  return std::min(page.virtualPage.x, page.virtualPage.y) >= 0 &&
         std::max(page.virtualPage.x, page.virtualPage.y) < map.sizePages &&
         page.tableIndex == getTableIndex(map, page.virtualPage);
}

/// Checks one owned page. `requestWords` is empty if the request bits are unknown.
std::string findPageViolation(std::uint32_t physical, const gpu::PhysicalPageMetadata& page,
                              const MapsByOwner& owners, const std::vector<std::uint32_t>& table,
                              const std::vector<std::uint32_t>& requestWords) {
  if (!hasValidTableIndex(page, owners)) return "its tableIndex does not match its owner";
  if (!requestWords.empty()) {
    const std::uint32_t word = requestWords.at(gpu::kMaxMaps + page.tableIndex / 32);
    const std::uint32_t requestBit = word >> page.tableIndex % 32 & 1U;
    if ((requestBit == 1) != (page.age == 0))
      return fmt::format("its request bit is {}", requestBit);
  }
  if (page.tableIndex == gpu::kUnusedLightEntry)
    return page.age == 0 ? "it is requested and has no table entry" : "";

  const std::uint32_t entry = table.at(page.tableIndex);
  const std::uint32_t expected =
      physical | gpu::kEntryResident | (page.age == 0 ? gpu::kEntryReadable : 0);
  return entry == expected ? "" : fmt::format("its entry is {:#x}, not {:#x}", entry, expected);
}

std::string findLruViolation(const PhysicalPages& pages) {
  std::vector<bool> listed(pages.pageCount());
  for (const std::uint32_t physical : pages.lruList().read<std::uint32_t>(pages.pageCount())) {
    if (physical >= listed.size() || listed[physical])
      return fmt::format("the LRU list's element {} is repeated or out of range", physical);
    listed[physical] = true;
  }
  return "";
}

std::string findPoolViolation(const MapsByOwner& owners, const PhysicalPages& pages,
                              const PageRequests* requests) {
  std::vector<std::uint32_t> table = readAllWords(pages.table().entries());
  const auto requestWords =
      requests ? readAllWords(requests->words()) : std::vector<std::uint32_t>();
  const auto metadata = pages.metadata().read<gpu::PhysicalPageMetadata>(pages.pageCount());

  for (std::uint32_t physical = 0; physical < metadata.size(); ++physical) {
    const gpu::PhysicalPageMetadata& page = metadata[physical];
    if (page.owner == gpu::kNoOwner) continue;
    const std::string violation = findPageViolation(physical, page, owners, table, requestWords);
    if (!violation.empty()) {
      return fmt::format(
          "physical page {} (owner {:#x}, virtual page ({}, {}), tableIndex {}, age {}): {}",
          physical, page.owner, page.virtualPage.x, page.virtualPage.y, page.tableIndex, page.age,
          violation);
    }
    table.at(page.tableIndex) = 0;
  }

  // The owned pages' entries have been cleared from the copy, so any that remains is a stray.
  if (table.size() > gpu::kUnusedLightEntry) table[gpu::kUnusedLightEntry] = 0;
  if (table != std::vector<std::uint32_t>(table.size())) {
    const auto stray = std::ranges::max_element(table);
    return fmt::format("table entry {} is {:#x}, but no physical page refers to it",
                       stray - table.begin(), *stray);
  }
  return findLruViolation(pages);
}

}  // namespace

std::string findBrokenInvariant(const Maps& maps, const PhysicalPages& pages,
                                const PageRequests* requests) {
  MapsByOwner owners;
  addMaps(owners, maps, 0);
  return findPoolViolation(owners, pages, requests);
}

std::string findBrokenInvariant(const ClipmapSet& clipmaps, const PageSystem& system) {
  MapsByOwner owners;
  for (std::uint32_t id = 0; id < kMaxClipmaps; ++id) {
    if (const ClipmapState* clipmap = clipmaps.find(id))
      addMaps(owners, clipmap->maps, id * kLevelCount);
  }
  return findPoolViolation(owners, system.pages, &system.requests);
}

}  // namespace vsm::test
