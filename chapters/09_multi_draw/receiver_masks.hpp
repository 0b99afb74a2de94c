// Receiver masks record which cells of each page are read in this frame. A caster that overlaps
// none of them can be culled. The page is then incomplete, so masks apply only to what is redrawn
// in the next frame anyway: moving casters, and every caster of a rotating light.
#pragma once

#include "06_marking/page_requests.hpp"
#include "08_caching/page_cache.hpp"

namespace vsm {

struct MaskSettings {
  bool enabled = true;
  int minTriangles = 10000;

  void declare(SettingList& list) {
    list.add(enabled,
             {"cull.receiver_masks", "Skip moving casters where no receiver reads the page."});
    list.add(
        minTriangles,
        {"cull.mask_triangles",
         "Minimum total triangle count of the moving casters for masks to be built.", 0, 1000000});
  }
};

/// The masks of one set of maps, and the casters that they apply to.
class ReceiverMasks {
 public:
  /// Call it before PageCache::update(). It selects this frame's masked casters, and makes `cache`
  /// redraw those that were masked in the last frame.
  void selectCasters(const World& world, const MaskSettings& settings, PageCache& cache);

  /// Uploads the selection and clears the masks. Returns false if there is nothing to mask.
  bool prepare(const World& world, const PageCache& cache, std::size_t pageCount);

  void bindTo(gl::Pass& pass) const;

 private:
  bool enabled_ = false;
  bool maskAll_ = false;
  bool maskSome_ = false;
  std::vector<InstanceId> maskedCasters_;
  gl::Buffer casterBits_{"masked casters"};
  gl::Buffer receiverMasks_{"receiver masks"};
  gl::Buffer readCells_{"dilated receiver masks"};
};

class ReceiverMaskBuilder {
 public:
  explicit ReceiverMaskBuilder(const gl::Hooks& hooks)
      : maskReceivers_("09_multi_draw/mask_receivers.comp", hooks),
        spreadMasks_("09_multi_draw/spread_masks.comp", hooks) {}

  /// Call it after allocation. It does nothing in a frame with nothing to mask.
  void buildMasks(const Frame& frame, const Maps& maps, const PageReceivers& receivers,
                  const PageCache& cache, const PhysicalPages& pages, ReceiverMasks& masks);

 private:
  gl::Program maskReceivers_, spreadMasks_;
};

}  // namespace vsm
