// Images in memory, and their files.
#pragma once

#include <filesystem>
#include <glm/gtc/type_precision.hpp>
#include <span>
#include <string>
#include <vector>

namespace vsm {

/// Row 0 is the top of the picture, and lies at v = 0.
struct Image {
  glm::ivec2 size{0};
  std::vector<glm::u8vec4> texels;
};

/// PNG, JPEG, TGA, BMP and the rest of what stb_image reads. Throws with the reason if it cannot.
Image decodeImage(std::string_view bytes);
/// From the header alone.
glm::ivec2 imageSize(std::string_view bytes);
Image loadImage(const std::filesystem::path& file);

std::string encodePng(const Image& image);

}  // namespace vsm
