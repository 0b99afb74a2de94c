// The executables, run as a user runs them.
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/presets.hpp"
#include "common/gl/context.hpp"
#include "common/reference/tracer.hpp"
#include "common/scenes/image.hpp"
#include "tests/support/process.hpp"

namespace vsm::test {
namespace {

class CommandLine : public testing::Test {
 protected:
  Outcome run(const std::string& options, const std::string& environment = "") {
    return sandbox.run(
        environment +
        " 16_complete_vsm --headless --scene minimal --size 64x36 --set pool.pages=64 " + options);
  }

  /// One line that holds both the cause and the remedy.
  static void expectRefusal(const Outcome& outcome, int exitCode, const std::string& cause,
                            const std::string& remedy) {
    EXPECT_EQ(outcome.exitCode, exitCode) << outcome.err;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
    EXPECT_NE(outcome.err.find(remedy), std::string::npos) << outcome.err;
  }

  Sandbox sandbox;
};

TEST_F(CommandLine, WritesEveryFramesFiguresAndTheLastPicture) {
  ASSERT_EQ(run("--frames 3 --stats s.json --screenshot a.png").exitCode, 0);
  EXPECT_EQ(loadImage(sandbox / "a.png").size, glm::ivec2(64, 36));
  const auto stats = nlohmann::json::parse(sandbox.read("s.json"));
  EXPECT_GE(stats.at("shadow_bytes"), 64 * 2 * 65536);
  ASSERT_EQ(stats.at("frames").size(), 3U);
  const auto& first = stats["frames"][0];
  EXPECT_EQ(first.at("pages_drawn"), first.at("pages_requested"));
  EXPECT_GT(first.at("triangles_drawn"), 0);
  EXPECT_GE(first.at("shadow_ms"), first.at("passes_ms").at("project"));
  EXPECT_GT(first.at("cpu_ms"), 0);
  for (const char* name : {"pages_drawn", "pages_unserved", "pages_deferred"})
    EXPECT_EQ(stats["frames"][2].at(name), 0);
}

TEST_F(CommandLine, SameOptionsGiveTheSamePictureAndAPathEndsAtItsEnd) {
  const std::string hard = " --view visibility --set sun.angle=0";
  run("--frames 3 --screenshot a.png");
  run("--frames 3 --screenshot b.png");
  run("--frames 3 --camera 0,3,6,0,0,0 --camera-to -4,2,4,0,1,0 --sun 1,1,0 --sun-to 0,1,-1 "
      "--screenshot c.png" +
      hard);
  run("--camera '-4, 2, 4, 0, 1, 0' --sun 0,1,-1 --screenshot d.png" + hard);
  ASSERT_NE(sandbox.read("a.png"), "");
  EXPECT_EQ(sandbox.read("a.png"), sandbox.read("b.png"));
  EXPECT_NE(sandbox.read("a.png"), sandbox.read("c.png"));
  EXPECT_EQ(sandbox.read("c.png"), sandbox.read("d.png"));
}

TEST_F(CommandLine, TheErrorViewReportsItsFigure) {
  if (!canTrace()) GTEST_SKIP() << kNoTracerAdvice;
  EXPECT_TRUE(run("--view error --stats s.json").out.starts_with("error 0."));
  EXPECT_LT(nlohmann::json::parse(sandbox.read("s.json")).at("error_percent"), 1);
}

TEST_F(CommandLine, ASplitShowsEachTechniqueOnItsOwnSide) {
  const std::string shot =
      " --scene minimal --size 64x36 --headless --view visibility --screenshot ";
  run("--view visibility --screenshot left.png");
  sandbox.run("01_shadow_map --set map.size=32" + shot + "right.png");
  const Outcome outcome =
      run("--compare 1 --compare-set map.size=32 --set compare.split=0.25 --stats s.json" + shot +
          "split.png");
  const Image split = loadImage(sandbox / "split.png");
  const std::array sides{loadImage(sandbox / "left.png"), loadImage(sandbox / "right.png")};
  ASSERT_NE(sides[0].texels, sides[1].texels);
  for (int i = 0; i < 64 * 36; ++i) {
    ASSERT_EQ(split.texels[i], i % 64 == 16 ? glm::u8vec4(255) : sides.at(i % 64 > 16).texels[i]);
  }
  EXPECT_NE(outcome.out.find("01_shadow_map"), std::string::npos);
  const auto stats = nlohmann::json::parse(sandbox.read("s.json"));
  EXPECT_LT(stats.at("compared").at("shadow_bytes"), stats.at("shadow_bytes"));
  EXPECT_TRUE(!canTrace() || stats["compared"].at("error_percent") > stats.at("error_percent"));
}

TEST_F(CommandLine, OneCommandTabulatesEveryTechnique) {
  const Outcome outcome = run("--compare all --frames 1 --set map.size=64");
  for (const char* row :
       {"planar", "PCSS", "exponential", "03_csm", "07_allocation", "16_complete_vsm"}) {
    EXPECT_NE(outcome.out.find(row), std::string::npos) << row << outcome.err;
  }
  EXPECT_EQ(outcome.out.find("error") != std::string::npos, canTrace());
}

TEST_F(CommandLine, HelpListAndDoctorAnswer) {
  EXPECT_NE(run("--help").out.find("--camera-to"), std::string::npos);
  EXPECT_NE(run("--list --preset low").out.find("Now 0; takes a whole number from 0 to 64"),
            std::string::npos);
  EXPECT_NE(run("--doctor").out.find("Bindless"), std::string::npos);
}

TEST_F(CommandLine, WrongUsageGetsOneLineAndCode2) {
  expectRefusal(run("--framse 3"), 2, "--framse", "--frames");
  expectRefusal(run("--set smrt.ray=3"), 2, "smrt.ray", "did you mean smrt.rays");
  expectRefusal(run("--set smrt.rays=2.5"), 2, "2.5", "whole number from 0 to 64");
  expectRefusal(run("--set cache.enabled=maybe"), 2, "maybe", "false or true");
  expectRefusal(run("--set cache.enabled"), 2, "cache.enabled", "NAME=VALUE");
  expectRefusal(run("--view level"), 2, "level", "did you mean levels");
  expectRefusal(run("--scene courtyrad"), 2, "courtyrad", "did you mean courtyard");
  expectRefusal(run("--preset ultra"), 2, "ultra", "low, medium, high");
  expectRefusal(run("--size 99999x10"), 2, "99999", "from 1 to 8192");
  expectRefusal(run("--camera 1,2,3"), 2, "1,2,3", "6 numbers");
  expectRefusal(run("--camera 1,2,3,1,2,3"), 2, "eye on its target", "move");
  expectRefusal(run("--sun 0,0,0"), 2, "--sun", "toward the sun");
  expectRefusal(run("--sun nan,1,0"), 2, "nan", "3 numbers");
  expectRefusal(run("--compare 17"), 2, "17", "03_csm");
  expectRefusal(run("--view difference"), 2, "difference", "--compare");
  expectRefusal(run("--frames 0"), 2, "--frames", "from 1");
  expectRefusal(run("--sun-to 1,1,1"), 2, "--sun-to", "--frames");
}

TEST_F(CommandLine, AFailureGetsOneLineAndCode1) {
  expectRefusal(run("--scene absent.gltf"), 1, "absent.gltf", "check the path");
  sandbox.write("broken.gltf", "{\"asset\":");
  expectRefusal(run("--scene broken.gltf"), 1, "broken.gltf", "export it again");
  expectRefusal(run("--screenshot absent/a.png"), 1, "absent/a.png", "folder that exists");
  expectRefusal(sandbox.run("DISPLAY= WAYLAND_DISPLAY= 16_complete_vsm"), 1, "window",
                "--headless");
}

TEST_F(CommandLine, AMistypedModelOrPresetSettingGetsASuggestion) {
  sandbox.write("models/Teapot.obj", "");
  expectRefusal(run("--scene models/teapot.ojb"), 1, "teapot.ojb", "did you mean Teapot.obj");
  expectRefusal(run("--scene models"), 1, "models", "did you mean Teapot.obj");
  sandbox.write("a.json", R"({"settings": {"smrt.ray": 3}})");
  expectRefusal(run("--preset a.json"), 0, "smrt.ray ", "did you mean smrt.rays");
}

// AddressSanitizer reserves far more address space than any such limit.
#ifndef __SANITIZE_ADDRESS__
TEST_F(CommandLine, RunningOutOfGpuMemoryIsOneLineAndLeavesNoFile) {
  if (!gl::capabilities().renderer.starts_with("llvmpipe"))
    GTEST_SKIP() << "only llvmpipe's memory can be limited";
  expectRefusal(run("--size 8192x8192 --screenshot a.png",
                    "ulimit -v 1500000; MALLOC_ARENA_MAX=1 LP_NUM_THREADS=2"),
                1, "out of memory", "--size");
  EXPECT_EQ(sandbox.run("ls a.png*").out, "");
}
#endif

TEST_F(CommandLine, TooOldADriverIsNamed) {
  if (!gl::capabilities().software) GTEST_SKIP() << "only Mesa can pretend to be old";
  expectRefusal(run("", "MESA_GL_VERSION_OVERRIDE=4.1"), 1, "too old",
                "update the graphics driver");
  expectRefusal(
      run("", "MESA_GL_VERSION_OVERRIDE=4.5 MESA_EXTENSION_OVERRIDE=-GL_ARB_indirect_parameters"),
      1, "too old", "update the graphics driver");
}

TEST(Presets, ASavedFileRestoresEverySetting) {
  const Sandbox sandbox;
  const Chapter saved = completeChapter();
  applyPreset(saved.settings, "high");
  applyAssignment(saved.settings, " cache.enabled = False ");
  applyAssignment(saved.settings, "smrt.screen_ray=0.1");
  const Chapter loaded = completeChapter();
  applyPreset(loaded.settings, sandbox.write("a.json", presetText(saved.settings)).string());
  EXPECT_EQ(loaded.settings.values(), saved.settings.values());
  EXPECT_NE(loaded.settings.values(), completeChapter().settings.values());
}

TEST(Presets, AVersion1FileFromWindowsOpensAndABadOneChangesNothing) {
  const Sandbox sandbox;
  const Chapter chapter = completeChapter();
  applyPreset(
      chapter.settings,
      sandbox
          .write("a.json",
                 "\xEF\xBB\xBF{\"version\": 1, // mine\r\n\"settings\": {\"smrt.rays\": 3}}\r\n")
          .string());
  EXPECT_EQ(chapter.settings.find("smrt.rays")->value(), 3);

  const auto before = chapter.settings.values();
  for (const char* text : {R"({"settings": {"bias.normal": 1, "smrt.rays": -1}})",
                           R"({"version": 2, "settings": {}})", "[]", "{"}) {
    EXPECT_THROW(applyPreset(chapter.settings, sandbox.write("b.json", text).string()),
                 std::runtime_error)
        << text;
  }
  EXPECT_EQ(chapter.settings.values(), before);
}

}  // namespace
}  // namespace vsm::test
