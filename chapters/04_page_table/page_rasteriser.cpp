#include "04_page_table/page_rasteriser.hpp"

namespace vsm {
namespace {

/// A caster's bounding box in a map, in texels. It is computed once and tested against every page.
struct Footprint {
  InstanceId caster;
  Bounds box;

  bool covers(glm::ivec2 page) const {
    const glm::dvec2 origin = page * gpu::kPageTexels;
    return box.high.x >= origin.x && box.low.x <= origin.x + gpu::kPageTexels &&
           box.high.y >= origin.y && box.low.y <= origin.y + gpu::kPageTexels;
  }
};

std::vector<Footprint> findFootprints(const World& world, const MapLayout& layout,
                                      const std::function<bool(InstanceId)>& filter) {
  const glm::dmat4 mapFromWorld = layout.mapFromWorld();
  std::vector<Footprint> footprints;
  for (const InstanceId id : findCasters(world, layout.casterMask)) {
    if (filter && !filter(id)) continue;
    const Instance& instance = *world.instance(id);
    footprints.push_back(
        {id,
         world.mesh(instance.mesh).bounds.transformed(mapFromWorld * instance.worldFromObject)});
  }
  return footprints;
}

}  // namespace

void PageRasteriser::draw(const Frame& frame, const Maps& maps,
                          std::span<const gpu::MappedPage> pages, const PagePool& pool,
                          const CasterFilter& filter) {
  const auto timer = frame.time("raster");
  resetCasterState();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, gpu::kPageTexels, gpu::kPageTexels);

  std::vector<std::optional<std::vector<Footprint>>> footprintsByMap(maps.size());
  for (const gpu::MappedPage& page : pages) {
    const MapLayout& layout = maps.layouts()[page.map];
    auto& footprints = footprintsByMap[page.map];
    if (!footprints) footprints = findFootprints(frame.world, layout, filter);
    std::vector<InstanceId> casters;
    for (const Footprint& footprint : *footprints) {
      if (footprint.covers(page.virtualPage)) casters.push_back(footprint.caster);
    }

    const auto bindInputs = [&](gl::Pass& pass) {
      pass.with(maps, pool)
          .set("mapIndex", page.map)
          .set("virtualPage", page.virtualPage)
          .set("absolutePage", layout.originPage + page.virtualPage)
          .set("physicalPage", page.physicalPage);
    };
    casterPass_.draw(frame, casters, Frustum(layout.clipFromWorld(page.virtualPage)), {bindInputs});
  }
  // The fragments' atomics -> later reads of the pool, as a texture or as an image.
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

}  // namespace vsm
