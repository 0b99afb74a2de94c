// The memory of a virtual shadow map: the page table, and the pool of physical pages that it refers
// to.
#pragma once

#include <span>

#include "04_page_table/maps.hpp"

namespace vsm {

struct PoolSettings {
  int pages = 2048;

  void declare(SettingList& list) {
    list.add(pages, {"pool.pages", "Physical pages of 128 x 128 texels, 64 KiB per layer.", 16,
                     gpu::kMaxPoolPages, 512, 4096});
  }
};

/// One 32-bit entry for each virtual page of each map. A 16384 x 16384 map takes 64 KiB.
class PageTable {
 public:
  /// Makes the table at least `entryCount` entries long. Existing entries keep their values.
  void reserve(std::size_t entryCount) { entries_.grow(entryCount * sizeof(std::uint32_t)); }

  /// Unmaps every page, or only those of `maps`.
  void clear() { entries_.fill(0); }
  void clear(const Maps& maps);

  /// Makes `pages` readable and unmaps all others.
  void assign(const Maps& maps, std::span<const gpu::MappedPage> pages);

  const gl::Buffer& entries() const { return entries_; }
  void bindTo(gl::Pass& pass) const { pass.bind("PageTable", entries_); }

 private:
  gl::Buffer entries_{"page table"};
};

/// The physical pages, which are the only memory that holds depth.
class PagePool {
 public:
  explicit PagePool(std::string name = "page pool") : name_(std::move(name)) {}

  /// Sets the page count to `pages`. If that changes it, the contents become undefined.
  void resize(int pages);
  /// Adds pages until there are `pages`. The existing ones keep their indices and their contents.
  void grow(int pages);
  std::uint32_t pageCount() const { return pageCount_; }

  void clear(std::span<const gpu::MappedPage> pages);

  const gl::Texture& texture() const { return texture_; }
  void bindTo(gl::Pass& pass) const { pass.bind("pool", texture_).set("poolPages", pageCount_); }

 private:
  std::string name_;
  std::uint32_t pageCount_ = 0;
  gl::Texture texture_;
};

}  // namespace vsm
