// Small model files, made on the spot.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "common/import/import.hpp"
#include "tests/support/process.hpp"

namespace vsm::test {

/// One triangle, from the origin to 1 along x and y, in the material `m` of a.mtl.
constexpr const char* kTriangleObj =
    "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

class ModelTest : public testing::Test {
 protected:
  /// Each load starts from an empty scene.
  const Scene& load(const std::string& name, const std::string& contents);
  /// The one line with which the file is refused.
  std::string refusal(const std::string& name, const std::string& contents);
  testing::AssertionResult refuses(const std::string& name, const std::string& contents,
                                   const std::string& cause);

  /// The same triangle as glTF, with a.bin written beside it. Accessor 0 holds the corners,
  /// accessor 1 their x and y, and the buffer has `more` after them, from byte 36.
  nlohmann::json triangleGltf(const std::vector<float>& more = {});

  /// A box of 1 x 2 x 3, written by assimp's exporter of that name.
  std::string boxAs(const std::string& format);

  const Appearance& look(std::uint32_t instance = 0) const;
  const Material& material(std::uint32_t instance = 0) const;
  const Mesh& mesh(std::uint32_t instance = 0) const;
  const std::vector<std::string>& warnings() const { return progress->warnings(); }

  Sandbox sandbox;
  std::optional<Scene> scene;
  std::optional<LoadProgress> progress;
};

}  // namespace vsm::test
