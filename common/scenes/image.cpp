#include "common/scenes/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <fstream>
#include <memory>
#include <stdexcept>

namespace vsm {

glm::ivec2 imageSize(std::string_view bytes) {
  glm::ivec2 size;
  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0)
    throw std::runtime_error("it is no PNG, JPEG, TGA, BMP, GIF, PSD, HDR or PNM that can be read");
  // stb_image reads past its own buffer in these.
  if (bytes.starts_with('P') &&
      stbi_is_16_bit_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                 static_cast<int>(bytes.size())) != 0)
    throw std::runtime_error("it is a PNM of 16 bits; save it as PNG");
  return glm::abs(size);  // a BMP that is stored top row first has a negative height
}

Image decodeImage(std::string_view bytes) {
  Image image;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &image.size.x, &image.size.y, nullptr,
                            4),
      stbi_image_free);
  if (!decoded) throw std::runtime_error("it is damaged, or too large to decode");
  const auto* texels = reinterpret_cast<const glm::u8vec4*>(decoded.get());
  image.texels.assign(texels, texels + static_cast<std::ptrdiff_t>(image.size.x) * image.size.y);
  return image;
}

Image loadImage(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return decodeImage(std::string(std::istreambuf_iterator<char>(stream), {}));
}

std::string encodePng(const Image& image) {
  const std::vector<glm::u8vec3> opaque(image.texels.begin(), image.texels.end());
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 3, opaque.data(), 0) == 0) {
    throw std::runtime_error("there is not enough memory to encode the picture");
  }
  return png;
}

}  // namespace vsm
