// Models as exporters write them: their formats, units, axes and faults.
#include <fmt/format.h>

#include <regex>

#include "03_csm/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/comparison.hpp"
#include "tests/support/models.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

using nlohmann::json;

/// assimp 5.2 cannot read the binary FBX that it writes.
const std::map<std::string, std::string> kFormats{
    {"glb2", "a.GLB"}, {"objnomtl", "a.OBJ"}, {"fbxa", "a.FBX"}, {"collada", "a.Dae"},
    {"ply", "a.PLY"},  {"plyb", "a.ply"},     {"stl", "a.STL"},  {"stlb", "a.stl"}};

testing::AssertionResult hasSize(const Scene& scene, glm::dvec3 size) {
  const glm::dvec3 found = 2.0 * scene.world.bounds().halfSize();
  return testing::AssertionResult(glm::distance(found, size) < 1e-4 * glm::length(size))
         << fmt::format("it is {} x {} x {}", found.x, found.y, found.z);
}

TEST_F(ModelTest, EveryFormatGivesTheSameBox) {
  for (const auto& [format, name] : kFormats) {
    const double unit = format.starts_with("fbx") ? 0.01 : 1;  // FBX counts centimetres
    EXPECT_TRUE(hasSize(load(name, boxAs(format)), unit * glm::dvec3(1, 2, 3))) << format;
    EXPECT_EQ(mesh().indices.size(), 36U) << format;
  }
}

TEST_F(ModelTest, ZUpAndInchesAreConverted) {
  std::string dae = std::regex_replace(boxAs("collada"), std::regex("Y_UP"), "Z_UP");
  dae = std::regex_replace(dae, std::regex("meter=\"1\""), "meter=\"0.0254\"");
  EXPECT_TRUE(hasSize(load("a.dae", dae), 0.0254 * glm::dvec3(1, 3, 2)));
  EXPECT_NEAR(scene->world.bounds().low.y, 0, 1e-6);

  std::string fbx = boxAs("fbxa");
  for (const auto& [name, value] :
       {std::pair("UpAxis", 2), {"FrontAxis", 1}, {"FrontAxisSign", -1}}) {
    fbx = std::regex_replace(fbx, std::regex(fmt::format(R"(("{}",.*, ?)\d)", name)),
                             fmt::format("$01{}", value));
  }
  EXPECT_TRUE(hasSize(load("a.fbx", fbx), 0.01 * glm::dvec3(1, 3, 2)));
  EXPECT_NEAR(scene->world.bounds().low.y, 0, 1e-6);
}

TEST_F(ModelTest, StraysAreLeftOutAndAConcavePolygonKeepsItsShape) {
  load("a.obj",
       "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 1 0.5 0\nv 0 2 0\nf 1 2 3 4 5\n"
       "v 90 0 0\nv 91 0 0\nv 92 0 0\nf 6 7 8\nf 6 6 1\nl 1 7\np 8\nv nan 0 0\nf 1 2 9\n");
  EXPECT_TRUE(hasSize(*scene, {2, 2, 0}));
  double area = 0;
  for (std::size_t i = 0; i < mesh().indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) {
      return mesh().vertices[mesh().indices[i + k]].position;
    };
    area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  EXPECT_NEAR(area, 2.5, 1e-6);
  ASSERT_EQ(warnings().size(), 1U);
  EXPECT_NE(warnings()[0].find("not a number"), std::string::npos);
}

TEST_F(ModelTest, ObjAndMtlMayBeSavedAsPeopleSaveThem) {
  const std::string mtl = "newmtl m\nKd 0.5 0.25 0\n";
  const std::vector<std::function<std::string(const std::string&)>> habits{
      [](const auto& text) { return "\xEF\xBB\xBF" + text; },
      [](const auto& text) { return std::regex_replace(text, std::regex("\n"), " \r\n"); },
      [](const auto& text) { return std::regex_replace(text, std::regex("\n"), "\r"); },
      [](const auto& text) { return std::regex_replace(text, std::regex("\n"), "\n\n\t "); },
      [](const auto& text) { return std::regex_replace(text, std::regex(" "), "\t"); },
      [](const auto& text) { return text.substr(0, text.size() - 1); }};
  for (const auto& habit : habits) {
    sandbox.write("A.MTL", habit(mtl));
    EXPECT_TRUE(hasSize(load("a.obj", habit(kTriangleObj)), {1, 1, 0})) << habit(mtl);
    EXPECT_EQ(look().colour, glm::vec3(0.5, 0.25, 0)) << habit(mtl);
    EXPECT_TRUE(warnings().empty());
  }
  EXPECT_TRUE(refuses("a.obj", std::string("\xFF\xFEv\0 \0", 6), "UTF-16"));
}

TEST_F(ModelTest, ObjMayHaveShortNumbersCommentsAndSeveralLibraries) {
  sandbox.write("one.mtl", "newmtl other\n");
  sandbox.write("sub/two.mtl", "newmtl Material #25\nMap_Kd -s 4 2 -o .5 t.pgm\n");
  sandbox.write("sub/t.pgm", "P5 1 1 255\nx");
  load("a.obj",
       "mtllib one.mtl sub/two.mtl\n# from C:\\models\\\nv -.5 0 0 # left\nv .5 0 0\nv 0 \\\n1 0\n"
       "vt 1 1\nusemtl Material #25\nf 1/1 2/1\nf 1/1 2/1 3/1");
  EXPECT_TRUE(hasSize(*scene, {1, 1, 0}));
  EXPECT_TRUE(look().colourImage);
  EXPECT_EQ(mesh().vertices[0].uv, glm::vec2(4.5, -1));
  EXPECT_TRUE(warnings().empty());

  sandbox.write("a.mtl", "newmtl other\n");
  load("a.obj", kTriangleObj);
  EXPECT_TRUE(warnings().at(0).ends_with("grey: m"));
}

TEST_F(ModelTest, PlyMayHaveStripsColouredFacesAndANewlineForItsFirstByte) {
  const std::string vertices =
      "element vertex 4\nproperty uchar x\nproperty uchar y\ncomment c\nproperty uchar z\n";
  const std::string text =
      "ply\nformat ascii 1.0\nelement camera 1\nproperty float fov\n" + vertices;
  const std::string numbers = "end_header\n60\n10 0 0\n11 0 0\n10 1 0\n11 1 0\n";
  load("a.ply", text + "element tristrips 1\nproperty list int int vertex_indices\n" + numbers +
                    "5 0 1 2 3 -1");
  EXPECT_EQ(mesh().indices.size(), 6U);

  load("a.ply", text +
                    "element face 2\nproperty list uchar int vertex_index\nproperty uchar red\n" +
                    numbers + "3 0 1 2 255\n3 2 1 3 0\n");
  EXPECT_EQ(std::ranges::count(mesh().vertices, 255, [](const Vertex& v) { return v.colour.r; }),
            3);
  EXPECT_TRUE(refuses("a.ply", text + numbers, "no triangles"));

  load("a.ply", "ply\nformat binary_big_endian 1.0\n" + vertices +
                    "element face 1\nproperty list uchar ushort vertex_indices\nend_header\n" +
                    std::string("\n\0\0\13\0\0\n\1\0\0\0\0\3\0\0\0\1\0\2", 19));
  EXPECT_EQ(scene->world.bounds().low, glm::dvec3(10, 0, 0));
}

TEST_F(ModelTest, StlMayBeInCapitalsOrHaveBytesToSpare) {
  std::string capitals = boxAs("stl");
  for (char& letter : capitals) letter = std::toupper(letter, std::locale::classic());
  for (const std::string& contents : {capitals, boxAs("stlb") + "\r\n"})
    EXPECT_TRUE(hasSize(load("a.stl", contents), {1, 2, 3}));
}

TEST_F(ModelTest, GltfMayHaveWholeNumbersForVerticesAndASkinWithNoMatrices) {
  // As 16-bit numbers, the floats 0 and 1 are the pairs (0, 0) and (0, 16256).
  json gltf = triangleGltf({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  gltf["accessors"][1].update({{"componentType", 5123}, {"normalized", true}});
  for (const auto& [offset, type] : {std::pair(36, 5121), {48, 5126}}) {
    gltf["accessors"].push_back({{"bufferView", 1},
                                 {"byteOffset", offset},
                                 {"componentType", type},
                                 {"count", 3},
                                 {"type", "VEC4"}});
  }
  gltf["meshes"][0]["primitives"][0]["attributes"].update({{"JOINTS_0", 2}, {"WEIGHTS_0", 3}});
  gltf["nodes"] = json::parse(R"([{"mesh": 0, "skin": 0}, {"translation": [0, 0, 7]}])");
  gltf["scenes"][0]["nodes"] = {0, 1};
  gltf["skins"][0]["joints"] = {1};
  EXPECT_EQ(load("a.gltf", gltf.dump()).world.bounds().high, glm::dvec3(1, 1, 7));
  EXPECT_NEAR(mesh().vertices[1].uv.y, 16256.0 / 65535, 1e-6);
}

TEST_F(ModelTest, GltfInstancesAreAllPlaced) {
  json gltf = triangleGltf({0, 0, 0, 10, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2});
  for (const auto& [offset, type] : {std::pair(36, "VEC3"), {60, "VEC4"}, {92, "VEC3"}}) {
    gltf["accessors"].push_back({{"bufferView", 1},
                                 {"byteOffset", offset},
                                 {"componentType", 5126},
                                 {"count", 2},
                                 {"type", type}});
  }
  gltf["extensionsRequired"] = gltf["extensionsUsed"] = {"EXT_mesh_gpu_instancing"};
  gltf["nodes"][0]["translation"] = {0, 5, 0};
  json& attributes = gltf["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
  attributes = {{"TRANSLATION", 2}, {"ROTATION", 3}, {"SCALE", 4}};
  EXPECT_EQ(load("a.gltf", gltf.dump()).world.instances().size(), 2U);
  EXPECT_EQ(scene->world.meshes().size(), 1U);
  EXPECT_EQ(scene->world.bounds().low, glm::dvec3(0, 3, 0));
  EXPECT_EQ(scene->world.bounds().high, glm::dvec3(10, 6, 0));

  // Six floats, of which the fourth is 20.
  gltf["buffers"].push_back(
      {{"byteLength", 24},
       {"uri", "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACgQQAAAAAAAAAA"}});
  gltf["bufferViews"][1] = {{"buffer", 1}, {"byteLength", 24}};
  gltf["accessors"][2].erase("byteOffset");
  attributes = {{"TRANSLATION", 2}};
  EXPECT_EQ(load("a.gltf", gltf.dump()).world.bounds().high.x, 21);
  gltf["accessors"][2]["count"] = 3;
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "outside its buffer"));
}

TEST_F(ModelTest, AnExtensionThatIsNotUnderstoodIsNamed) {
  for (const char* name : {"EXT_meshopt_compression", "KHR_texture_basisu"}) {
    json gltf = triangleGltf();
    gltf["extensionsUsed"] = {name};
    load("a.gltf", gltf.dump());
    EXPECT_NE(warnings().at(0).find(name), std::string::npos);
    gltf["extensionsRequired"] = {name};
    EXPECT_TRUE(refuses("a.gltf", gltf.dump(), name));
  }
}

TEST_F(ModelTest, NodesMayShareANameAndALight) {
  json gltf = triangleGltf();
  gltf["extensionsUsed"] = {"KHR_lights_punctual"};
  gltf["extensions"]["KHR_lights_punctual"]["lights"] = json::parse(R"([{"type": "point"}])");
  gltf["nodes"][0]["name"] = "twin";
  for (const int i : {1, 2}) {
    gltf["nodes"][i] = {{"name", "twin"}, {"translation", {i, 0, 0}}};
    gltf["nodes"][i]["extensions"]["KHR_lights_punctual"]["light"] = 0;
    gltf["scenes"][0]["nodes"].push_back(i);
  }
  const auto lights = load("a.gltf", gltf.dump()).world.lights().slots();
  ASSERT_EQ(lights.size(), 2U);
  EXPECT_EQ(lights[0]->position.x + lights[1]->position.x, 3);
}

TEST_F(ModelTest, AGltfSheetIsSeenFromBehindOnlyIfItSaysSoAndAMirrorKeepsItsFront) {
  REQUIRE_TRACER();
  for (const bool twoSided : {false, true}) {
    json gltf = triangleGltf();
    gltf["materials"][0]["doubleSided"] = twoSided;
    gltf["nodes"][0]["scale"] = {-1, 1, 1};
    const auto build = [&](Scene& built) {
      importModel(sandbox.write("a.gltf", gltf.dump()), built);
    };
    Studio studio(csmChapter, build, {}, {32, 32});
    for (const double side : {1, -1}) {
      studio.shot = {
          {.eye = {-0.3, 0.3, side}, .target = {-0.3, 0.3, 0}}, {{0, 0, side}}, {32, 32}};
      const bool seen = twoSided || side > 0;
      EXPECT_EQ(studio.error().pixels > 0, seen);
      EXPECT_EQ(studio.viewer->positionAtCentre().has_value(), seen);
    }
  }
}

TEST_F(ModelTest, AModelOfAnySizeIsFramedAndShadowsItsGround) {
  REQUIRE_TRACER();
  for (const double metres : {0.03, 0.15, 5000.0}) {
    const auto build = [&](Scene& built) {
      const std::string text =
          fmt::format("v 0 0 0\nv 0 {0} 0\nv {0} {0} 0\nv 0 {0} {0}\nf 1 2 3\nf 2 3 4\n", metres);
      importModel(sandbox.write("a.obj", text), built);
      built.frameCamera(60, {160, 90});
    };
    for (const auto chapter : {csmChapter, completeChapter}) {
      Studio studio(chapter, build, {"scene.ground=true", "sun.angle=0"});
      suitModels(studio.chapter);
      const ShadowError error = studio.error();
      EXPECT_GT(error.pixels, 4000U) << metres;
      EXPECT_LT(meanOf(studio.visibility()), 0.99) << metres;
      EXPECT_LT(error.percent, 1) << metres << " " << studio.chapter.name;
    }
  }
}

TEST_F(ModelTest, EveryCutOfEveryFormatLoadsOrIsRefusedInOneLine) {
  for (const auto& [format, name] : kFormats) {
    const std::string whole = boxAs(format);
    EXPECT_TRUE(refuses(name, "", "empty"));
    for (std::size_t size = 1; size < whole.size(); size += 1 + whole.size() / 300) {
      const std::string line = refusal(name, whole.substr(0, size));
      EXPECT_EQ(line.find('\n'), std::string::npos);
      // An OBJ has no end, so nothing can tell that faces are missing.
      if (!line.empty() || format == "objnomtl") continue;
      EXPECT_EQ(mesh().indices.size(), 36U) << format << " cut to " << size;
    }
  }
}

TEST_F(ModelTest, WhatIsMissingOrCircularIsNamed) {
  json gltf = triangleGltf();
  sandbox.write("a.bin", "short");
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "a.bin"));
  gltf["buffers"][0]["uri"] = "gone.bin";
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "gone.bin is missing"));
  gltf = triangleGltf();
  gltf["nodes"][0]["children"] = {0};
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "nodes"));
  EXPECT_TRUE(refuses("a.glb", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"));
  EXPECT_TRUE(refuses("a.gltf", R"({"meshes": {}})", "glTF 1.0"));

  load("a.obj", kTriangleObj);
  ASSERT_EQ(warnings().size(), 1U);
  EXPECT_TRUE(warnings()[0].starts_with("a.mtl is missing"));
}

// None of these files holds what it claims, so only a check made beforehand can give these
// messages.
TEST_F(ModelTest, LimitsAreCheckedBeforeMemoryIsTaken) {
  json gltf = triangleGltf();
  gltf["accessors"][0]["count"] = 3'000'000'000;
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "1000000000 triangles and the limit is"));

  gltf["accessors"][0]["count"] = 3;
  gltf["accessors"][1]["count"] = 1'000'001;
  gltf["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] = 1;
  EXPECT_TRUE(refuses("a.gltf", gltf.dump(), "instances and the limit is 1000000"));

  EXPECT_TRUE(refuses("a.ply", "ply\nformat ascii 1.0\nelement vertex 4000000000\nend_header\n",
                      "vertices and the limit is"));
  sandbox.write("a.mtl", "newmtl m\nmap_Kd huge.pgm\n");
  sandbox.write("huge.pgm", "P5 16385 2 255\n");
  EXPECT_TRUE(refuses("a.obj", kTriangleObj, "huge.pgm has 16385 texels a side"));
  EXPECT_TRUE(refuses("a.obj", "v 0 0 0\nv 1e9 0 0\nv 0 1 0\nf 1 2 3\n", "check its unit"));
}

}  // namespace
}  // namespace vsm::test
