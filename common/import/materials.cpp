#include "common/import/materials.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>

#include "common/gl/context.hpp"
#include "common/import/textures.hpp"

namespace vsm {
namespace {

/// The textures of one material. A name is empty if there is none.
struct TextureNames {
  std::string colour, normal, metalRough, opacity;
};

/// Where a material's alpha comes from: `factor` times a channel of `image`, if it has one.
struct AlphaRecipe {
  AlphaMode mode = AlphaMode::Opaque;
  const Image* image = nullptr;
  int channel = 3;
  float factor = 1;
  float cutoff = 0.5f;

  bool operator==(const AlphaRecipe&) const = default;
};

using Recipe = std::pair<Appearance, AlphaRecipe>;

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
  material.Get(key, type, index, fallback);
  return fallback;
}

/// Whatever is not a number becomes 0.
float share(float value) { return value > 0 ? std::min(value, 1.0f) : 0; }

TextureNames textureNames(const aiMaterial& material) {
  const auto name = [&](aiTextureType type, unsigned index = 0) -> std::string {
    aiString path;
    material.GetTexture(type, index, &path);
    return path.C_Str();
  };
  const std::string diffuse = name(aiTextureType_DIFFUSE);
  return {diffuse.empty() ? name(aiTextureType_BASE_COLOR) : diffuse, name(aiTextureType_NORMALS),
          name(AI_MATKEY_GLTF_PBRMETALLICROUGHNESS_METALLICROUGHNESS_TEXTURE),
          name(aiTextureType_OPACITY)};
}

bool hasAlphaBelow(const Image* image, int alpha) {
  return image && std::ranges::any_of(image->texels, [&](auto texel) { return texel.a < alpha; });
}

AlphaRecipe alphaOf(const aiMaterial& material, const Image* colour, const Image* opacityMap) {
  const float opacity = share(property(material, AI_MATKEY_OPACITY, 1.0f));

  // glTF says what it means.
  const std::string mode = property(material, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
  if (mode == "OPAQUE") return {};
  if (mode == "MASK" || mode == "BLEND") {
    return {.mode = mode == "MASK" ? AlphaMode::Masked : AlphaMode::Blended,
            .image = hasAlphaBelow(colour, 255) ? colour : nullptr,
            .factor = opacity,
            .cutoff = share(property(material, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f))};
  }

  // Older formats leave it to the textures. Their opacity is often 0 where a texture takes over.
  const bool inAlpha = opacityMap == colour || hasAlphaBelow(opacityMap, 128);
  const Image* holes = hasAlphaBelow(colour, 128) ? colour : nullptr;
  if (const Image* image = opacityMap ? opacityMap : holes) {
    // A map with nothing solid in it is a tint. A colour's alpha that is all 0 is unused.
    const int channel = inAlpha || !opacityMap ? 3 : 0;
    const int most =
        std::ranges::max(image->texels, {}, [&](auto texel) { return texel[channel]; })[channel];
    if (most > 0 || opacityMap)
      return {most > 0 && most < 128 ? AlphaMode::Blended : AlphaMode::Masked, image, channel};
  }
  if (opacity > 0 && opacity < 1) return {.mode = AlphaMode::Blended, .factor = opacity};
  return {};
}

Appearance appearanceOf(const aiMaterial& material, const TextureNames& names, const Images& images,
                        bool twoSided) {
  Appearance look{.roughness = share(property(material, AI_MATKEY_ROUGHNESS_FACTOR, 0.8f)),
                  .metallic = share(property(material, AI_MATKEY_METALLIC_FACTOR, 0.0f)),
                  .twoSided = twoSided,
                  .colourImage = images.at(names.colour),
                  .normalImage = images.at(names.normal),
                  .metalRoughImage = images.at(names.metalRough)};
  if (!names.metalRough.empty() && !look.metalRoughImage) look.metallic = 0;
  if (!names.colour.empty() && !look.colourImage) return look;

  // Outside glTF, a texture replaces the colour and is not multiplied by it.
  const aiColor4D colour = property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(0.8f));
  aiColor4D base;
  const bool replaced = look.colourImage && material.Get(AI_MATKEY_BASE_COLOR, base) != AI_SUCCESS;
  look.colour =
      replaced ? glm::vec3(1) : glm::vec3(share(colour.r), share(colour.g), share(colour.b));
  return look;
}

/// Without bindless textures, all alpha shares one buffer. This is the widest that then fits.
int widestAlpha(const std::vector<Recipe>& recipes, LoadProgress& progress) {
  const auto bytesAt = [&](int widest) {
    std::int64_t bytes = 0;
    for (const auto& [look, alpha] : recipes) {
      glm::ivec2 size = alpha.image ? alpha.image->size : glm::ivec2(1);
      while (std::max(size.x, size.y) > widest) size = glm::max(size / 2, 1);
      bytes += std::int64_t{size.x} * size.y * 4 / 3 + 1;
    }
    return bytes;
  };
  const int any = gl::capabilities().maxTextureSize;
  int widest = any;
  while (widest > 1 && bytesAt(widest) > gl::capabilities().maxStorageBytes) widest /= 2;
  if (widest != any)
    progress.warn(fmt::format("alpha is reduced to {} texels a side, to fit this driver", widest));
  return widest;
}

MaterialData cook(const AlphaRecipe& recipe, int widest) {
  AlphaImage alpha = recipe.image
                         ? alphaFrom(*recipe.image, recipe.channel, recipe.factor)
                         : AlphaImage{.texels = {static_cast<std::uint8_t>(recipe.factor * 255)}};
  while (std::max(alpha.size.x, alpha.size.y) > widest) alpha = alpha.halved();
  return {recipe.mode, recipe.cutoff, std::move(alpha)};
}

}  // namespace

std::vector<MaterialId> importMaterials(const ModelSource& source, Scene& scene,
                                        LoadProgress& progress) {
  const std::span materials(source.scene().mMaterials, source.scene().mNumMaterials);
  std::set<std::string> allNames;
  for (const aiMaterial* material : materials) {
    const TextureNames names = textureNames(*material);
    allNames.insert({names.colour, names.normal, names.metalRough, names.opacity});
  }
  const Images images = importTextures(source, allNames, progress);

  std::vector<Recipe> recipes;
  std::vector<MaterialId> ids;
  for (const aiMaterial* material : materials) {
    const TextureNames names = textureNames(*material);
    const Appearance look = appearanceOf(*material, names, images, !source.isOneSided(*material));
    const Recipe recipe{look,
                        alphaOf(*material, look.colourImage.get(), images.at(names.opacity).get())};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(recipes, recipe) - recipes.begin());
    if (index == recipes.size()) recipes.push_back(recipe);
    ids.push_back(static_cast<MaterialId>(scene.appearances.size() + index));
  }
  const int widest = widestAlpha(recipes, progress);
  for (const auto& [look, alpha] : recipes) scene.addMaterial(look, cook(alpha, widest));
  return ids;
}

}  // namespace vsm
