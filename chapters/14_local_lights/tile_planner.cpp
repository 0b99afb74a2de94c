#include "14_local_lights/tile_planner.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vsm {

namespace {

/// A single face would waste most of its texels on the corners of a wider cone.
constexpr float kMaxSpotConeDegrees = 120;
/// Rays and filter taps sample slightly outside the cone.
constexpr float kSpotMarginDegrees = 4;
constexpr int kBlendFrames = 10;

glm::vec4 getBoundingSphere(const LightBasis& basis, const glm::dvec3& eye) {
  const float cornerCosine = glm::inversesqrt(1 + 2 * basis.tanHalfAngle * basis.tanHalfAngle);
  const glm::vec2 sphere =
      basis.rangeMetres *
      gpu::getConeBoundingSphere(basis.faces == gpu::kSpotFaces ? cornerCosine : -1);
  return {glm::vec3(basis.position - eye) + sphere.x * basis.axes[2], sphere.y};
}

/// The side planes of the view frustum, moved outward by one pixel, and its near plane. Their
/// normals point inward.
std::array<glm::vec4, 5> getFrustumPlanes(const Frame& frame) {
  const glm::mat4 rows = glm::transpose(frame.camera.clipFromWorld(frame.size));
  const glm::vec2 clipExtent = 1.0f + 2.0f / glm::vec2(frame.size);
  std::array planes{clipExtent.x * rows[3] + rows[0], clipExtent.x * rows[3] - rows[0],
                    clipExtent.y * rows[3] + rows[1], clipExtent.y * rows[3] - rows[1],
                    rows[3] - rows[2]};
  for (glm::vec4& plane : planes) plane /= glm::length(glm::vec3(plane));
  return planes;
}

/// Returns log2 of the face width that gives one texel per pixel to a receiver at the end of the
/// light's range, seen from halfway into that range.
/// A pixel is `pixelMetres.x` high at the eye, and `pixelMetres.y` one metre from it.
float computeFootprint(const LightBasis& basis, float distance, glm::vec2 pixelMetres) {
  const float viewDepth = std::max(distance - basis.rangeMetres / 2, basis.rangeMetres / 4);
  const float width =
      2 * basis.rangeMetres * (basis.faces == gpu::kParaboloidFaces ? 2 : basis.tanHalfAngle);
  return std::log2(std::min(width / glm::mix(pixelMetres.x, pixelMetres.y, viewDepth),
                            float{gpu::kMaxMapTexels}));
}

}  // namespace

LightBasis computeLightBasis(const LocalLight& light, std::uint32_t pointFaces) {
  if (light.shadow == LightShadow::None) return {};
  // Face 0 looks down, so that the floor below a lamp has no seam.
  LightBasis basis{
      light.position, {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}, pointFaces, 1, light.rangeMetres};
  if (light.coneDegrees <= kMaxSpotConeDegrees) {
    basis.axes = basisAround(glm::normalize(glm::dvec3(light.direction)));
    basis.faces = gpu::kSpotFaces;
    basis.tanHalfAngle = glm::tan(glm::radians(light.coneDegrees / 2 + kSpotMarginDegrees));
  }
  return basis;
}

void LightTracker::update(const Frame& frame, const TrackerSettings& settings,
                          std::uint32_t pointFaces) {
  const Lights& lights = frame.world.lights();
  const std::array<glm::vec4, 5> planes = getFrustumPlanes(frame);
  const glm::vec2 pixel(frame.camera.pixelMetresAt(0, frame.size),
                        frame.camera.pixelMetresAt(1, frame.size));

  lights_.resize(lights.slots().size());
  for (std::uint32_t slot = 0; slot < lights_.size(); ++slot) {
    TrackedLight& light = lights_[slot];
    const LightBasis basis =
        lights.slots()[slot] ? computeLightBasis(*lights.slots()[slot], pointFaces) : LightBasis{};
    const bool isNew = light.id != lights.idAt(slot) || light.basis.faces != basis.faces;
    if (isNew) light = {.id = lights.idAt(slot), .basis = basis, .framesUnseen = 1 << 30};
    if (basis.faces == 0) continue;

    const bool basisChanged = std::exchange(light.basis, basis) != basis;
    light.isNew = isNew;
    light.moved = isNew || basisChanged;
    light.motion = std::clamp(light.motion + (basisChanged ? 1 : -1), 0, kBlendFrames);
    light.lodBias = settings.lodBias + lights.slots()[slot]->lodBias +
                    settings.movingBias * static_cast<float>(light.motion) / kBlendFrames;

    light.sphere = getBoundingSphere(basis, frame.camera.eye);
    const bool isVisible = std::ranges::all_of(planes, [&](glm::vec4 plane) {
      return glm::dot(plane, glm::vec4(glm::vec3(light.sphere), 1)) > -light.sphere.w;
    });
    light.framesUnseen = isVisible ? 0 : std::min(light.framesUnseen + 1, 1 << 30);
    light.hasMaps = light.framesUnseen <= settings.unseenFrames;
    if (isVisible)
      light.footprint =
          computeFootprint(basis, glm::length(glm::vec3(light.sphere)), pixel) - light.lodBias;
  }
}

namespace {

/// At this coarsening, the largest face is reduced to one cell.
constexpr int kMaxCoarsening = 4 * 13;

int getTileTexels(const TrackedLight& light, int coarsening) {
  const float power = std::ceil(light.footprint - static_cast<float>(coarsening) / 4);
  return std::max(1 << static_cast<int>(std::max(power, 0.0f)), gpu::kTileCellTexels);
}

}  // namespace

std::uint32_t getCellCount(int texels) {
  const auto side = static_cast<std::uint32_t>(texels / gpu::kTileCellTexels);
  return side * side;
}

TileAtlas::TileAtlas(int atlasPageTexels, std::uint32_t atlasPageCount)
    : atlasPageTexels_(atlasPageTexels), atlasPageCount_(atlasPageCount) {
  for (std::uint32_t atlasPage = 0; atlasPage < atlasPageCount; ++atlasPage)
    freeTiles_[atlasPageTexels].insert(atlasPage * getCellCount(atlasPageTexels));
}

std::optional<std::uint32_t> TileAtlas::allocate(int texels) {
  int width = texels;
  while (width <= atlasPageTexels_ && freeTiles_[width].empty()) width *= 2;
  if (width > atlasPageTexels_) return std::nullopt;

  const std::uint32_t first = freeTiles_[width].extract(freeTiles_[width].begin()).value();
  for (width /= 2; width >= texels; width /= 2) {
    for (std::uint32_t quarter = 1; quarter < 4; ++quarter)
      freeTiles_[width].insert(first + quarter * getCellCount(width));
  }
  return first;
}

void TileAtlas::free(std::uint32_t firstCell, int texels) {
  freeTiles_[texels].insert(firstCell);
  for (int width = texels; width < atlasPageTexels_; width *= 2) {
    const std::uint32_t parentFirstCell = firstCell - firstCell % getCellCount(2 * width);
    const auto from = freeTiles_[width].lower_bound(parentFirstCell);
    const auto to = freeTiles_[width].lower_bound(parentFirstCell + getCellCount(2 * width));
    if (std::distance(from, to) < 4) return;
    freeTiles_[width].erase(from, to);
    freeTiles_[2 * width].insert(parentFirstCell);
  }
}

std::vector<std::uint32_t> TileAtlas::usedAtlasPages() const {
  std::vector<std::uint32_t> used;
  if (atlasPageCount_ == 0) return used;
  const std::set<std::uint32_t>& empty = freeTiles_.at(atlasPageTexels_);
  auto nextEmpty = empty.begin();
  for (std::uint32_t atlasPage = 0; atlasPage < atlasPageCount_; ++atlasPage) {
    if (nextEmpty != empty.end() && *nextEmpty == atlasPage * getCellCount(atlasPageTexels_)) {
      ++nextEmpty;
    } else {
      used.push_back(atlasPage);
    }
  }
  return used;
}

void TilePlanner::planTiles(const Frame& frame, std::span<const TrackedLight> lights,
                            const AtlasCapacity& capacity) {
  if (std::exchange(capacity_, capacity) != capacity) releaseAll();
  for (std::size_t slot = lights.size(); slot < allocations_.size(); ++slot)
    release(allocations_[slot]);
  allocations_.resize(lights.size());

  chooseCoarsening(lights);
  const std::vector<int> widths = chooseWidths(frame, lights);
  for (std::size_t slot = 0; slot < lights.size(); ++slot) {
    if (lights[slot].isNew || allocations_[slot].texels != widths[slot])
      release(allocations_[slot]);
    allocations_[slot].fresh = false;
  }

  // Tiles that are allocated from an empty atlas, largest first, leave no fragmentation. So the
  // second attempt cannot fail.
  if (!allocateTiles(lights, widths)) {
    releaseAll();
    allocateTiles(lights, widths);
  }
}

std::uint32_t TilePlanner::countCells(const TrackedLight& light, int coarsening) const {
  if (!light.hasMaps) return 0;
  return light.basis.faces *
         getCellCount(std::min(getTileTexels(light, coarsening), capacity_.atlasPageTexels));
}

std::uint32_t TilePlanner::getCellBudget() const {
  return static_cast<std::uint32_t>(
      capacity_.load *
      static_cast<float>(capacity_.atlasPages * getCellCount(capacity_.atlasPageTexels)));
}

void TilePlanner::chooseCoarsening(std::span<const TrackedLight> lights) {
  const auto countAllCells = [&](int coarsening) {
    std::uint64_t cells = 0;
    for (const TrackedLight& light : lights) cells += countCells(light, coarsening);
    return cells;
  };
  // Each step redraws a quarter of the tiles, so it is undone with hysteresis: only if the result
  // fits 7/8 of the budget.
  while (coarsening_ > 0 && countAllCells(coarsening_ - 1) <= getCellBudget() / 8 * 7)
    --coarsening_;
  while (coarsening_ < kMaxCoarsening && countAllCells(coarsening_) > getCellBudget())
    ++coarsening_;
}

std::vector<int> TilePlanner::chooseWidths(const Frame& frame,
                                           std::span<const TrackedLight> lights) {
  std::vector<int> widths(lights.size());
  std::uint32_t remainingCells = getCellBudget();
  pagedFaceCount_ = 0;
  for (std::size_t slot = 0; slot < lights.size(); ++slot) {
    const TrackedLight& light = lights[slot];
    const std::uint32_t cells = countCells(light, coarsening_);
    allocations_[slot].paged = false;
    // Only a very small pool has less than one cell for each face. The lights in the last slots
    // then cast no shadows.
    if (cells > remainingCells) frame.profiler.count("pages_unserved", light.basis.faces);
    if (cells == 0 || cells > remainingCells) continue;
    remainingCells -= cells;

    const int texels = getTileTexels(light, coarsening_);
    if (capacity_.usesPageTables && texels > capacity_.atlasPageTexels) {
      allocations_[slot].paged = true;
      pagedFaceCount_ += light.basis.faces;
    } else {
      widths[slot] = std::min(texels, capacity_.atlasPageTexels);
    }
  }
  return widths;
}

bool TilePlanner::allocateTiles(std::span<const TrackedLight> lights, std::span<const int> widths) {
  std::vector<std::size_t> pendingSlots;
  for (std::size_t slot = 0; slot < widths.size(); ++slot) {
    if (allocations_[slot].texels != widths[slot]) pendingSlots.push_back(slot);
  }
  std::ranges::stable_sort(pendingSlots, std::greater(),
                           [&](std::size_t slot) { return widths[slot]; });

  for (const std::size_t slot : pendingSlots) {
    TileAllocation& allocation = allocations_[slot];
    allocation = {.texels = widths[slot], .fresh = true};
    while (allocation.faces < lights[slot].basis.faces) {
      const std::optional<std::uint32_t> cell = atlas_.allocate(allocation.texels);
      if (!cell) return false;
      allocation.firstCells.at(allocation.faces++) = *cell;
    }
  }
  usedAtlasPages_ = atlas_.usedAtlasPages();
  return getRequiredPageCount() <= capacity_.atlasPages;
}

void TilePlanner::release(TileAllocation& allocation) {
  for (std::uint32_t face = 0; face < allocation.faces; ++face)
    atlas_.free(allocation.firstCells.at(face), allocation.texels);
  allocation = {.paged = allocation.paged};
}

void TilePlanner::releaseAll() {
  atlas_ = TileAtlas(capacity_.atlasPageTexels, capacity_.atlasPages);
  for (TileAllocation& allocation : allocations_) allocation = {.paged = allocation.paged};
}

}  // namespace vsm
