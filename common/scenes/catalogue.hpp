// The built-in scenes. Code generates all of them, so nothing is downloaded.
#pragma once

#include <string_view>

#include "common/scenes/model.hpp"
#include "common/scenes/scene.hpp"

namespace vsm {

struct BuiltInScene {
  std::string_view name;
  std::string_view summary;
  void (*build)(Scene&);
};

/// The default one comes first.
std::span<const BuiltInScene> builtInScenes();

/// Null if there is none of that name.
const BuiltInScene* findBuiltInScene(std::string_view name);

void buildCourtyard(Scene& scene);
void buildNightMarket(Scene& scene);
void buildValley(Scene& scene);
void buildMinimal(Scene& scene);
void buildBias(Scene& scene);
void buildBleeding(Scene& scene);
/// Rows of five.
void buildStatues(Scene& scene, int rows, int trianglesEach);

/// A grey square at y = 0.
void addGround(Scene& scene, Model& model, float halfWidth);

}  // namespace vsm
