#include "15_compute_raster/raster_path.hpp"

#include <chrono>

#include "common/gl/context.hpp"
#include "common/world/draw.hpp"

namespace vsm {
namespace {

/// Returns the minimum time of three runs of `work`, since the first may include shader
/// compilation.
double measureSeconds(const std::function<void()>& work) {
  double minSeconds = 1e9;
  for (int run = 0; run < 3; ++run) {
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    work();
    glFinish();
    minSeconds =
        std::min(minSeconds,
                 std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return minSeconds;
}

/// Times 17 million atomics from fragments against as many from a compute shader. A gaming GPU runs
/// both on the same cores. A compute GPU runs fragment shaders on only a few of them.
bool isFragmentStageFast() {
  constexpr int kSide = 1024;
  const gl::Texture target("probe", {.format = GL_R32UI, .size = {kSide, kSide}});
  const gl::Object framebuffer = gl::createEmptyFramebuffer("probe", kSide);
  const gl::Object emptyVertexArray = gl::createVertexArray("probe");
  gl::Program fragments({"15_compute_raster/probe.vert", "15_compute_raster/probe.frag"});
  gl::Program compute("15_compute_raster/probe.comp");

  resetCasterState();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glBindVertexArray(emptyVertexArray.id());
  glViewport(0, 0, kSide, kSide);
  const double fragmentSeconds = measureSeconds([&] {
    fragments.use().bind("target", target).check();
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, 16);
  });
  const double computeSeconds = measureSeconds(
      [&] { compute.use().bind("target", target).dispatchOver(glm::ivec2(4 * kSide)); });
  return fragmentSeconds < 2 * computeSeconds;
}

}  // namespace

RasterPath selectRasterPathForGpu() {
  // A software renderer's built-in rasteriser is faster than the compute one at every triangle
  // size.
  if (gl::capabilities().software) return RasterPath::Hardware;
  static const RasterPath kFastestPath =
      isFragmentStageFast() ? RasterPath::Mixed : RasterPath::Compute;
  return kFastestPath;
}

float getHardwareThresholdTexels(RasterPath path) {
  if (path == RasterPath::Compute) return kNeverByHardware;
  // Hardware shades 2 x 2 fragments at a time and sets up about one triangle per clock, so it is
  // inefficient below about 16 texels per triangle. A cluster's box has about twice its triangles'
  // area.
  return path == RasterPath::Mixed ? 32 : 0;
}

ScratchRange::ScratchRange(const Bounds& scene) : middleCell(CellPosition(scene.centre()).cell) {
  const double radius = glm::length(scene.halfSize()) + gpu::kCellMetres;
  spanMetres = static_cast<float>(std::exp2(std::ceil(std::log2(2 * radius))));
}

bool RasterConfig::update(const World& world, const PathSettings& settings,
                          const RasterSettings& raster) {
  const ScratchRange range =
      settings.path == RasterPath::Scratch ? ScratchRange(world.bounds()) : ScratchRange();
  const bool changed = settings.path != settings_.path || range != scratchRange_;
  settings_ = settings;
  scratchRange_ = range;
  isBindless_ = raster.bindless && AlphaSource::canBeBindless(world);
  hardwareTexels_ =
      getHardwareThresholdTexels(settings.path == RasterPath::Auto ? gpuPath_ : settings.path);
  return changed;
}

}  // namespace vsm
