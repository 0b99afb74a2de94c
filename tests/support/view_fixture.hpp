// One camera's inputs and output, for tests that call a chapter's render() without a Viewer.
#pragma once

#include "common/app/viewer/side.hpp"
#include "common/reference/reference.hpp"

namespace vsm::test {

struct ViewFixture {
  ViewFixture(const World& world, gl::Profiler& profiler) : frame(world, profiler) {}

  /// Begins `frame` and draws its G-buffer. It does not commit the world, so that several views can
  /// share one commit.
  void beginFrame(const Scene& scene, const Shot& shot, std::uint32_t frameNumber = 0,
                  const Wind& wind = {}) {
    gbuffer.resize(shot.size);
    fitVisibility(visibility, shot.size);
    frame.begin({.camera = shot.camera,
                 .sun = shot.sun,
                 .size = shot.size,
                 .depth = gbuffer.depth().id(),
                 .normals = gbuffer.normals().id(),
                 .number = frameNumber});
    gbuffer.draw(frame, scene, wind);
  }

  /// Returns the visibility of the local light in each slot, as `shadows` last rendered it.
  template <class Shadows>
  std::vector<std::vector<float>> readLightVisibilities(const Shadows& shadows,
                                                        const gl::Hooks& lightHooks) {
    fitVisibility(lightVisibility_, frame.size);
    const LightSupply supply{lightHooks, [&](gl::Pass& pass) { pass.with(shadows); }};
    std::vector<std::vector<float>> images;
    for (int slot = 0; slot < std::ssize(frame.world.lights().slots()); ++slot) {
      localLighting_.extract(frame, gbuffer, supply, slot, lightVisibility_);
      images.push_back(readVisibility(lightVisibility_));
    }
    return images;
  }

  Frame frame;
  GBuffer gbuffer;
  gl::Texture visibility;

 private:
  LocalLighting localLighting_;
  gl::Texture lightVisibility_;
};

}  // namespace vsm::test
