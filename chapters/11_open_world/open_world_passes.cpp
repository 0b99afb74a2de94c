#include "11_open_world/open_world_passes.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

namespace vsm {

WindInvalidator::WindInvalidator(const gl::Hooks& hooks)
    : invalidate_("11_open_world/invalidate_wind_pages.comp", hooks, gl::Compile::OnFirstUse) {}

void WindInvalidator::invalidateWindPages(const ClipmapState& clipmap, PageSystem& system) {
  // If the animated levels have changed, every page is dirty already.
  if (!clipmap.filter.windChanged() || clipmap.filter.animatedLevelsChanged()) return;

  const auto timer = clipmap.frame.time("wind");
  const std::size_t instanceCount = clipmap.frame.world.instances().size();
  invalidate_.use()
      .with(clipmap.frame, clipmap, system)
      .set("instanceCount", static_cast<unsigned>(instanceCount))
      .dispatchOver(std::max<std::size_t>(system.pages.pageCount(), instanceCount));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // dirty flags -> allocation
}

DeferredPageScheduler::DeferredPageScheduler(const gl::Hooks& hooks)
    : release_("11_open_world/release_deferred.comp", hooks, gl::Compile::OnFirstUse),
      count_("11_open_world/count_deferred.comp", hooks, gl::Compile::OnFirstUse) {}

void DeferredPageScheduler::releasePages(const ClipmapState& clipmap, PageSystem& system) {
  if (!clipmap.deferred.mayHaveDeferredPages()) return;

  const auto timer = clipmap.frame.time("budget");
  release_.use()
      .with(clipmap.maps, system)
      .set("budgetPages", clipmap.deferred.pagesPerFrame())
      .set("firstPage", clipmap.frame.number * 61 % system.pages.pageCount())
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // dirty flags -> panning and invalidation
}

void DeferredPageScheduler::countPages(const ClipmapState& clipmap, const PageSystem& system) {
  if (!clipmap.deferred.mayHaveDeferredPages()) return;

  gl::Profiler& profiler = clipmap.frame.profiler;
  count_.use()
      .with(profiler, clipmap.maps, system)
      .set("deferredCounter", profiler.counter("pages_deferred"))
      .dispatchOver(system.pages.pageCount());
}

TranslucentReceivers::TranslucentReceivers(const gl::Hooks& hooks)
    : findReceivers_("06_marking/find_receivers.comp", hooks, gl::Compile::OnFirstUse),
      project_("11_open_world/project_translucent.comp", hooks, gl::Compile::OnFirstUse) {}

void TranslucentReceivers::markPixels(ClipmapState& clipmap, const TranslucentSettings& settings) {
  const TranslucentLayer& layer = clipmap.desc.translucent;
  if (layer.depth == 0 || !settings.mark) return;

  findReceivers_.use()
      .with(clipmap.frame, clipmap)
      .bindSampler("cameraDepth", layer.depth)
      .bindSampler("cameraNormals", layer.normals)
      .dispatchOver(clipmap.receivers.getSampleCount(clipmap.frame.size));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // receivers -> requests
}

void TranslucentReceivers::project(ClipmapState& clipmap, const PageSystem& system) {
  const TranslucentLayer& layer = clipmap.desc.translucent;
  if (layer.depth == 0) return;

  const Frame& frame = clipmap.frame;
  const auto timer = frame.time("project");
  if (clipmap.translucentVisibility.size() != frame.size)
    clipmap.translucentVisibility =
        gl::Texture("translucent visibility", {.format = GL_R8, .size = frame.size});
  project_.use()
      .with(frame, clipmap, system)
      .bindSampler("cameraDepth", layer.depth)
      .bindSampler("cameraNormals", layer.normals)
      .bind("visibility", clipmap.translucentVisibility)
      .dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
}

PagePrioritiser::PagePrioritiser(const gl::Hooks& hooks)
    : demote_("11_open_world/demote_pages.comp", hooks, gl::Compile::OnFirstUse) {}

void PagePrioritiser::demoteFurtherClipmaps(const Frame& frame, const ClipmapSet& clipmaps,
                                            PageSystem& system) {
  if (!clipmaps.hasFurtherClipmaps()) return;

  // The main clipmap has the first kLevelCount owner keys, and the further ones follow it.
  const auto timer = frame.time("allocate");
  demote_.use()
      .with(system)
      .set("firstOwner", unsigned{kLevelCount})
      .set("ownerCount", (kMaxClipmaps - 1) * kLevelCount)
      .set("pageBudget", clipmaps.totalFurtherPageCount())
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // the LRU list -> allocation
}

void FirstPersonShadows::combineVisibility(const ClipmapSet& clipmaps,
                                           const gl::Texture& visibility) {
  const ClipmapState* firstPerson = clipmaps.findActive(kFirstPersonClipmap);
  if (!firstPerson) return;

  // The main clipmap's visibility -> the image load below.
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
  combine_.use()
      .bind("visibility", visibility)
      .bind("otherVisibility", firstPerson->visibility())
      .dispatchOver(visibility.size());
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
}

void PrefilterState::update(const Frame& frame, const PrefilterSettings& newSettings,
                            const ClipmapSettings& clipmap, const PagePool& pool) {
  settings = newSettings;
  minTexelMetres = getMaxTexelMetresWithin(settings.metres, frame, clipmap) / 2;
  if (settings.metres == 0) {
    moments = {};
    histories = {};
    return;
  }

  const glm::ivec2 size = pool.texture().size() / 2;
  const bool hasMorePages = neighbourhoods.reserve(4 * sizeof(std::uint32_t) * pool.pageCount());
  if (moments.size() == size && !hasMorePages) return;

  // The new texture holds no moments. Clearing the neighbour masks makes every page be filtered
  // again.
  moments = gl::Texture("moments", {.format = GL_RG32F, .size = size});
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // the last frame's masks -> this clear
  neighbourhoods.fill(0);
}

void PrefilterState::bindTo(gl::Pass& pass) const {
  pass.bind("moments", moments)
      .bind("Neighbourhoods", neighbourhoods)
      .set("prefilterMetres", settings.metres)
      .set("prefilterTexelMetres", minTexelMetres);
}

Prefilter::Prefilter(const gl::Hooks& hooks)
    : filterPages_("11_open_world/filter_pages.comp", hooks, gl::Compile::OnFirstUse),
      blend_("11_open_world/blend_distance.comp", hooks, gl::Compile::OnFirstUse) {}

void Prefilter::apply(const ClipmapState& clipmap, const PageSystem& system,
                      PrefilterState& state) {
  if (!clipmap.desc.isPrefiltered) return;

  const auto timer = clipmap.frame.time("prefilter");
  filterPages_.use()
      .with(clipmap.maps, system, state)
      .dispatchGroups(glm::ivec2(system.pool.pageCount(), 4));
  // Moments and the traced visibility -> the blend, and the neighbour masks -> the next frame.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT |
                  GL_SHADER_STORAGE_BARRIER_BIT);
  blendVisibility(clipmap, system, state);
}

void Prefilter::blendVisibility(const ClipmapState& clipmap, const PageSystem& system,
                                PrefilterState& state) {
  const Frame& frame = clipmap.frame;
  PrefilterState::History& history = state.histories.at(clipmap.desc.id);
  if (history.previous.size() != frame.size) {
    const gl::TextureOptions options{.format = GL_RG16F, .size = frame.size, .filter = GL_LINEAR};
    history = {std::nullopt, gl::Texture("shadow history A", options),
               gl::Texture("shadow history B", options)};
  }

  // Using this frame's jitter makes each pixel of a stationary camera reproject exactly onto
  // itself.
  const Camera previousCamera = history.camera.value_or(frame.camera);
  const glm::dmat4 previousClip =
      glm::translate(glm::dmat4(previousCamera.clipFromWorld(frame.size, frame.jitterPixels)),
                     frame.camera.eye - previousCamera.eye);
  blend_.use()
      .with(frame, clipmap.maps, system, state)
      .bind("visibility", clipmap.visibility())
      .bind("history", history.previous)
      .bind("nextHistory", history.next)
      .set("previousClipFromWorld", glm::mat4(previousClip))
      .set("historyWeight", history.camera ? state.settings.history : 0.0f)
      .dispatchOver(frame.size);
  // Visibility -> lighting, and the history -> the next frame.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);

  std::swap(history.previous, history.next);
  history.camera = frame.camera;
}

}  // namespace vsm
