// The position and resolution of each virtual map. Every later stage works on a list of maps.
#pragma once

#include <compare>

#include "common/core/setting.hpp"
#include "common/world/frame.hpp"
#include "shaders/04_page_table/pages.h"

namespace vsm {

struct VirtualPage {
  std::uint32_t map = 0;
  int x = 0;
  int y = 0;

  auto operator<=>(const VirtualPage&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// The depth bias of a lookup in any virtual map; see shaders/04_page_table/compare.glsl.
struct BiasSettings {
  float normalTexels = 0.5f;

  bool operator==(const BiasSettings&) const = default;
  void declare(SettingList& list) {
    list.add(normalTexels,
             {"bias.normal", "Offset of the receiver's plane along its normal, in texels.", 0, 8});
  }
  void bindTo(gl::Pass& pass) const { pass.set("normalBiasTexels", normalTexels); }
};

struct MapLayout {
  glm::dmat3 worldFromLight{1};  ///< Columns: the map's x, its y, and toward the light.
  double texelMetres = 1;
  int sizePages = gpu::kMaxMapPages;
  glm::ivec2 originPage{0};  ///< The absolute page coordinate of virtual page (0, 0).
  glm::dvec3 anchor{0};      ///< The origin of depths and caster positions, for float precision.
  glm::dvec2 gridShiftPages{0};  ///< Offsets the absolute page grid, and so every texel.
  std::uint32_t parent = gpu::kNoMap;
  std::uint32_t casterMask = ~0U;

  bool operator==(const MapLayout&) const = default;

  double pageMetres() const { return texelMetres * gpu::kPageTexels; }

  /// Centres the map on `point`, snapped to whole pages. Texels keep their world positions, so
  /// shadow edges do not shimmer.
  void centreOn(const glm::dvec3& point);

  /// Transforms to (virtual texel x, y, depth in metres toward the light).
  glm::dmat4 mapFromWorld() const;

  /// A projection whose viewport is exactly one page.
  glm::dmat4 clipFromWorld(glm::ivec2 virtualPage) const;
};

class Maps {
 public:
  /// Map i has the owner key `firstOwner` + i. Sets of maps with disjoint keys can share one page
  /// table, because a set's entries start at `firstOwner` times the entry count of the largest map.
  explicit Maps(std::uint32_t firstOwner = 0) : firstOwner_(firstOwner) {}

  /// Assigns each map its range of the page table, and uploads the maps. In `layouts`, a map must
  /// precede its parent.
  void assign(std::vector<MapLayout> layouts, const glm::dvec3& eye, float lodBias = 0);

  std::size_t size() const { return layouts_.size(); }
  const std::vector<MapLayout>& layouts() const { return layouts_; }
  const gpu::Map& operator[](std::size_t index) const { return records_[index]; }
  /// The number of virtual pages in all maps together.
  std::size_t tableEntries() const { return tableEntries_; }
  /// The range of the page table that those pages occupy.
  std::size_t tableBegin() const {
    return std::size_t{firstOwner_} * gpu::kMaxMapPages * gpu::kMaxMapPages;
  }
  std::size_t tableEnd() const { return tableBegin() + tableEntries_; }

  void bindTo(gl::Pass& pass) const;

 private:
  std::uint32_t firstOwner_;
  std::vector<MapLayout> layouts_;
  std::vector<gpu::Map> records_;
  std::size_t tableEntries_ = 0;
  gl::StreamBuffer upload_{"maps upload"};
  gl::Buffer buffer_{"maps", gpu::kMaxMaps * sizeof(gpu::Map)};
};

}  // namespace vsm
