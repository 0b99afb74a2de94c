// Dropping a model on a scene that is already open.
#include "common/app/viewer/loading.hpp"

#include "03_csm/chapter.hpp"
#include "tests/support/models.hpp"

namespace vsm::test {
namespace {

class LoadingTest : public ModelTest {
 protected:
  void SetUp() override {
    open->shot = request.loadScene(open->scene);
    open->viewer.emplace(open->scene, request.chapter, request.settings).selectView("visibility");
  }

  /// Keeps drawing, as the window does. Returns true if the scene was replaced.
  bool drop(const std::vector<std::string>& files) {
    loader.drop(files);
    bool replaced = false;
    while (loader.busy()) {
      open->viewer->draw(open->shot, 0);
      replaced = loader.replaceIfReady(open);
    }
    return replaced;
  }

  const Request request{
      {.scene = "minimal", .size = glm::ivec2(32), .assignments = {"map.size=64"}}, csmChapter};
  std::unique_ptr<OpenScene> open = std::make_unique<OpenScene>();
  ModelLoader loader{request};
};

TEST_F(LoadingTest, TheModelAmongTheDroppedFilesTakesOverWithItsWarnings) {
  const std::string model = sandbox.write("a.obj", kTriangleObj).string();
  EXPECT_TRUE(drop({sandbox.write("a.png", "").string(), model}));
  EXPECT_EQ(open->name, model);
  EXPECT_EQ(open->shot.camera.target, glm::dvec3(0.5, 0.5, 0));
  EXPECT_EQ(open->viewer->view().name, "visibility");
  EXPECT_EQ(request.chapter.settings.find("csm.distance")->value(), 100000);
  EXPECT_TRUE(loader.messages().at(0).starts_with("a.mtl is missing"));
}

TEST_F(LoadingTest, AFailedLoadKeepsTheSceneAndSaysWhy) {
  const OpenScene* before = open.get();
  for (const char* name : {"broken.gltf", "notes.txt"}) {
    EXPECT_FALSE(drop({sandbox.write(name, "{").string()}));
    EXPECT_EQ(open.get(), before);
    EXPECT_NE(loader.messages().back().find(name), std::string::npos);
  }
  EXPECT_TRUE(drop({sandbox.write("a.obj", kTriangleObj).string()}));
}

TEST_F(ModelTest, ProgressRisesAndACancelledLoadEnds) {
  load("a.obj", kTriangleObj);
  EXPECT_GT(progress->share(), 0.5);
  progress.emplace().cancel();
  EXPECT_THROW(importModel(sandbox / "a.obj", scene.emplace(), *progress), std::runtime_error);
}

}  // namespace
}  // namespace vsm::test
