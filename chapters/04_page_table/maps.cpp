#include "04_page_table/maps.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <stdexcept>
#include <string>

namespace vsm {

void MapLayout::centreOn(const glm::dvec3& point) {
  const glm::dvec2 inLight(glm::transpose(worldFromLight) * point);
  originPage = glm::ivec2(glm::round(inLight / pageMetres())) - sizePages / 2;
}

glm::dmat4 MapLayout::mapFromWorld() const {
  const glm::dvec3 origin((glm::dvec2(originPage) + gridShiftPages) * pageMetres(),
                          glm::dot(anchor, worldFromLight[2]));
  const glm::dmat4 texelsFromMetres =
      glm::scale(glm::dmat4(1), {1 / texelMetres, 1 / texelMetres, 1});
  return glm::translate(texelsFromMetres, -origin) * glm::dmat4(glm::transpose(worldFromLight));
}

glm::dmat4 MapLayout::clipFromWorld(glm::ivec2 virtualPage) const {
  constexpr double kHalfPage = gpu::kPageTexels / 2.0;
  const glm::dvec2 centre = (glm::dvec2(virtualPage) + 0.5) * double{gpu::kPageTexels};
  const glm::dmat4 clipFromTexels = glm::scale(glm::dmat4(1), {1 / kHalfPage, 1 / kHalfPage, 0});
  return glm::translate(clipFromTexels, {-centre, 0}) * mapFromWorld();
}

void Maps::assign(std::vector<MapLayout> layouts, const glm::dvec3& eye, float lodBias) {
  if (layouts.size() > gpu::kMaxMaps) {
    throw std::length_error("Maps::assign: layouts.size() is " + std::to_string(layouts.size()) +
                            ", but the maximum is " + std::to_string(gpu::kMaxMaps));
  }
  layouts_ = std::move(layouts);
  records_.clear();
  tableEntries_ = 0;
  for (const MapLayout& layout : layouts_) {
    const CellPosition anchor(layout.anchor);
    const glm::dvec2 anchorInPages =
        glm::dvec2(layout.anchor * layout.worldFromLight) / layout.pageMetres() -
        layout.gridShiftPages;
    // Make the matrix camera-relative in doubles, where the large translations cancel precisely.
    records_.push_back({.mapFromWorld = glm::translate(layout.mapFromWorld(), eye),
                        .originPage = layout.originPage,
                        .sizePages = layout.sizePages,
                        .tableOffset = static_cast<std::uint32_t>(tableEnd()),
                        .texelMetres = static_cast<float>(layout.texelMetres),
                        .parent = layout.parent,
                        .casterMask = layout.casterMask,
                        .lodBias = lodBias,
                        .anchorCell = anchor.cell,
                        .anchorOffset = anchor.offset,
                        .anchorPage = glm::floor(anchorInPages),
                        .anchorTexel = glm::fract(anchorInPages) * double{gpu::kPageTexels}});
    tableEntries_ += static_cast<std::size_t>(layout.sizePages) * layout.sizePages;
  }
  upload_.assign(records_);
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // shader writes to the previous maps -> this copy
  upload_.copyTo(buffer_);
}

void Maps::bindTo(gl::Pass& pass) const {
  pass.bind("Maps", buffer_)
      .set("mapCount", static_cast<unsigned>(size()))
      .set("firstOwner", firstOwner_);
}

}  // namespace vsm
