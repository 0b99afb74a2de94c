// Chapter 10's soft shadows, with rays traced only in the tiles of the screen that contain a
// penumbra.
#pragma once

#include "11_open_world/clipmap_state.hpp"

namespace vsm {

struct ClassificationSettings {
  int rayCount = 2;

  void declare(SettingList& list) {
    list.add(rayCount,
             {"smrt.scouts",
              "Classification rays per quad of 2 x 2 pixels, which detect penumbrae. With 0, every "
              "tile that the HZB cannot classify as lit or shadowed is traced.",
              0, 8, 1, 4});
  }
};

/// The list of penumbra tiles; see shaders/15_compute_raster/screen_tiles.glsl.
class ScreenTileList {
 public:
  /// Switches to the list's other head, which the last projection has cleared.
  void begin(glm::ivec2 frameSize);

  /// Dispatches one work group for each listed tile.
  void dispatchPerTile(gl::Pass& pass) const;
  void bindTo(gl::Pass& pass) const {
    pass.bind("ScreenTiles", buffer_).set("tileListHead", head_);
  }

 private:
  std::uint32_t head_ = 0;
  gl::Buffer buffer_{"screen tiles"};
};

class TiledProjector {
 public:
  explicit TiledProjector(const gl::Hooks& hooks);

  /// Writes the clipmap's visibility.
  void projectClipmap(const ClipmapState& clipmap, const ClassificationSettings& settings,
                      const PageSystem& system, ScreenTileList& tiles);

 private:
  gl::Program classifyTiles_, traceTiles_, denoiseTiles_;
};

}  // namespace vsm
