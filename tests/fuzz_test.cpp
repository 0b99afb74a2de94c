// The project's own parsers, fed with damaged copies of good input. Each must succeed, or throw an
// error of its own. The sanitizers of `./run test --sanitize` see the rest.
//
// VSM_SEED and VSM_FUZZ choose the first input and the number of them.
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/options.hpp"
#include "common/app/cli/presets.hpp"
#include "common/import/formats.hpp"
#include "common/scenes/random.hpp"
#include "tests/support/models.hpp"

namespace vsm::test {
namespace {

std::string damaged(std::string text, Random& random) {
  static const std::vector<std::string> kOddities{"\"",
                                                  "#",
                                                  "\n",
                                                  "\r",
                                                  "\\",
                                                  "..",
                                                  "=",
                                                  ",",
                                                  "{",
                                                  "}",
                                                  "[",
                                                  "-",
                                                  "nan",
                                                  "1e999",
                                                  "\xEF\xBB\xBF",
                                                  "\xFF",
                                                  "99999999999999999999",
                                                  "null",
                                                  " ",
                                                  std::string(1, '\0')};
  const auto below = [&](std::size_t end) { return random.below(static_cast<int>(end)); };
  for (int edits = 1 + random.below(3); edits > 0; --edits) {
    const std::size_t at = below(text.size() + 1);
    switch (random.below(5)) {
      case 0:
        text.erase(at, 1 + below(12));
        break;
      case 1:
        text.replace(at, 1, 1, static_cast<char>(below(256)));
        break;
      case 2:
        text.insert(at, text.substr(below(text.size() + 1), below(40)));
        break;
      case 3:
        text.insert(at, below(10) == 0 ? 100000 : 1, at < text.size() ? text[at] : ' ');
        break;
      default:
        text.insert(at, kOddities[below(kOddities.size())]);
    }
  }
  return text;
}

/// Some of the inputs must be taken and some refused, or the test has shown nothing.
void fuzz(const std::string& good, const std::function<void(const std::string&)>& parse) {
  parse(good);
  const int first = fromEnvironment("VSM_SEED", 0);
  const int count = fromEnvironment("VSM_FUZZ", 1000);
  int refused = 0;
  for (int seed = first; seed < first + count; ++seed) {
    Random random(seed);
    try {
      parse(damaged(good, random));
    } catch (const std::runtime_error&) {
      ++refused;
    } catch (const std::exception& error) {
      ADD_FAILURE() << "VSM_SEED=" << seed << ": " << error.what();
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, count);
}

void expectAllInRange(const SettingList& settings) {
  for (const Setting& setting : settings.all()) EXPECT_TRUE(setting.accepts(setting.value()));
}

using Fuzz = ModelTest;

TEST_F(Fuzz, ShaderIncludes) {
  sandbox.write("a.glsl", "#pragma once\n#include \"main.comp\"\nuniform uint a;\n");
  sandbox.write("b.comp", "layout(local_size_x = 1) in;\nvoid main() { gl_GlobalInvocationID; }\n");
  gl::readShadersFrom(sandbox / "");
  fuzz(
      "#pragma replaces \"c.glsl\"\n#include \"a.glsl\"\n# include HOOK\n#include \"b.comp\" as b\n"
      "#extension X : require\nuniform uint a;\nlayout(std430) buffer B { uint b[]; };\n",
      [&](const std::string& text) {
        sandbox.write("main.comp", text);
        const gl::ShaderSource source("main.comp", {{"HOOK", "a.glsl"}}, true);
        EXPECT_TRUE(source.text().starts_with("#version 460"));
        EXPECT_TRUE(source.locate("0:999(1): " + text.substr(0, 20)).starts_with("shaders/"));
      });
  gl::readShadersFrom({});
}

TEST_F(Fuzz, SettingsAndPresets) {
  const Chapter chapter = completeChapter();
  fuzz("smrt.screen_ray = 0.015",
       [&](const std::string& text) { applyAssignment(chapter.settings, text); });
  testing::internal::CaptureStderr();  // a warning for each unknown setting
  fuzz(R"({"version": 1, "camera": "2,2,8,0,2,-4", "fov": 60, "sun": "1,1,0", // mine
           "settings": {"smrt.rays": 14, "cache.enabled": false, "raster.path": "compute"}})",
       [&](const std::string& text) {
         applyPreset(chapter.settings, sandbox.write("a.json", text).string());
       });
  testing::internal::GetCapturedStderr();
  expectAllInRange(chapter.settings);
}

TEST_F(Fuzz, Options) {
  fuzz(
      "--size\n64x36\n--camera\n1, 2,3,0,0,0\n--sun\n1,1,0\n--fov\n50\n--frames\n3\n--inspect\n4,5",
      [](const std::string& text) {
        std::vector<std::string> words{"program"};
        std::istringstream lines(text);
        for (std::string word; std::getline(lines, word);) words.push_back(word);
        std::vector<const char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), &std::string::c_str);
        const auto options = parseOptions(static_cast<int>(words.size()), arguments.data(), "", "");
        EXPECT_TRUE(!options || options->sizeOrDefault().x <= kMaxPictureSide);
      });
}

TEST_F(Fuzz, WhatIsCheckedOfModelFiles) {
  testing::internal::CaptureStderr();
  const auto prepare = [&](const std::string& name, const std::string& text) {
    try {
      const PreparedModel model(sandbox.write(name, text), progress.emplace());
    } catch (const nlohmann::json::exception& error) {
      throw std::runtime_error(error.what());
    }
  };
  for (const std::string format : {"ply", "plyb", "stl", "stlb", "glb2"})
    fuzz(boxAs(format),
         [&](const std::string& text) { prepare("a." + format.substr(0, 3), text); });
  fuzz(kTriangleObj, [&](const std::string& text) { prepare("a.obj", text); });
  testing::internal::GetCapturedStderr();
}

}  // namespace
}  // namespace vsm::test
