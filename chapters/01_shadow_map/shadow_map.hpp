// A classic shadow map: a depth texture, with one layer for each view of the light.
#pragma once

#include "01_shadow_map/light_view.hpp"

namespace vsm {

struct ShadowMapSettings {
  enum class Format { Fixed16, Fixed24, Float32 };

  int size = 2048;
  Format format = Format::Float32;
  bool reversed = true;

  void declare(SettingList& list) {
    list.add(size, {"map.size", "Texels along each side of the shadow map.", 16, 8192, 1024, 4096});
    list.add(format, {"map.depth_bits", "Bits of depth for each texel. 32 is a float."},
             {"16", "24", "32"});
    list.add(reversed, {"map.reversed_z", "Store 1 at the near plane and 0 at the far one."});
  }
};

class ShadowMap {
 public:
  /// Returns whether the texture already matches `settings` and `layers`. If it does not,
  /// setViews() creates a new one, whose contents are undefined.
  bool holds(const ShadowMapSettings& settings, std::size_t layers) const;

  /// Allocates one layer for each of `views`, and uploads their matrices.
  void setViews(const Frame& frame, const ShadowMapSettings& settings,
                std::vector<LightView> views);

  const std::vector<LightView>& views() const { return views_; }
  int size() const { return texture_.size().x; }
  bool reversed() const { return reversed_; }

  /// Fills a layer with the depth of the far plane.
  void clear(int layer);

  /// Attaches `layer` as the depth buffer, or all layers if it is empty, and enables the depth
  /// test.
  void beginDrawing(std::optional<int> layer);

  void bindTo(gl::Pass& pass) const;

 private:
  float getFarPlaneDepth() const { return reversed_ ? 0 : 1; }
  void createTexture(const gl::TextureOptions& options);

  std::vector<LightView> views_;
  bool reversed_ = true;
  gl::Texture texture_;
  gl::Object comparisonView_;
  gl::Object framebuffer_ = gl::createFramebuffer("shadow map");
  gl::Buffer viewBuffer_{"light views"};
};

}  // namespace vsm
