#include "tests/support/studio.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "01_shadow_map/chapter.hpp"
#include "02_pcf/chapter.hpp"
#include "03_csm/chapter.hpp"
#include "04_page_table/chapter.hpp"
#include "05_clipmap/chapter.hpp"
#include "06_marking/chapter.hpp"
#include "07_allocation/chapter.hpp"
#include "08_caching/chapter.hpp"
#include "09_multi_draw/chapter.hpp"
#include "10_smrt/chapter.hpp"
#include "11_open_world/chapter.hpp"
#include "12_day_night/chapter.hpp"
#include "13_moving_sun/chapter.hpp"
#include "14_local_lights/chapter.hpp"
#include "15_compute_raster/chapter.hpp"
#include "16_complete_vsm/chapter.hpp"
#include "common/app/cli/presets.hpp"
#include "common/scenes/catalogue.hpp"
#include "common/scenes/model.hpp"

namespace vsm::test {

double differingShare(const Visibility& a, const Visibility& b) {
  if (a.size() != b.size() || a.empty()) return 1;
  double differing = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differing += std::abs(a[i] - b[i]) > 0.125f ? 1 : 0;
  return differing / static_cast<double>(a.size());
}

double meanDifference(const Visibility& a, const Visibility& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b.at(i));
  return sum / static_cast<double>(a.size());
}

testing::AssertionResult samePicture(const Visibility& a, const Visibility& b) {
  const double share = differingShare(a, b);
  return testing::AssertionResult(share <= 0.0005) << 100 * share << "% of the pixels differ";
}

Studio::Studio(Chapter (*describe)(), const std::function<void(Scene&)>& build,
               const std::vector<std::string>& settings, glm::ivec2 size)
    : chapter(describe()) {
  build(scene);
  shot = {scene.camera, {scene.sunDirection}, size};
  viewerSettings.declareIn(chapter);
  if (chapter.settings.find("pool.pages")) set("pool.pages=640");
  if (chapter.settings.find("cull.mask_triangles")) set("cull.mask_triangles=0");
  if (chapter.settings.find("map.size")) set("map.size=1024");
  for (const std::string& assignment : settings) set(assignment);
  viewer.emplace(scene, chapter, viewerSettings).selectView("visibility");
}

void Studio::set(const std::string& assignment) { applyAssignment(chapter.settings, assignment); }

std::map<std::string, std::uint64_t> Studio::draw() {
  viewer->draw(shot, 1.0 / 60);
  viewer->finish();
  return viewer->figures().frames.back().counts;
}

ShadowError Studio::error() {
  const std::string view = viewer->view().name;
  viewer->selectView("error");
  draw();
  viewer->selectView(view);
  return viewer->figures().error.value();
}

std::vector<Chapter (*)()> allChapters() {
  return {shadowMapChapter, pcfChapter,         csmChapter,           pageTableChapter,
          clipmapChapter,   markingChapter,     allocationChapter,    cachingChapter,
          multiDrawChapter, smrtChapter,        openWorldChapter,     dayNightChapter,
          movingSunChapter, localLightsChapter, computeRasterChapter, completeChapter};
}

glm::dvec3 groundAt(const Shot& shot, int x, int y) {
  const glm::dvec3 ray = shot.camera.rayFromPixel(shot.size) * glm::dvec3(x + 0.5, y + 0.5, 1);
  return shot.camera.eye - ray * shot.camera.eye.y / ray.y;
}

double meanOf(const Visibility& visibility) {
  double sum = 0;
  for (const float lit : visibility) sum += lit;
  return sum / static_cast<double>(visibility.size());
}

void buildSampler(Scene& scene) {
  buildMinimal(scene);
  AlphaImage spots{.size = {48, 40}, .texels = {}};  // an odd size, on purpose
  for (int i = 0; i < 48 * 40; ++i) {
    const glm::vec2 cell = glm::fract(glm::vec2(i % 48, i / 48) / glm::vec2(12, 10)) - 0.5f;
    spots.texels.push_back(glm::length(cell) < 0.35f ? 255 : 0);
  }
  const Appearance sheet{.twoSided = true};
  const MaterialId solid = scene.addMaterial({});
  Model model;
  model[scene.addMaterial(sheet, {.mode = AlphaMode::Masked, .alpha = spots})].card(
      {1.5f, 1.6f, 2}, {0.8f, 0, 0}, {0, 0.2f, 0.8f}, {0, 1, 0});
  model[scene.addMaterial(sheet, {.mode = AlphaMode::Blended, .alpha = {.texels = {180}}})].card(
      {3.5f, 1.5f, -2}, {0.2f, 0, 0}, {0, 0, 0.2f}, {0, 1, 0});
  for (int i = 0; i < 6; ++i) {
    const float z = -3 + 0.4f * static_cast<float>(i);
    model[solid].beam({-1, 2.6f, z}, {2, 2.8f, z + 0.5f}, glm::vec2(0.12f));
  }
  model.place(scene.world);

  Model arm;
  arm[solid].box({-0.6f, -0.1f, -0.1f}, {0.6f, 0.1f, 0.1f});
  const auto poseAt = [](double seconds) {
    return glm::rotate(glm::dmat4(placeAt({-1.5f, 1, 2.5f})), 6 * seconds, {0, 1, 0});
  };
  scene.animations.emplace_back(
      [poseAt, id = arm.place(scene.world, poseAt(0), true).front()](World& world, double seconds) {
        world.move(id, poseAt(seconds));
      });
}

}  // namespace vsm::test
