// A real window under Xvfb, driven by xdotool.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "common/scenes/image.hpp"
#include "tests/support/process.hpp"

namespace vsm::test {
namespace {

class WindowTest : public testing::Test {
 protected:
  void SetUp() override {
    if (sandbox.run("command -v xvfb-run && command -v xdotool").exitCode != 0)
      GTEST_SKIP() << "install xvfb and xdotool";
  }

  /// Opens a chapter, runs `actions` on its window $w, and closes it. Returns the last picture.
  Image drive(const std::string& command, const std::string& actions,
              const std::string& scene = "minimal") {
    sandbox.write("drive.sh", fmt::format(R"(set -e
      {} --scene {} --size 640x360 --screenshot last.png --stats s.json &
      w=$(xdotool search --sync --onlyvisible --name '^[0-9][0-9]_')
      xdotool windowfocus --sync $w mousemove --window $w 500 100
      {}
      xdotool key Escape
      wait $!)",
                                          command, scene, actions));
    outcome = sandbox.run("xvfb-run -a -s '-screen 0 1024x768x24' timeout 120 sh drive.sh");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.out << outcome.err;
    return loadImage(sandbox / "last.png");
  }

  nlohmann::json frames() const {
    return nlohmann::json::parse(sandbox.read("s.json")).at("frames");
  }

  static constexpr const char* kHard = "16_complete_vsm --view visibility --set sun.angle=0";
  Sandbox sandbox;
  Outcome outcome;
};

TEST_F(WindowTest, OpensResizesMovesTheCameraAndCloses) {
  const std::string resize = "xdotool windowsize --sync $w 700 300\n";
  const Image resized = drive(kHard, resize);
  EXPECT_EQ(resized.size, glm::ivec2(700, 300));
  ASSERT_EQ(
      sandbox
          .run(std::string(kHard) + " --headless --scene minimal --size 700x300 --screenshot h.png")
          .exitCode,
      0);
  EXPECT_EQ(resized.texels, loadImage(sandbox / "h.png").texels)
      << "a window shows what a headless run does";

  for (const char* move :
       {"keydown w sleep 1 keyup w", "mousedown 1 mousemove_relative 60 20 mouseup 1",
        "mousedown 3 mousemove_relative 60 20 mouseup 3", "click 4"}) {
    EXPECT_NE(drive(kHard, resize + "xdotool " + move).texels, resized.texels) << move;
  }
}

TEST_F(WindowTest, LoadsAModelBehindItsProgressBarAndOutlivesBeingHidden) {
  sandbox.write("a.obj", "v 0 0 0\nv 0 1 0\nv 1 1 0\nv 0 1 1\nf 1 2 3\nf 2 3 4\n");
  const std::string command = std::string(kHard) + " --set scene.ground=true";
  const Image picture = drive(command,
                              "xdotool sleep 3 windowunmap --sync $w sleep 0.5 windowmap --sync $w "
                              "windowfocus --sync $w sleep 1",
                              "a.obj");
  sandbox.run(command + " --headless --scene a.obj --size 640x360 --screenshot h.png");
  EXPECT_EQ(picture.texels, loadImage(sandbox / "h.png").texels);
}

TEST_F(WindowTest, AClickUnmapsAPageInChapter04) {
  drive("04_page_table --view pages", "xdotool mousemove --window $w 400 200 sleep 0.5 click 1");
  EXPECT_EQ(frames().back().at("pages_requested").get<int>(),
            frames().front().at("pages_requested").get<int>() - 1);
}

TEST_F(WindowTest, TheSplitCanBeDragged) {
  const Image picture =
      drive("02_pcf --compare 1 --set compare.score=false --set map.size=256 --view visibility",
            "xdotool mousemove --window $w 320 90 sleep 1 mousedown 1 sleep 1 "
            "mousemove --window $w 440 90 sleep 1 mouseup 1");
  const auto isDivider = [&](int x) {
    for (int y = 0; y < 360; ++y) {
      if (picture.texels[y * 640 + x].r != 255) return false;
    }
    return true;
  };
  EXPECT_FALSE(isDivider(320) || isDivider(438));
  EXPECT_TRUE(isDivider(440));
}

TEST_F(WindowTest, SurvivesABrokenShaderEdit) {
  std::filesystem::copy(VSM_SOURCE_FOLDER "/shaders", sandbox / "shaders",
                        std::filesystem::copy_options::recursive);
  const Image picture = drive(std::string("VSM_SHADERS=shaders ") + kHard, R"(
      echo 'nonsense;' >>shaders/10_smrt/march.glsl
      until grep -q march.glsl err.txt out.txt; do sleep 0.1; done)");
  EXPECT_TRUE(std::ranges::any_of(picture.texels, [](auto texel) { return texel.r == 0; }));
  EXPECT_TRUE(std::ranges::any_of(picture.texels, [](auto texel) { return texel.r == 255; }));
}

}  // namespace
}  // namespace vsm::test
