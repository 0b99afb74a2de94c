#include "12_day_night/day_night.hpp"

#include <utility>

namespace vsm {

namespace {

bool marksFog(const ClipmapDesc& desc, const Environment& environment,
              const NightSettings& settings) {
  return environment.fogRangeMetres > 0 && settings.markFog && desc.id != kFirstPersonClipmap;
}

}  // namespace

float getMoonShadowWeight(const Sun& sun, const Sun& moon) {
  return static_cast<float>(glm::smoothstep(-0.02, 0.1, -sun.direction.y) *
                            glm::smoothstep(-0.05, 0.02, moon.direction.y));
}

void Moon::describeNight(const Environment& environment, const NightSettings& settings,
                         std::vector<ClipmapDesc>& descs) {
  // Receiver masks cover only what opaque surfaces read, so they would leave the fog's pages
  // incomplete.
  for (ClipmapDesc& desc : descs) desc.usesReceiverMasks &= !marksFog(desc, environment, settings);

  const Sun sun = descs.back().light;
  const float weight = environment.moon ? getMoonShadowWeight(sun, *environment.moon) : 0;
  if (!environment.isSecondView) castsShadows_ = weight > 0;
  if (!environment.moon) return;

  // The moon's LOD bias starts 5 levels higher and falls as `weight` rises, so that its pages are
  // not all drawn in one frame.
  ClipmapDesc moon = descs.back();
  moon.id = kMoonClipmap;
  moon.setLight(*environment.moon);
  moon.lodBias += settings.moonLodBias + 5 * (1 - weight);
  moon.casterMask = ~0U;
  moon.translucent = {};

  // A sun below the horizon lights nothing, so a LOD bias reduces its clipmaps to a few pages.
  for (ClipmapDesc& desc : descs)
    desc.lodBias += 5 * static_cast<float>(glm::smoothstep(0.015, 0.06, -sun.direction.y));

  // The moon's first frame is drawn even by day, so that the pool does not have to grow at dusk.
  if (!environment.isSecondView && (!std::exchange(hasClipmap_, true) || castsShadows_))
    descs.insert(descs.begin(), moon);
}

void Moon::bindTo(gl::Pass& pass, const ClipmapSet& clipmaps) const {
  const ClipmapState* moon = findClipmap(clipmaps);
  pass.bindSampler("moonVisibility", moon ? moon->visibility().id() : 0)
      .set("moonCastsShadows", moon != nullptr);
}

FogMarker::FogMarker(const gl::Hooks& hooks)
    : markFroxels_("12_day_night/mark_froxels.comp", hooks, gl::Compile::OnFirstUse) {}

void FogMarker::markFroxels(ClipmapState& clipmap, const Environment& environment,
                            const NightSettings& settings) {
  if (!marksFog(clipmap.desc, environment, settings)) return;

  constexpr int kFroxelPixels = 32;
  markFroxels_.use()
      .with(clipmap.frame, clipmap)
      .set("fogRangeMetres", environment.fogRangeMetres)
      .set("froxelPixels", kFroxelPixels)
      .dispatchGroups((clipmap.frame.size + kFroxelPixels - 1) / kFroxelPixels);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // receivers -> requests
}

}  // namespace vsm
