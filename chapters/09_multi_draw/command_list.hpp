// Indirect multi-draws, whose commands and command count the GPU writes, and their programs.
#pragma once

#include <array>

#include "common/core/setting.hpp"
#include "common/gl/program.hpp"
#include "common/world/world.hpp"
#include "shaders/09_multi_draw/draws.h"

namespace vsm {

struct RasterSettings {
  bool bindless = true;

  void declare(SettingList& list) {
    list.add(bindless, {"gl.bindless", "Use bindless textures, where the driver has them."});
  }
};

/// Makes every material's alpha texels accessible to one multi-draw, which cannot bind a texture
/// between its commands.
class AlphaSource {
 public:
  /// With `bindless`, a table of texture handles. Without, a copy of all texels in one buffer.
  explicit AlphaSource(bool bindless) : bindless_(bindless) {}

  static bool canBeBindless(const World& world);

  bool bindless() const { return bindless_; }
  /// The shader file that supplies CASTER_ALPHA from this source.
  std::string shaderFile() const;

  /// Rebuilds the buffers if the world's materials have changed.
  void update(const World& world);

  void bindTo(gl::Pass& pass) const;

 private:
  void collectHandles(const World& world);
  void packTexels(const World& world);

  bool bindless_;
  std::uint64_t materialRevision_ = 0;
  gl::Buffer handles_{"alpha handles"};
  gl::Buffer mipStarts_{"alpha mip starts"};
  gl::Buffer texels_{"alpha texels"};
};

inline constexpr std::array<std::uint32_t, 2> kCommandLists{gpu::kOpaqueList, gpu::kAlphaList};

/// Lists of gpu::DrawCommand, stored contiguously, and a word for the length of each.
struct CommandLists {
  const gl::Buffer& commands;
  std::uint32_t capacity;  ///< The maximum command count of each list.
  const gl::Buffer& counts;
  std::size_t countsOffset;
};

/// Draws gpu::kOpaqueList or gpu::kAlphaList with one call, however long it is.
void drawCommandList(gl::Pass& pass, const CommandLists& lists, std::uint32_t list);

/// A program for each of the two lists, so that opaque casters do not pay for the alpha test.
class ListPrograms {
 public:
  ListPrograms(const std::string& vertexShader, const std::string& fragmentShader,
               const gl::Hooks& hooks, bool bindless);

  bool bindless() const { return alpha_.bindless(); }

  /// Makes the program of one of kCommandLists current, and binds the alpha images.
  gl::Pass use(const World& world, std::uint32_t list);

 private:
  AlphaSource alpha_;
  gl::Program opaque_, alphaTested_;
};

}  // namespace vsm
