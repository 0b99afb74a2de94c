#include "common/import/limits.hpp"

#include <algorithm>

#include "common/gl/context.hpp"
#include "common/import/progress.hpp"
#include "common/world/mesh.hpp"

namespace vsm {
namespace {

/// `wanted`, or as many as one of the driver's buffers holds.
std::uint64_t inOneBuffer(std::uint64_t wanted, std::uint64_t bytesEach) {
  return std::min<std::uint64_t>(wanted, gl::capabilities().maxStorageBytes / bytesEach);
}

/// Three indices, and as many again for all the coarser levels of detail.
constexpr std::uint64_t kTriangleBytes = 24;

}  // namespace

void Limit::check(double count, const std::string& owner) const {
  if (count <= static_cast<double>(most)) return;
  throw ModelError(
      fmt::format("{} has {:.0f} {} and the limit is {}; {}", owner, count, unit, most, remedy));
}

ModelLimits::ModelLimits()
    : fileBytes{"bytes", 2'000'000'000, "split it or save it in a binary format"},
      triangles{"triangles", inOneBuffer(50'000'000, kTriangleBytes), "simplify it"},
      vertices{"vertices", inOneBuffer(50'000'000, sizeof(Vertex)), "simplify it"},
      instances{"instances", inOneBuffer(1'000'000, sizeof(gpu::Instance)), "join some of them"},
      textureSide{"texels a side",
                  std::min<std::uint64_t>(16384, gl::capabilities().maxTextureSize),
                  "scale it down"},
      texels{"texels in its textures", std::uint64_t{1} << 31, "scale them down"},
      metres{"metres between a corner and the origin", 10'000'000, "check its unit and origin"} {}

}  // namespace vsm
