#include "common/import/textures.hpp"

#include <assimp/scene.h>

#include "common/core/parallel.hpp"
#include "common/import/companions.hpp"
#include "common/import/limits.hpp"

namespace vsm {
namespace {

/// A texture that has been found, and whose header has been read.
struct Found {
  std::string name;
  const aiTexture* embedded = nullptr;
  std::filesystem::path file;
  glm::ivec2 size{0};

  bool isRaw() const { return embedded && embedded->mHeight != 0; }
  std::string encoded() const {
    if (!embedded) return readBytes(file);
    return {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth};
  }
};

Found locate(const ModelSource& source, const std::string& name) {
  Found found{name, source.scene().GetEmbeddedTexture(name.c_str())};
  if (!found.embedded) {
    const auto file = source.findTexture(name);
    if (!file) throw std::runtime_error("it is neither beside the model nor in a textures folder");
    found.file = *file;
  }
  found.size = found.isRaw() ? glm::ivec2(found.embedded->mWidth, found.embedded->mHeight)
                             : imageSize(found.encoded());
  return found;
}

Image decode(const Found& found) {
  if (!found.isRaw()) return decodeImage(found.encoded());
  Image image{found.size, {}};
  for (const aiTexel& texel : std::span(found.embedded->pcData, found.size.x * found.size.y))
    image.texels.emplace_back(texel.r, texel.g, texel.b, texel.a);
  return image;
}

}  // namespace

Images importTextures(const ModelSource& source, const std::set<std::string>& names,
                      LoadProgress& progress) {
  const auto leaveOut = [&](const std::string& name, const std::exception& reason) {
    progress.warn(fmt::format("the texture {} is left out: {}", name, reason.what()));
  };
  const ModelLimits limits;
  Images images;
  std::vector<Found> wanted;
  double texels = 0;
  for (const std::string& name : names) {
    images[name] = nullptr;
    if (name.empty()) continue;
    try {
      wanted.push_back(locate(source, name));
    } catch (const std::runtime_error& error) {
      leaveOut(name, error);
      continue;
    }
    const glm::dvec2 size = wanted.back().size;
    limits.textureSide.check(std::max(size.x, size.y), "its texture " + name);
    texels += size.x * size.y;
  }
  limits.texels.check(texels);

  parallelFor(wanted.size(), [&](std::size_t i) {
    progress.reach(0.5 + 0.25 * static_cast<double>(i) / static_cast<double>(wanted.size()));
    try {
      images.at(wanted[i].name) = std::make_shared<Image>(decode(wanted[i]));
    } catch (const std::runtime_error& error) {
      leaveOut(wanted[i].name, error);
    }
  });
  return images;
}

}  // namespace vsm
