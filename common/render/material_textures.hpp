// The GPU's copies of the images that appearances use.
#pragma once

#include <map>

#include "common/gl/pass.hpp"
#include "common/scenes/scene.hpp"

namespace vsm {

class MaterialTextures {
 public:
  /// Uploads each image when it is first used. A missing one is a single neutral texel.
  void bind(gl::Pass& pass, const Appearance& look);

 private:
  using ImagePointer = std::shared_ptr<const Image>;

  const gl::Texture& textureOf(const ImagePointer& image, GLenum format);

  ImagePointer white_ = std::make_shared<Image>(Image{{1, 1}, {{255, 255, 255, 255}}});
  ImagePointer flat_ = std::make_shared<Image>(Image{{1, 1}, {{128, 128, 255, 255}}});
  std::map<std::pair<ImagePointer, GLenum>, gl::Texture> textures_;
};

}  // namespace vsm
