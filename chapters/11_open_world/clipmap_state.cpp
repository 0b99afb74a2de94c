#include "11_open_world/clipmap_state.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "shaders/11_open_world/deferred.h"

namespace vsm {

ClipmapDesc::ClipmapDesc(const Sun& sun, const SoftShadowSettings& settings)
    : lodBias(settings.clipmap.lodBias),
      isCached(settings.cache.enabled),
      usesReceiverMasks(settings.masks.enabled),
      smrt(settings.smrt),
      bias(settings.bias) {
  setLight(sun);
}

void ClipmapDesc::setLight(const Sun& directionalLight) {
  light = directionalLight;
  worldFromLevel.fill(basisAround(light.direction));
}

float getMaxTexelMetresWithin(float metres, const Frame& frame, const ClipmapSettings& clipmap) {
  if (metres == 0) return 0;
  constexpr double kFinestTexelMetres = 2 * getLevelRadiusMetres(kFirstLevel) / gpu::kMaxMapTexels;
  const double level =
      std::log2(frame.camera.pixelMetresAt(metres, frame.size) / kFinestTexelMetres) +
      clipmap.lodBias;
  return static_cast<float>(1.5 * kFinestTexelMetres * std::exp2(std::floor(std::max(level, 0.0))));
}

void LevelCasterFilter::update(const Frame& frame, const Wind& wind,
                               const LevelFilterSettings& settings, const ClipmapSettings& clipmap,
                               bool hasOptionalCasters) {
  hasOptionalCasters_ = hasOptionalCasters;
  minTexels_ = settings.minTexels;
  dynamicCasterTexelMetres_ = getMaxTexelMetresWithin(settings.dynamicCasterMetres, frame, clipmap);

  glm::vec2 swayTexelMetres(0);
  if (wind.strength > 0) {
    swayTexelMetres = {getMaxTexelMetresWithin(settings.grassMetres, frame, clipmap),
                       getMaxTexelMetresWithin(settings.treeMetres, frame, clipmap)};
  }
  animatedLevelsChanged_ = std::exchange(swayTexelMetres_, swayTexelMetres) != swayTexelMetres;
  windChanged_ = std::exchange(wind_, wind) != wind;
}

std::uint32_t LevelCasterFilter::getCasterMask(double texelMetres) const {
  if (!hasOptionalCasters_) return ~0U;

  // Set the bit of the smallest caster size that the level draws, and those of all larger sizes.
  const std::uint32_t smallestSizeBit = castsAtSize(minTexels_ * static_cast<float>(texelMetres));
  const std::uint32_t sizeBits = kCastsNearby - smallestSizeBit;
  return kCastsEverywhere | sizeBits |
         (texelMetres <= dynamicCasterTexelMetres_ ? kCastsNearby : 0) | kFirstPerson;
}

void LevelCasterFilter::addHookInputs(gl::ShaderInputs& inputs) const {
  inputs.values["wind"] = wind_.toUniform();
  inputs.values["swayTexelMetres"] = swayTexelMetres_;
  inputs.values["dynamicCasterTexelMetres"] = dynamicCasterTexelMetres_;
}

void DeferredInvalidation::update(const World& world, const BudgetSettings& settings,
                                  std::uint32_t poolPages, PageCache& cache) {
  std::set<std::uint32_t> swappedInstances;
  for (const InstanceChange& change : world.changes()) {
    if (change.swapped) swappedInstances.insert(indexOf(change.id));
  }

  const auto budgetPages = static_cast<std::uint32_t>(settings.swapPages);
  bool restartsCountdown =
      std::exchange(budgetPages_, budgetPages) != budgetPages && remainingFrameCount_ > 0;
  for (gpu::Invalidation& box : cache.invalidations()) {
    if (budgetPages == 0 || !swappedInstances.contains(box.instance)) continue;
    box.dirtyLayers = gpu::kDeferred;
    restartsCountdown = true;
  }

  remainingFrameCount_ -= std::min(remainingFrameCount_, 1U);
  if (restartsCountdown) remainingFrameCount_ = poolPages / pagesPerFrame() + 2;
}

ClipmapState::ClipmapState(const Frame& view, const ClipmapDesc& firstDesc)
    : desc(firstDesc), frame(view.world, view.profiler), maps(firstDesc.id * kLevelCount) {}

void ClipmapState::update(const Frame& view, const ClipmapDesc& newDesc,
                          const SoftShadowSettings& settings, std::uint32_t poolPages,
                          const gl::Texture* output) {
  desc = newDesc;
  filter.addHookInputs(desc.hookInputs);
  FrameDesc lightFrameDesc = static_cast<const FrameDesc&>(view);
  lightFrameDesc.sun = desc.light;
  frame.begin(lightFrameDesc);

  const bool levelsChanged = positionLevels();
  frame.still &= !levelsChanged && !filter.windChanged() && !filter.animatedLevelsChanged() &&
                 !deferred.mayHaveDeferredPages();
  if (std::exchange(isSuspended, false)) frame.still = false;  // it must request its pages again
  receivers.prepare(frame, maps, settings.marking.forPool({static_cast<int>(poolPages)}));
  smrt.update(frame, desc.smrt, desc.bias);

  masks.selectCasters(frame.world, {desc.usesReceiverMasks, settings.masks.minTriangles}, cache);
  cache.update(frame, maps,
               {desc.isCached, settings.cache.staticThresholdFrames, settings.cache.skipOccluded});
  if (filter.animatedLevelsChanged()) cache.invalidateAll();

  if (!output && ownVisibility_.size() != frame.size)
    ownVisibility_ = gl::Texture("clipmap visibility", {.format = GL_R8, .size = frame.size});
  visibility_ = output ? output : &ownVisibility_;
}

bool ClipmapState::positionLevels() {
  const std::vector<MapLayout> previous = maps.layouts();
  maps.centreOnCamera(frame, {desc.lodBias});

  // An orthographic camera's pixels have the same size at every depth, and its eye may be anywhere
  // along the view axis, so the levels are centred on its target.
  const Camera& camera = frame.camera;
  std::vector<MapLayout> levels = maps.layouts();
  for (std::size_t index = 0; MapLayout & level : levels) {
    level.worldFromLight = desc.worldFromLevel.at(index++);
    level.casterMask = desc.casterMask & filter.getCasterMask(level.texelMetres);
    level.centreOn(camera.isOrthographic() ? camera.target : camera.eye);
  }
  if (levels != maps.layouts()) maps.assign(levels, camera.eye, desc.lodBias);
  return levels != previous;
}

}  // namespace vsm
