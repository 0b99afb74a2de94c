// Draws the scene from the camera: depth and geometric normals for shadows, the rest for lighting.
#pragma once

#include <array>

#include "common/gl/program.hpp"
#include "common/render/draw_batches.hpp"
#include "common/render/material_textures.hpp"
#include "common/world/environment.hpp"
#include "common/world/frame.hpp"

namespace vsm {

class GBuffer {
 public:
  void resize(glm::ivec2 size);
  void draw(const Frame& frame, const Scene& scene, const Wind& wind = {});
  /// The layer of water and glass, if draw() found any.
  TranslucentLayer translucentLayer() const;

  /// Lights the objects that do not receive shadows, whatever the technique said about them.
  void exemptNonReceivers(const Frame& frame, const gl::Texture& visibility);

  const gl::Texture& depth() const { return depth_; }
  const gl::Texture& normals() const { return normals_; }
  void bindTo(gl::Pass& pass) const;

 private:
  gl::Program& programFor(const Material& material, const Appearance& look);
  void drawBatch(const Frame& frame, const Scene& scene, const DrawBatch& batch, const Wind& wind);
  void resizeGlass(glm::ivec2 size);

  gl::Texture depth_, normals_, colour_, shading_, glow_, motion_;
  gl::Object framebuffer_ = gl::createFramebuffer("G-buffer");
  gl::Texture glassDepth_, glassNormals_, glassColour_;
  gl::Object glassFramebuffer_ = gl::createFramebuffer("water and glass");
  bool drewGlass_ = false;
  DrawBatches batches_;
  std::map<gl::Hooks, gl::Program> programs_;  ///< Built when first needed.
  std::optional<gl::Program> exempt_;
  bool drewExempt_ = false;
  MaterialTextures textures_;
  std::optional<Camera> previousCamera_;
};

}  // namespace vsm
