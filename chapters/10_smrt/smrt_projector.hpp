// The passes of SMRT: requests for the pages that long rays read, tracing and denoising.
#pragma once

#include "01_shadow_map/projection.hpp"
#include "10_smrt/smrt.hpp"

namespace vsm {

/// The data that ray marching reads.
struct RayInputs {
  const Maps& maps;
  const PageReceivers& receivers;
  const SmrtState& smrt;
  const PhysicalPages& pages;
  const LayeredPool& pool;
  const PageHzb& hzb;  ///< The dynamic layer's HZB.

  void bindTo(gl::Pass& pass) const { pass.with(maps, receivers, smrt, pages, pool, hzb); }
};

class SmrtProjector {
 public:
  explicit SmrtProjector(const gl::Hooks& hooks);

  /// Adds the coarser pages that long rays read. Call it between marking and allocation.
  void requestParents(const Frame& frame, const Maps& maps, const PageReceivers& receivers,
                      const SmrtState& smrt, PageRequests& requests);

  /// Writes the visibility of each pixel. `hookInputs` binds the resources that the hooks' files
  /// read.
  void project(const Frame& frame, const RayInputs& inputs, const gl::Texture& visibility,
               const gl::ShaderInputs& hookInputs = {});

 private:
  gl::Program requestParents_, trace_;
  Projection denoise_{"10_smrt/denoise.comp", {}};
};

}  // namespace vsm
