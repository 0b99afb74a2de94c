#include "common/scenes/catalogue.hpp"

#include <algorithm>
#include <array>

#include "common/scenes/torture_scenes.hpp"

namespace vsm {

std::span<const BuiltInScene> builtInScenes() {
  static constexpr auto kScenes = std::to_array<BuiltInScene>({
      {"courtyard", "Arcades, a pergola and orange trees above a valley with a windmill.",
       buildCourtyard},
      {"night_market", "A street of stalls under 256 lamps, which chapters 14 and 16 light.",
       buildNightMarket},
      {"valley", "16 x 16 km of mountains, forests and villages around a lake, streamed in chunks.",
       buildValley},
      {"minimal", "A plane, a box and a sphere.", buildMinimal},
      {"bias", "Thin walls, posts and balls, for acne, peter-panning and leaks.", buildBias},
      {"bleeding", "Slats high above a table, where variance maps bleed.", buildBleeding},
      {"statues", "Twenty dense meshes, with two million triangles in all.",
       [](Scene& scene) { buildStatues(scene, 4, 100000); }},
      {"torture_room", "Inside a sealed room with walls 2 cm thick. It must stay dark.",
       buildSealedRoom},
      {"torture_sheets", "Single-sided sheets and a mirrored instance, which must all cast.",
       buildSheets},
      {"torture_ridge", "The shadow of a ridge 3 km behind the camera.", buildRidge},
      {"torture_wires", "A fence and cables thinner than a pixel.", buildWires},
      {"torture_far", "The same, 50 km from the origin.", buildFarAway},
      {"torture_terminator", "A coarse sphere with smooth normals, whose facets must not show.",
       buildTerminator},
      {"torture_overlap", "The soft edge of a high roof across a low table, which must not leak.",
       buildOverlap},
      {"torture_glass", "Panes that let part of the light through.", buildGlass},
      {"torture_movers", "A mover under a roof, one that stops, and one that trembles.",
       buildMovers},
  });
  return kScenes;
}

const BuiltInScene* findBuiltInScene(std::string_view name) {
  const auto found = std::ranges::find(builtInScenes(), name, &BuiltInScene::name);
  return found == builtInScenes().end() ? nullptr : &*found;
}

}  // namespace vsm
