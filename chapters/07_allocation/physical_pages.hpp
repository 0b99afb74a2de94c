// The data of allocation: each physical page's metadata, the page lists and the pool load.
#pragma once

#include <algorithm>

#include "04_page_table/maps.hpp"
#include "04_page_table/page_storage.hpp"
#include "common/gl/program.hpp"
#include "shaders/07_allocation/page_metadata.h"

namespace vsm {

/// The metadata of every physical page, the page table that refers to it, and the allocator's
/// lists.
class PhysicalPages {
 public:
  /// Frees every page if `pageCount` differs from the current page count.
  void resize(std::uint32_t pageCount);
  /// Adds free pages until there are `pageCount`. The existing ones keep their owners.
  void grow(std::uint32_t pageCount);

  std::uint32_t pageCount() const { return pageCount_; }
  PageTable& table() { return table_; }
  const PageTable& table() const { return table_; }
  const gl::Buffer& metadata() const { return metadata_; }
  const gl::Buffer& lruList() const { return lruList_; }

  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t pageCount_ = 0;
  PageTable table_;
  gl::Buffer metadata_{"page metadata"};
  gl::Buffer requestList_{"request list"};
  gl::Buffer lruList_{"LRU list"};
  gl::Buffer candidateList_{"candidate list"};
};

/// The pages that are being redrawn. The GPU fills the list, and its length is an indirect dispatch
/// of one group for each page.
class DirtyPageList {
 public:
  /// Allocates a slot for each of `pageCount` pages.
  void reserve(std::size_t pageCount);
  /// Allocates a slot for each of `pageCount` pages, and empties the list.
  void reset(std::size_t pageCount);

  /// Waits for the GPU and reads the list back. Chapters 07 and 08 need it, because their CPU
  /// issues the draw calls for each page.
  std::vector<gpu::MappedPage> readBack() const;

  const gl::Buffer& buffer() const { return buffer_; }
  void bindTo(gl::Pass& pass) const { pass.bind("DirtyPageList", buffer_); }

 private:
  gl::Buffer buffer_{"dirty pages"};
};

class DirtyPageMarker {
 public:
  /// Marks every layer of every page of `maps` as dirty.
  void markAllDirty(const Maps& maps, PhysicalPages& pages);

 private:
  gl::Program markAllDirty_{"07_allocation/mark_all_dirty.comp"};
};

struct AllocationSettings {
  int maxAge = 1000;
  float maxLoad = 0.85f;
  float maxPoolLodBias = 2;
  int reservedPageCount = 0;

  void declare(SettingList& list) {
    list.add(maxAge, {"pool.max_age",
                      "Frames for which a page stays cached after its last request.", 0, 10000});
    list.add(maxLoad, {"pool.max_load",
                       "Fraction of the pool above which the pool's LOD bias rises.", 0.1, 1});
    list.add(maxPoolLodBias,
             {"pool.max_load_bias",
              "Maximum LOD bias, in clipmap levels, that pool overload may add.", 0, 4});
    list.add(
        reservedPageCount,
        {"pool.kept_free", "Reserved pages, which the sun may not request, up to 5/8 of the pool.",
         0, gpu::kMaxPoolPages});
  }
};

constexpr std::uint32_t getMaxReservedPages(std::uint32_t poolPages) { return poolPages * 5 / 8; }

/// The demand of one set of maps on the pool; see shaders/07_allocation/pool_load.glsl.
class PoolLoad {
 public:
  /// Sets the page budget to `poolPages` minus `reservedPages`. The reservation is limited to
  /// getMaxReservedPages(poolPages).
  void setBudget(std::uint32_t poolPages, std::uint32_t reservedPages) {
    pageBudget_ = poolPages - std::min(reservedPages, getMaxReservedPages(poolPages));
  }
  std::uint32_t pageBudget() const { return pageBudget_; }

  void bindTo(gl::Pass& pass) const { pass.bind("Load", words_).set("pageBudget", pageBudget_); }

 private:
  std::uint32_t pageBudget_ = 0;
  gl::Buffer words_{"pool load", 6 * sizeof(std::uint32_t)};
};

class PoolLoadController {
 public:
  /// Call it directly after `maps` is uploaded. On the GPU, it raises the maps' LOD bias if the
  /// last frame's requests exceeded `settings.maxLoad` of the page budget, and lowers the bias
  /// again once the load has fallen.
  void updateLodBias(const Frame& frame, const Maps& maps, const AllocationSettings& settings,
                     PoolLoad& load) {
    const auto timer = frame.time("allocate");
    updateLodBias_.use()
        .with(frame.profiler, maps, load)
        .set("maxLoad", settings.maxLoad)
        .set("maxPoolLodBias", settings.maxPoolLodBias)
        .set("biasCounter", frame.profiler.counter("load_bias_percent"))
        .dispatchGroups(1);
    // The bias -> the selection of levels, whichever kind of block a shader reads the maps from.
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_UNIFORM_BARRIER_BIT);
  }

 private:
  gl::Program updateLodBias_{"07_allocation/update_pool_lod_bias.comp"};
};

}  // namespace vsm
