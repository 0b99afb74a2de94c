// Model files, written here as small as they can be.
#include "common/import/import.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/process.hpp"

namespace vsm::test {
namespace {

class ImportTest : public testing::Test {
 protected:
  void load(const std::string& name, const std::string& text) {
    importModel(sandbox.write(name, text), scene);
  }
  const Instance& instance(std::uint32_t index) const {
    return scene.world.instance(InstanceId{index}).value();
  }

  Sandbox sandbox;
  Scene scene;
};

TEST_F(ImportTest, GltfNodesShareOneMeshAndKeepTheirAlphaMode) {
  const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
  sandbox.write("a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
  load("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
    "nodes": [{"mesh": 0}, {"translation": [10, 0, 0], "children": [2]}, {"mesh": 0, "scale": [2, 2, 2]}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]})");
  EXPECT_EQ(scene.world.meshes().size(), 1U);
  ASSERT_EQ(scene.world.instances().size(), 2U);
  EXPECT_EQ(scene.world.bounds().high, glm::dvec3(12, 2, 0));
  EXPECT_EQ(scene.world.material(instance(0).material).mode, AlphaMode::Masked);
  EXPECT_EQ(scene.world.material(instance(0).material).cutoff, 0.25f);
}

TEST_F(ImportTest, ObjTakesColourAndAlphaFromItsTexturesTheRightWayUp) {
  const Image topWhite{{1, 2}, {{255, 255, 255, 255}, {0, 0, 0, 255}}};
  sandbox.write("maps/leaf.png", encodePng(topWhite));
  sandbox.write("a.mtl", "newmtl leaf\r\nmap_Kd maps\\leaf.png\r\nmap_d maps/leaf.png\r\n");
  load("a.obj",
       "mtllib a.mtl\nusemtl leaf\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0.25\nvt 1 0.25\nvt 0 0.75\nf "
       "1/1 2/2 3/3\n");

  const Material& material = scene.world.material(instance(0).material);
  ASSERT_EQ(material.mode, AlphaMode::Masked);
  EXPECT_TRUE(scene.appearances.at(indexOf(instance(0).material)).colourImage);
  for (const Vertex& vertex : scene.world.mesh(instance(0).mesh).vertices) {
    EXPECT_EQ(material.mips[0].sample(vertex.uv), vertex.position.y);
  }
}

TEST_F(ImportTest, NodesAndSkinsPlayWithBoundsThatFollowThePose) {
  // A triangle; joints, all 0; weights, of which the last corner's is on joint 1; times; offsets.
  const std::array<float, 32> data{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,
                                   1, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 8, 0};
  std::string bytes(reinterpret_cast<const char*>(data.data()), sizeof data);
  bytes[36 + 8 + 1] = 1;
  const std::array identities{glm::mat4(1), glm::mat4(1)};
  sandbox.write("a.bin",
                bytes.append(reinterpret_cast<const char*>(identities.data()), sizeof identities));
  load("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2]}],
    "nodes": [{"mesh": 0, "skin": 0}, {"name": "still"}, {"name": "rising", "children": [3]}, {"mesh": 1}],
    "skins": [{"joints": [1, 2], "inverseBindMatrices": 5}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]},
               {"primitives": [{"attributes": {"POSITION": 0}}]}],
    "animations": [{"channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}],
                    "samplers": [{"input": 3, "output": 4}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                  {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "VEC4"},
                  {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 3, "type": "VEC4"},
                  {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 2, "type": "SCALAR"},
                  {"bufferView": 0, "byteOffset": 104, "componentType": 5126, "count": 2, "type": "VEC3"},
                  {"bufferView": 1, "componentType": 5126, "count": 2, "type": "MAT4"}],
    "bufferViews": [{"buffer": 0, "byteLength": 128}, {"buffer": 0, "byteOffset": 128, "byteLength": 128}],
    "buffers": [{"uri": "a.bin", "byteLength": 256}]})");
  ASSERT_EQ(scene.animations.size(), 1U);
  scene.world.commit();
  scene.animations[0](scene.world, 2.5);  // half a second into the second loop
  scene.world.commit();

  const Bounds& skinned = scene.world.mesh(instance(0).mesh).bounds;
  EXPECT_EQ(skinned.low.y, 0);
  EXPECT_NEAR(skinned.high.y, 3, 1e-6);
  EXPECT_NEAR(instance(1).worldFromObject[3].y, 2, 1e-6);
  EXPECT_EQ(scene.world.changes().size(), 2U);
  scene.animations[0](scene.world, 2.5);
  scene.world.commit();
  EXPECT_TRUE(scene.world.changes().empty());
}

TEST_F(ImportTest, GltfLightsKeepTheirPlaceConeRangeAndRatio) {
  const std::array<float, 9> corners{0, 0, 0, 9, 0, 0, 0, 9, 0};
  sandbox.write("a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
  load("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 3, 4]}],
    "extensionsUsed": ["KHR_lights_punctual"],
    "extensions": {"KHR_lights_punctual": {"lights": [
      {"type": "point", "intensity": 100, "range": 7},
      {"type": "spot", "intensity": 400, "spot": {"innerConeAngle": 0.25, "outerConeAngle": 0.5}},
      {"type": "directional"}]}},
    "nodes": [{"mesh": 0}, {"translation": [1, 0, 0], "children": [2]},
      {"translation": [0, 2, 0], "extensions": {"KHR_lights_punctual": {"light": 0}}},
      {"rotation": [-0.70710678, 0, 0, 0.70710678], "extensions": {"KHR_lights_punctual": {"light": 1}}},
      {"extensions": {"KHR_lights_punctual": {"light": 2}}}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin", "byteLength": 36}]})");
  std::vector<LocalLight> lights;
  for (const auto& light : scene.world.lights().slots()) lights.push_back(light.value());
  ASSERT_EQ(lights.size(), 2U);
  std::ranges::sort(lights, {}, &LocalLight::isSpot);
  EXPECT_EQ(lights[0].position, glm::dvec3(1, 2, 0));
  EXPECT_EQ(lights[0].rangeMetres, 7);
  EXPECT_NEAR(lights[1].direction.y, -1, 1e-5);
  EXPECT_NEAR(glm::radians(lights[1].coneDegrees), 1, 1e-5);
  EXPECT_NEAR(lights[1].fadeShare, 0.5, 1e-5);
  EXPECT_NEAR(lights[1].intensity.r / lights[0].intensity.r, 4, 1e-5);
}

TEST_F(ImportTest, AFileWithoutTrianglesIsRefused) {
  EXPECT_THROW(load("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"), std::runtime_error);
}

}  // namespace
}  // namespace vsm::test
