// Draws every dirty page of every map and layer with two calls: one opaque, one alpha-tested.
#pragma once

#include "09_multi_draw/caster_culler.hpp"

namespace vsm {

class MultiDrawRasteriser {
 public:
  explicit MultiDrawRasteriser(gl::Hooks hooks) : hooks_(std::move(hooks)) {}

  /// `hookInputs` binds the resources that the hooks' files read.
  void draw(const Frame& frame, const Maps& maps, const RasterSettings& settings,
            const DrawLists& lists, const PageCache& cache, const PhysicalPages& pages,
            const LayeredPool& pool, const gl::ShaderInputs& hookInputs = {});

 private:
  gl::Hooks hooks_;
  gl::Object framebuffer_ = gl::createEmptyFramebuffer("virtual map", gpu::kMaxMapTexels);
  std::optional<ListPrograms> programs_;
};

}  // namespace vsm
