// The selection of the rasteriser that draws each cluster.
#pragma once

#include "09_multi_draw/command_list.hpp"

namespace vsm {

enum class RasterPath { Auto, Hardware, Compute, Scratch, Mixed };

struct PathSettings {
  RasterPath path = RasterPath::Auto;
  int smallTexels = 48;

  void declare(SettingList& list) {
    list.add(path,
             {"raster.path",
              "mixed: large triangles by hardware and small ones by compute. auto: mixed, hardware "
              "or compute, whichever suits the GPU. "
              "scratch: by hardware into a depth buffer, if the scene is under 16 km across."},
             {"auto", "hardware", "compute", "scratch", "mixed"});
    list.add(smallTexels, {"raster.small_texels",
                           "Maximum cost of a triangle that one thread rasterises: its area in "
                           "texels plus 2 per row. Larger triangles are binned.",
                           0, 16384});
  }
};

/// A threshold in texels per triangle that no cluster reaches.
constexpr float kNeverByHardware = 1e30f;

/// Resolves RasterPath::Auto. The first call benchmarks the GPU, for some tens of milliseconds.
RasterPath selectRasterPathForGpu();

/// Returns the minimum texels per triangle of a cluster that `path` draws by hardware.
float getHardwareThresholdTexels(RasterPath path);

/// The range that the scratch buffer's depths of 0 to 1 represent, which must span the whole scene.
/// It grows in powers of two, because each change alters the rounding and so invalidates every
/// page.
struct ScratchRange {
  ScratchRange() = default;
  explicit ScratchRange(const Bounds& scene);
  bool operator==(const ScratchRange&) const = default;

  /// Beyond 16 km, depth would step by more than a millimetre, and surfaces would shadow
  /// themselves.
  bool isUsable() const { return spanMetres > 0 && spanMetres <= 16384; }

  glm::ivec3 middleCell{0};
  float spanMetres = 0;
};

/// The rasterisers that draw this frame.
class RasterConfig {
 public:
  /// Returns true if the rasterisers have changed. They round differently at edges, so that
  /// invalidates every page.
  bool update(const World& world, const PathSettings& settings, const RasterSettings& raster);

  float hardwareTexels() const { return hardwareTexels_; }
  bool usesHardware() const { return hardwareTexels_ < kNeverByHardware; }
  bool usesCompute() const { return hardwareTexels_ > 0; }
  bool isBindless() const { return isBindless_; }
  /// It is usable only on the scratch path.
  const ScratchRange& scratchRange() const { return scratchRange_; }

  /// The maximum cost of a triangle that one thread draws. Without the compute rasteriser there is
  /// no tile pass, so no triangle is binned.
  int getSmallTriangleTexels() const {
    return usesCompute() ? settings_.smallTexels : std::numeric_limits<int>::max();
  }

 private:
  RasterPath gpuPath_ = selectRasterPathForGpu();
  PathSettings settings_;
  ScratchRange scratchRange_;
  bool isBindless_ = false;
  float hardwareTexels_ = 0;
};

}  // namespace vsm
