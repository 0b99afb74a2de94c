#include "common/import/lights.hpp"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <algorithm>

namespace vsm {
namespace {

/// Where a file gives no range, a light ends once it is this much dimmer than day.
constexpr float kFaintest = 1.0f / 512;

/// Files count light in candelas, watts or plain colours, which differ a thousandfold. So their
/// ratios are kept, and the strongest is as bright as day at this share of the scene's radius.
constexpr double kDaylightAtShare = 0.5;

glm::vec3 colourOf(const aiLight& light) {
  const aiColor3D& colour = light.mColorDiffuse;
  return glm::max(glm::vec3(colour.r, colour.g, colour.b), 0.0f);
}

float strengthOf(const glm::vec3& colour) { return std::max({colour.r, colour.g, colour.b}); }

/// In the space of its node.
LocalLight convertLight(const aiLight& source, const aiNode& node, float scale, float coneFactor,
                        double sceneRadius) {
  LocalLight light{.position = {source.mPosition.x, source.mPosition.y, source.mPosition.z},
                   .intensity = colourOf(source) * scale};
  if (source.mType == aiLightSource_SPOT) {
    light.direction = {source.mDirection.x, source.mDirection.y, source.mDirection.z};
    light.coneDegrees = std::clamp(coneFactor * glm::degrees(source.mAngleOuterCone), 1.0f, 180.0f);
    light.fadeShare = std::clamp(
        1 - coneFactor * glm::degrees(source.mAngleInnerCone) / light.coneDegrees, 0.0f, 1.0f);
  }
  if (!node.mMetaData || !node.mMetaData->Get("PBR_LightRange", light.rangeMetres))
    light.rangeMetres = std::sqrt(strengthOf(light.intensity) / kFaintest);
  light.rangeMetres = std::clamp(light.rangeMetres, 1e-3f, 1e6f);
  light.radiusMetres =
      std::min({light.radiusMetres, static_cast<float>(sceneRadius / 100), light.rangeMetres});
  return light;
}

}  // namespace

void importLights(const ModelSource& source, const std::vector<const aiNode*>& nodes, Rig& rig,
                  World& world, LoadProgress& progress) {
  std::map<std::string, const aiLight*> byNode;
  float strongest = 0;
  for (const aiLight* light : std::span(source.scene().mLights, source.scene().mNumLights)) {
    if (light->mType != aiLightSource_POINT && light->mType != aiLightSource_SPOT) continue;
    if (strengthOf(colourOf(*light)) == 0) continue;
    byNode[light->mName.C_Str()] = light;
    strongest = std::max(strongest, strengthOf(colourOf(*light)));
  }

  const double radius = glm::length(world.bounds().halfSize());
  const auto scale = static_cast<float>(glm::pow(kDaylightAtShare * radius, 2)) / strongest;
  const std::vector<glm::dmat4> pose = rig.poseAt(0);
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const auto found = byNode.find(rig.nodes[node].name);
    if (found == byNode.end()) continue;
    if (rig.lights.size() == gpu::kMaxLights) {
      progress.warn(fmt::format("only the first {} lights are loaded", gpu::kMaxLights));
      break;
    }
    // assimp passes on glTF's half angles, and the other formats' whole ones.
    const LocalLight light =
        convertLight(*found->second, *nodes[node], scale, source.isGltf() ? 2 : 1, radius);
    rig.lights.push_back({node, light, MovingLight(world, placed(light, pose[node]))});
  }
}

}  // namespace vsm
