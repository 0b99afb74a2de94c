// The classic storage of local shadows: one depth texture full of tiles, and a second that caches
// their static casters.
#pragma once

#include "14_local_lights/viewport_rasteriser.hpp"

namespace vsm {

struct AtlasSettings {
  int taps = 8;
  float blurTexels = 1.5f;

  void declare(SettingList& list) {
    list.add(taps, {"atlas.taps", "PCF taps per pixel for a light with soft shadows.", 1, 64});
    list.add(blurTexels, {"atlas.blur", "Radius of the PCF kernel, in texels.", 0, 16});
  }
};

class DepthAtlas final : public gl::Bindable {
 public:
  /// Allocates as many texels as a pool of `poolPages` pages has, rounded down to a power of two.
  void update(int poolPages, const AtlasSettings& settings);
  AtlasCapacity getCapacity() const;

  const gl::Texture& dynamicLayer() const { return dynamicLayer_; }
  const gl::Texture& staticLayer() const { return staticLayer_; }
  void bindTo(gl::Pass& pass) const override {
    pass.bind("atlas", dynamicLayer_)
        .set("atlasTaps", settings_.taps)
        .set("atlasBlurTexels", settings_.blurTexels);
  }

 private:
  AtlasSettings settings_;
  gl::Texture dynamicLayer_;
  gl::Texture staticLayer_;
};

class AtlasRasteriser {
 public:
  explicit AtlasRasteriser(gl::Hooks hooks);

  /// Lists the tiles that are dirty in `layer` as viewports.
  void listDirtyTiles(const Frame& frame, std::uint32_t layer, LocalLights& lights);

  /// Redraws those viewports in `layer`. With `fromStatic`, they start from the static layer's
  /// depths.
  void draw(const Frame& frame, const LocalLights& lights, const LightDrawLists& lists,
            const DepthAtlas& atlas, std::uint32_t layer, bool fromStatic);

 private:
  gl::Hooks hooks_;
  gl::Object framebuffer_ = gl::createFramebuffer("atlas");
  gl::Program listViewports_, resetTiles_;
  std::optional<ListPrograms> programs_;
};

}  // namespace vsm
