#include "11_open_world/clipmap_set.hpp"

#include <algorithm>
#include <utility>

namespace vsm {

void CasterTypeCounts::update(const World& world) {
  const auto* changes = lastCommitCount_ ? world.changesSince(*lastCommitCount_) : nullptr;
  lastCommitCount_ = world.commitCount();
  if (!changes) {
    optionalCount_ = firstPersonCount_ = 0;
    for (const std::optional<Instance>& instance : world.instances()) addInstance(instance, 1);
    return;
  }

  for (const InstanceChange& change : *changes) {
    if (change.onlyMoved) continue;
    addInstance(change.before, -1);
    addInstance(world.instance(change.id), 1);
  }
}

void CasterTypeCounts::addInstance(const std::optional<Instance>& instance, int increment) {
  if (!instance || instance->casterMask == 0 || (instance->casterMask & kCastsEverywhere) != 0)
    return;
  (instance->casterMask == kFirstPerson ? firstPersonCount_ : optionalCount_) += increment;
}

std::vector<ClipmapDesc> ClipmapSet::describeSun(const Frame& view, const Environment& environment,
                                                 const SoftShadowSettings& settings,
                                                 const OpenWorldSettings& openWorld,
                                                 float extraLodBias) {
  casterTypes_.update(view.world);

  ClipmapDesc viewDesc(view.sun, settings);
  viewDesc.id = environment.isSecondView ? kSecondViewClipmap : kMainClipmap;
  viewDesc.lodBias += extraLodBias;
  viewDesc.wind = environment.wind;
  viewDesc.translucent = environment.translucent;
  viewDesc.isPrefiltered = !environment.isSecondView && openWorld.prefilter.metres > 0;
  // Receiver masks cover only the texels that the rays of opaque surfaces read. Translucent
  // receivers and prefiltering read others.
  viewDesc.usesReceiverMasks &= viewDesc.translucent.depth == 0 && !viewDesc.isPrefiltered;
  if (environment.isSecondView || !openWorld.firstPersonClipmap || !casterTypes_.hasFirstPerson())
    return {viewDesc};

  // First-person casters move with the camera. In the main clipmap they would invalidate the finest
  // pages in every frame, so they get a separate clipmap that is one level coarser.
  ClipmapDesc firstPerson(view.sun, settings);
  firstPerson.id = kFirstPersonClipmap;
  firstPerson.lodBias = viewDesc.lodBias + 1;
  firstPerson.casterMask = kFirstPerson;
  viewDesc.casterMask = ~kFirstPerson;
  return {firstPerson, viewDesc};
}

void ClipmapSet::resizePool(const Frame& view, std::span<const ClipmapDesc> descs,
                            const PoolSettings& pool, const OpenWorldSettings& openWorld,
                            PageSystem& system) {
  active_.clear();
  for (const ClipmapDesc& desc : descs) {
    std::unique_ptr<ClipmapState>& state = states_.at(desc.id);
    if (!state && desc.id != kMainClipmap) ++furtherCount_;
    if (!state) state = std::make_unique<ClipmapState>(view, desc);
    active_.emplace_back(*state);
  }

  // If the sum of the page budgets exceeds kMaxPoolPages, all of them shrink in proportion.
  const auto extraPages = static_cast<std::uint32_t>(openWorld.extraPages);
  const std::uint32_t requestedPages =
      static_cast<std::uint32_t>(pool.pages) + furtherCount_ * extraPages;
  const std::uint32_t pageCount = std::min(requestedPages, gpu::kMaxPoolPages);
  furtherPageCount_ = extraPages * pageCount / requestedPages;
  mainPageCount_ = pageCount - furtherCount_ * furtherPageCount_;

  if (std::exchange(poolSetting_, pool.pages) == pool.pages &&
      pageCount >= system.pool.pageCount()) {
    system.grow(pageCount);
  } else {
    system.resize(pageCount);
  }
}

void ClipmapSet::update(const Frame& view, std::span<const ClipmapDesc> descs,
                        const SoftShadowSettings& settings, const OpenWorldSettings& openWorld,
                        std::uint32_t reservedPages, const gl::Texture& visibility,
                        PageSystem& system) {
  view.profiler.count("pages_deferred", 0);
  for (const ClipmapDesc& desc : descs) {
    ClipmapState& clipmap = *states_.at(desc.id);
    const bool isMain = desc.id == kMainClipmap;
    const std::uint32_t poolPages = isMain ? mainPageCount_ : furtherPageCount_;

    clipmap.load.setBudget(poolPages, isMain ? reservedPages : 0);
    clipmap.filter.update(view, desc.wind, openWorld.rules, settings.clipmap,
                          casterTypes_.hasOptional());
    clipmap.update(view, desc, settings, poolPages, &desc == &descs.back() ? &visibility : nullptr);
    clipmap.deferred.update(view.world, openWorld.budget, system.pool.pageCount(), clipmap.cache);
    system.reserveTable(clipmap.maps.tableEnd());
  }

  if (findActive(kMainClipmap)) suspendUnusedClipmaps(system);
  secondViewWasDrawn_ = findActive(kSecondViewClipmap) != nullptr;
}

// A clipmap's requests stay set until it marks again, which protects its pages while another view
// is drawn. When it is no longer used, as the moon's by day, they are cleared so that its pages
// age.
void ClipmapSet::suspendUnusedClipmaps(PageSystem& system) {
  for (const std::unique_ptr<ClipmapState>& state : states_) {
    if (!state || state->isSuspended || findActive(state->desc.id)) continue;
    if (state->desc.id == kSecondViewClipmap && secondViewWasDrawn_) continue;
    system.requests.clear(state->maps.tableBegin(), state->maps.tableEnd());
    state->isSuspended = true;
  }
}

AllocationSettings ClipmapSet::adjustForViewCount(AllocationSettings settings) const {
  const ClipmapState* secondView = find(kSecondViewClipmap);
  if (secondView && !secondView->isSuspended) settings.maxAge *= 2;
  return settings;
}

void ClipmapSet::invalidateAll() {
  for (const std::unique_ptr<ClipmapState>& state : states_) {
    if (state) state->cache.invalidateAll();
  }
}

const ClipmapState* ClipmapSet::findActive(std::uint32_t id) const {
  const bool isActive = std::ranges::any_of(
      active_, [id](const ClipmapState& clipmap) { return clipmap.desc.id == id; });
  return isActive ? find(id) : nullptr;
}

bool ClipmapSet::hasFurtherClipmaps() const {
  return std::ranges::any_of(states_, [](const std::unique_ptr<ClipmapState>& state) {
    return state && state->desc.id != kMainClipmap && !state->isSuspended;
  });
}

const gl::Texture* ClipmapSet::getTranslucentVisibility() const {
  const ClipmapState* mainClipmap = find(kMainClipmap);
  return mainClipmap && mainClipmap->desc.translucent.depth != 0
             ? &mainClipmap->translucentVisibility
             : nullptr;
}

void ClipmapSet::bindTo(gl::Pass& pass) const {
  if (const ClipmapState* mainClipmap = find(kMainClipmap)) pass.with(*mainClipmap);
}

float DynamicResolutionController::beginFrame(const Environment& environment,
                                              const BudgetSettings& settings) {
  if (environment.isSecondView) return 0;
  budgetMilliseconds_ = environment.isRepeatable ? 0 : settings.milliseconds;
  if (budgetMilliseconds_ == 0) return lodBias_ = 0;

  if (!profiler_) profiler_.emplace();
  timer_ = std::make_unique<gl::Profiler::Scope>(*profiler_, "main view shadows");
  return lodBias_;
}

void DynamicResolutionController::endFrame(const Frame& frame) {
  if (!timer_ || !profiler_) return;
  timer_.reset();
  profiler_->endFrame();
  for (const gl::FrameReport& report : profiler_->takeReports())
    lodBias_ = computeNextBias(lodBias_, report.timings.front().gpuMs / budgetMilliseconds_);
  frame.profiler.count("time_bias_percent", static_cast<std::uint64_t>(100 * lodBias_));
}

// A change of LOD bias itself causes new pages to be drawn. The steps are therefore small, and the
// bias stays constant while `load` is between 0.8 and 1 (hysteresis).
float DynamicResolutionController::computeNextBias(float bias, double load) {
  const float step = load > 1 ? 0.05f : load < 0.8 ? -0.01f : 0;
  return std::clamp(bias + step, 0.0f, 3.0f);
}

}  // namespace vsm
