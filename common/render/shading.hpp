// From G-buffer and visibility to the picture: occlusion, lighting, tone mapping, anti-aliasing.
#pragma once

#include "common/core/setting.hpp"
#include "common/render/local_lighting.hpp"
#include "common/render/sky.hpp"
#include "common/world/environment.hpp"

namespace vsm {

struct ShadingSettings {
  float exposureStops = 0;
  float occlusion = 1;
  bool antiAliasing = true;

  void declare(SettingList& list) {
    list.add(exposureStops, {"render.exposure", "Brightness, in stops.", -8, 8});
    list.add(occlusion, {"render.occlusion", "Strength of the ambient occlusion.", 0, 1});
    list.add(antiAliasing, {"render.taa", "Temporal anti-aliasing of the shaded view."});
  }
};

/// The shift within a pixel that temporal anti-aliasing wants for a frame.
glm::vec2 jitterOfFrame(std::uint32_t number);

/// A chapter's own sky; see shaders/common/sky_model.glsl.
struct SkySupply {
  std::string shader;  ///< Empty for the framework's.
  std::function<void(gl::Pass&)> bind;
};

/// All that lights a picture.
struct Lighting {
  const gl::Texture* sunVisibility;  ///< Null puts the sun out, and leaves the sky.
  glm::vec3 daylight;
  const LocalLighting& lamplight;
  const gl::Texture& glassVisibility;
  Wind wind;  ///< It ripples the water.

  SkySupply sky;
};

class Shading {
 public:
  Shading();

  /// Without `useHistory`, the picture depends on this frame alone.
  void draw(const Frame& frame, const GBuffer& gbuffer, const Lighting& lighting,
            const ShadingSettings& settings, bool useHistory, const gl::Texture& picture);

 private:
  void resize(glm::ivec2 size);
  void findOcclusion(const Frame& frame);
  gl::Pass startLighting(const SkySupply& sky);
  void defocus(const Frame& frame);

  int framesInHistory_ = 0;
  Sky sky_;
  gl::Texture rawOcclusion_, occlusion_, lit_, history_, nextHistory_;
  gl::Program findOcclusion_{"common/occlusion.comp"};
  gl::Program blurOcclusion_{"common/occlusion_blur.comp"};
  std::map<std::string, gl::Program> light_;  ///< For each sky.
  std::optional<gl::Program> defocus_;
  gl::Program resolve_{"common/resolve.comp"};
};

}  // namespace vsm
