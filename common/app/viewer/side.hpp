// One technique at work, with its own picture of visibility and its own figures.
// A viewer has one side, or two while it compares.
#pragma once

#include "common/app/chapter.hpp"
#include "common/app/cli/statistics.hpp"
#include "common/app/technique_features.hpp"
#include "common/render/local_lighting.hpp"
#include "common/render/shading.hpp"

namespace vsm {

class Side {
 public:
  Side(const World& world, const Chapter& chapter);

  /// Call frame.begin() and draw the G-buffer first.
  void drawShadows(GBuffer& gbuffer, const Environment& environment);
  /// Runs the technique for any frame, and counts the memory that it allocates.
  void render(const Frame& view, const Environment& environment, const gl::Texture& target);

  /// Null if the technique does not implement that interface of technique_features.hpp.
  template <class Feature>
  Feature* findFeature() const {
    return dynamic_cast<Feature*>(technique.get());
  }

  LightSupply lightSupply() const;
  SkySupply drawSky();
  /// Where the technique leaves water and glass out, they get the shadows of what lies behind.
  const gl::Texture& translucentVisibility() const;

  /// Takes in the figures that have arrived. Only the latest frame's are kept unless `keepAll`,
  /// because a window can stay open for days.
  void record(const std::vector<gl::FrameReport>& reports, bool keepAll);

  gl::Profiler profiler;
  Frame frame;
  std::unique_ptr<Technique> technique;
  gl::Texture visibility;
  RunFigures figures;
};

/// Waits for the GPU.
std::vector<float> readVisibility(const gl::Texture& visibility);

/// Makes `texture` fit to hold visibility at this size.
void fitVisibility(gl::Texture& texture, glm::ivec2 size);

}  // namespace vsm
