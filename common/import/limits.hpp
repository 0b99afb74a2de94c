// How much a model file may hold, with this driver.
#pragma once

#include <cstdint>
#include <string>

namespace vsm {

struct Limit {
  const char* unit;
  std::uint64_t most;
  const char* remedy;

  /// Throws ModelError if `count` is more. A double, because a file may claim any number.
  void check(double count, const std::string& owner = "it") const;
};

struct ModelLimits {
  /// Needs gl::load() to have run, on any thread.
  ModelLimits();

  Limit fileBytes;
  Limit triangles;  ///< A mesh counts once, however often it is placed.
  Limit vertices;
  Limit instances;
  Limit textureSide;
  Limit texels;  ///< Of all textures together.
  Limit metres;  ///< From the origin.
};

}  // namespace vsm
