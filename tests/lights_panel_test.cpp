// The Lights panel, under a pretended mouse.
#include "common/app/ui/lights_panel.hpp"

#include <imgui.h>

#include "14_local_lights/chapter.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

class LightsPanelTest : public testing::Test {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = {1280, 720};
    ImGui::GetIO().Fonts->Build();
  }
  void TearDown() override { ImGui::DestroyContext(); }

  /// The panel's first button starts at (10, 10). ImGui takes a few frames to notice a window.
  void mouse(ImVec2 position, bool pressed) {
    for (int frame = 0; frame < 3; ++frame) {
      ImGui::GetIO().MousePos = position;
      ImGui::GetIO().MouseDown[0] = pressed;
      ImGui::NewFrame();
      ImGui::SetNextWindowPos({2, 2});
      ImGui::SetNextWindowSize({300, 300});
      ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoTitleBar);
      panel.draw(*studio.viewer, studio.chapter, studio.shot);
      ImGui::End();
      ImGui::EndFrame();
      studio.draw();
    }
  }

  ImVec2 whereIs(const glm::dvec3& point) const {
    const glm::vec4 clip = studio.shot.camera.clipFromWorld({1280, 720}) *
                           glm::vec4(point - studio.shot.camera.eye, 1);
    return {640 + 640 * clip.x / clip.w, 360 - 360 * clip.y / clip.w};
  }

  Studio studio{localLightsChapter, buildMinimal, {}, {32, 18}};
  LightsPanel panel;
};

TEST_F(LightsPanelTest, ALightIsAddedAndDragged) {
  for (const bool pressed : {false, true, false}) mouse({20, 18}, pressed);
  const Lights& lights = studio.viewer->lights();
  ASSERT_EQ(lights.slots().size(), 1U);
  EXPECT_GT(studio.viewer->figures().lights.at(0).pagesRequested, 0U);

  for (const bool pressed : {false, true}) mouse(whereIs(lights.slots()[0]->position), pressed);
  for (const bool pressed : {true, false}) mouse({900, 300}, pressed);
  mouse({1000, 400}, false);
  EXPECT_NEAR(whereIs(lights.slots()[0]->position).x, 900, 0.1);
  EXPECT_NEAR(whereIs(lights.slots()[0]->position).y, 300, 0.1);
}

}  // namespace
}  // namespace vsm::test
