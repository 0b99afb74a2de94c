// Draws the dirty viewports of all lights with two multi-draw calls: one opaque, one alpha-tested.
#pragma once

#include "14_local_lights/light_culler.hpp"

namespace vsm {

/// Draws into the bound framebuffer. `outputs` binds whatever else the shaders write to.
void drawViewports(const Frame& frame, const LocalLights& lights, const LightDrawLists& lists,
                   const gl::Bindable& outputs, ListPrograms& programs, glm::ivec2 framebufferSize);

/// Draws viewports into the pool, with atomics.
class ViewportRasteriser {
 public:
  explicit ViewportRasteriser(const gl::Hooks& hooks)
      : programs_("14_local_lights/draw_viewports.vert", "14_local_lights/draw_viewports.frag",
                  hooks, false) {}

  void draw(const Frame& frame, const LocalLights& lights, const LightDrawLists& lists,
            const PageSystem& system);

 private:
  gl::Object framebuffer_ =
      gl::createEmptyFramebuffer("light viewports", gpu::kLightFramebufferTexels);
  ListPrograms programs_;
};

}  // namespace vsm
