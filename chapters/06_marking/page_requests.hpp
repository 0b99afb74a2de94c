// The data of marking: the pages that contain a visible surface, and the pages that are requested
// for them.
#pragma once

#include "04_page_table/page_storage.hpp"
#include "05_clipmap/clipmap.hpp"

namespace vsm {

struct MarkingSettings {
  int stride = 2;
  int dilationTexels = 16;
  bool coarsePages = true;

  void declare(SettingList& list) {
    list.add(stride,
             {"marking.stride",
              "Pixel stride of marking: one pixel in each N x N block requests a page.", 1, 8});
    list.add(dilationTexels, {"marking.margin",
                              "Page dilation: texels around each receiver that are also requested.",
                              0, gpu::kPageTexels});
    list.add(coarsePages,
             {"marking.coarse_pages", "Always request the four central pages of levels 15 to 18."});
  }

  /// A pool of fewer than 128 pages cannot afford coarse pages. Without that fallback, every pixel
  /// must request its own page, so the stride is 1.
  MarkingSettings forPool(const PoolSettings& pool) const {
    return pool.pages >= 128 ? *this : MarkingSettings{1, dilationTexels, false};
  }
};

constexpr int kFirstCoarseLevel = 15;  ///< Its four central pages are 20 m across.
constexpr int kLastCoarseLevel = 18;   ///< 164 m across.

/// The receivers of one clipmap; see shaders/06_marking/receivers.glsl.
class PageReceivers {
 public:
  /// The number of work groups that a pass over the receiver list dispatches.
  static constexpr std::size_t kListGroupCount = 16;

  /// Stores `settings` and allocates the buffers. Call it once per frame, before marking.
  void prepare(const Frame& frame, const Maps& maps, const MarkingSettings& settings);

  /// The number of pixels that marking samples along each axis of an image of `size`.
  glm::ivec2 getSampleCount(glm::ivec2 size) const {
    return (size + settings_.stride - 1) / settings_.stride;
  }
  unsigned coarseMapCount() const {
    return settings_.coarsePages ? kLastCoarseLevel - kFirstCoarseLevel + 1 : 0;
  }

  /// Binds the receivers, and the settings that they are marked with.
  void bindTo(gl::Pass& pass) const;

 private:
  MarkingSettings settings_;
  bool isStillFrame_ = false;
  gl::Buffer cells_{"receiver cells"};
  gl::Buffer list_{"receiver list"};
};

/// One bit for each entry of the page table; see shaders/06_marking/request_bits.glsl.
class PageRequests {
 public:
  /// Allocates the bits of at least `entryCount` entries. Existing bits keep their values.
  void reserve(std::size_t entryCount);

  /// Clears the totals, and the bits of the entries from `firstEntry` up to `endEntry`.
  void clear(std::size_t firstEntry, std::size_t endEntry);

  /// Waits for the GPU and lists the requests, coarse maps first. The read-back stalls the frame;
  /// chapter 07 avoids it by allocating on the GPU.
  std::vector<VirtualPage> readBack(const Maps& maps) const;

  gl::Buffer& words() { return words_; }
  const gl::Buffer& words() const { return words_; }
  void bindTo(gl::Pass& pass) const { pass.bind("Requests", words_); }

 private:
  gl::Buffer words_{"page requests"};
};

}  // namespace vsm
