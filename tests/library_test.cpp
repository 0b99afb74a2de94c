// The library's cameras, handles and errors, through its public header.
#include "common/reference/error.hpp"
#include "common/scenes/catalogue.hpp"
#include "tests/support/engine.hpp"

namespace vsm::test {
namespace {

constexpr double kFov = glm::radians(60.0);
constexpr double kAspect = 16.0 / 9;

struct Convention {
  const char* name;
  std::function<void(Engine&)> apply;
  glm::bvec2 mirrored{false};
};

void PrintTo(const Convention& convention, std::ostream* out) {
  *out << convention.name;
}  // NOLINT

void reverseWithoutFarPlane(Engine& engine) {
  engine.view.clipFromView[2].z = 0;
  engine.view.clipFromView[3].z = 0.1;
  engine.reversed = engine.clip.zeroToOne = true;
  engine.depthFormat = GL_DEPTH_COMPONENT32F;
}

std::vector<Convention> conventions() {
  const auto scaled = [](glm::dvec3 by) { return glm::scale(glm::dmat4(1), by); };
  return {
      {"Classic", [](Engine& /*engine*/) {}},
      {"ClassicWithNormals", [](Engine& engine) { engine.givesNormals = true; }},
      {"Reversed", reverseWithoutFarPlane},
      {"ReversedWithFarPlaneAndStencil",
       [](Engine& engine) {
         engine.view.clipFromView = glm::perspectiveRH_ZO(kFov, kAspect, 1000.0, 0.1);
         engine.reversed = engine.clip.zeroToOne = true;
         engine.depthFormat = GL_DEPTH24_STENCIL8;
       }},
      {"LeftHandedFromTheTop",
       [=](Engine& engine) {
         engine.view.viewFromWorld = scaled({1, 1, -1}) * engine.view.viewFromWorld;
         engine.view.clipFromView = glm::perspectiveLH_ZO(kFov, kAspect, 0.1, 1000.0);
         engine.clip = {.upperLeft = true, .zeroToOne = true};
       },
       {false, true}},
      {"RolledUpsideDown",
       [=](Engine& engine) {
         engine.view.viewFromWorld = scaled({-1, -1, 1}) * engine.view.viewFromWorld;
       },
       {true, true}},
      {"WithAnObliqueNearPlane", [](Engine& engine) { engine.view.clipFromView[1].z = 0.001; }},
  };
}

class LibraryCamera : public testing::TestWithParam<Convention> {};

TEST_P(LibraryCamera, MatchesTheRayTracer) {
  REQUIRE_TRACER();
  Scene scene;
  buildMinimal(scene);
  scene.world.commit();
  Engine engine;
  engine.renderer.remove(engine.ground);
  engine.forgetWhatIsShown();
  for (const std::optional<Instance>& instance : scene.world.instances())
    engine.show(scene.world.mesh(instance.value().mesh), instance.value().worldFromObject);
  engine.view.viewFromWorld = glm::lookAt(scene.camera.eye, scene.camera.target, {0, 1, 0});
  engine.view.sun.direction = scene.sunDirection;
  GetParam().apply(engine);

  const Visibility drawn = engine.render();
  Visibility upright;
  for (int i = 0; i < std::ssize(drawn); ++i) {
    const glm::ivec2 pixel(i % Engine::kSize.x, i / Engine::kSize.x);
    const glm::ivec2 from = glm::mix(pixel, Engine::kSize - 1 - pixel, GetParam().mirrored);
    upright.push_back(drawn[from.y * Engine::kSize.x + from.x]);
  }
  const Shot shot{scene.camera, {scene.sunDirection}, Engine::kSize};
  const double error = measureError(upright, *Reference().finish(scene.world, shot)).percent;
  // No worse than the course's own G-buffer, but for a quarter of a percent.
  static const double kCourse = Studio(allChapters().back(), buildMinimal).error().percent;
  RecordProperty("error", fmt::format("{:.3f} against {:.3f}", error, kCourse));
  EXPECT_LT(error, kCourse + 0.25);
}

INSTANTIATE_TEST_SUITE_P(Library, LibraryCamera, testing::ValuesIn(conventions()),
                         [](const auto& each) { return each.param.name; });

class Library : public testing::Test, public Engine {
 protected:
  /// The camera does not see it.
  InstanceHandle addRoof(const glm::dvec3& position) {
    return renderer.add({.mesh = roof, .worldFromObject = at(position)});
  }

  const MeshId roof = renderer.addMesh(square());
};

TEST_F(Library, FollowsInstancesOffCentreAndFarFromTheOrigin) {
  EXPECT_EQ(whyUnsupported(HeadlessContext::getProcAddress), std::nullopt);
  const glm::dvec3 far(3e5, 0, -2e5);
  show(square(), glm::scale(at(far), glm::dvec3(30)));
  view.viewFromWorld *= at(-far);
  view.clipFromView = glm::frustum(-0.05, 0.13, -0.07, 0.03, 0.1, 1000.0);
  const glm::dvec3 up(0, 2, 0);
  const glm::dvec3 aside = far + glm::dvec3(4, 0, 0);

  const InstanceHandle handle = addRoof(far + up);
  EXPECT_EQ(seenAt(render(), far), 0);
  renderer.move(handle, at(aside + up));
  const Visibility moved = render();
  EXPECT_EQ(seenAt(moved, far), 1);
  EXPECT_EQ(seenAt(moved, aside), 0);
  renderer.remove(handle);
  EXPECT_EQ(meanOf(render()), 1);
}

TEST_F(Library, KeepsUpWithMoreChangesThanItLists) {
  render();
  const glm::dmat4 tiny = glm::scale(at({0, -1, 0}), glm::dvec3(0.01));
  std::vector<InstanceHandle> crowd(kManyChanges + 10);
  for (InstanceHandle& each : crowd) each = renderer.add({.mesh = roof, .worldFromObject = tiny});
  const InstanceHandle last = addRoof({0, 2, 0});
  EXPECT_EQ(seenAt(render(), {0, 0, 0}), 0);

  for (const InstanceHandle each : crowd) renderer.remove(each);
  renderer.move(last, at({4, 2, 0}));
  addRoof({-4, 2, 0});
  const Visibility after = render();
  EXPECT_EQ(seenAt(after, {0, 0, 0}), 1);
  EXPECT_EQ(seenAt(after, {4, 0, 0}) + seenAt(after, {-4, 0, 0}), 0);
}

TEST_F(Library, MovesThatGoNowhereRedrawNothing) {
  std::vector<InstanceHandle> crowd(kManyChanges + 10);
  for (InstanceHandle& each : crowd) each = addRoof({1e5, 2, 0});
  for (int frame = 0; frame < 6; ++frame) {
    for (const InstanceHandle each : crowd) renderer.move(each, at({1e5, 2, 0}));
    render();
  }
  EXPECT_EQ(renderer.counters().at("pages_drawn"), 0U);
}

TEST_F(Library, ResizesWhileItsTexturesAreBound) {
  addRoof({0, 2, 0});
  const LightId light = renderer.addLight({.position = {0, 4, 0}, .rangeMetres = 7});
  const gl::Texture small("small", {.format = GL_DEPTH_COMPONENT24, .size = {16, 9}});
  glClearTexImage(small.id(), 0, GL_DEPTH_COMPONENT, GL_FLOAT, std::array{1.0f}.data());
  view.depthTexture = small.id();
  glBindTextureUnit(0, renderer.render(view));
  glBindTextureUnit(1, renderer.lightVisibility(light));
  EXPECT_EQ(seenAt(render(), {0, 0, 0}), 0);
  EXPECT_EQ(seenAt(read(renderer.lightVisibility(light)), {3, 0, 0}), 1);
}

TEST_F(Library, RefusesNonsenseAndStaysUsable) {
  const auto refused = [](const std::function<void()>& call) {
    try {
      call();
    } catch (const std::invalid_argument& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  const InstanceHandle stale = addRoof({4, 2, 0});
  const std::uint32_t slot = renderer.slotOf(stale);
  renderer.remove(stale);
  const InstanceHandle handle = addRoof({0, 2, 0});
  EXPECT_EQ(renderer.slotOf(handle), slot);
  const LightId light = renderer.addLight({});
  renderer.removeLight(light);
  const Visibility before = render();

  const auto renderWith = [&](const std::function<void(View&)>& change) {
    View changed = view;
    change(changed);
    renderer.render(changed);
  };
  const gl::Texture small("small", {.size = {4, 4}});
  const std::vector<std::pair<std::string, std::function<void()>>> mistakes{
      {"was removed",
       [&] {
         renderer.move(stale, at({4, 2, 0}));
       }},
      {"was removed", [&] { renderer.remove(stale); }},
      {"was removed", [&] { renderer.redraw({}); }},
      {"was removed", [&] { renderer.replaceLight(light, {}); }},
      {"not finite",
       [&] {
         renderer.move(handle, at({std::nan(""), 0, 0}));
       }},
      {"not finite",
       [&] {
         addRoof({HUGE_VAL, 0, 0});
       }},
      {"from the origin",
       [&] {
         renderer.move(handle, at({1e30, 0, 0}));
       }},
      {"lacks", [&] { renderer.add({.mesh = MeshId{99}}); }},
      {"no such mesh", [&] { renderer.deform(MeshId{99}, {}); }},
      {"past its last vertex",
       [&] {
         renderer.addMesh({{{}}, {0, 1, 2}});
       }},
      {"cutoff", [&] { renderer.addMaterial({.cutoff = std::nanf("")}); }},
      {"larger than",
       [&] {
         renderer.addMaterial({.alpha = {{1 << 17, 1}, std::vector<std::uint8_t>(1 << 17)}});
       }},
      {"no setting", [&] { renderer.set("smrt.ray", 4); }},
      {"from 16 to", [&] { renderer.set("pool.pages", 1); }},
      {"compute", [&] { renderer.set("raster.path", "fast"); }},
      {"linked program", [&] { renderer.bindForSampling(0); }},
      {"depthTexture", [&] { renderWith([](View& v) { v.depthTexture = 0; }); }},
      {"as large as", [&] { renderWith([&](View& v) { v.normalTexture = small.id(); }); }},
      {"not finite", [&] { renderWith([](View& v) { v.viewFromWorld[1].y = std::nan(""); }); }},
      {"perspective",
       [&] { renderWith([](View& v) { v.clipFromView = glm::ortho(0., 1., 0., 1.); }); }},
      {"sun's direction", [&] { renderWith([](View& v) { v.sun.direction = {}; }); }}};
  for (const auto& [words, mistake] : mistakes)
    EXPECT_NE(refused(mistake).find(words), std::string::npos) << words;

  const Visibility after = render();
  EXPECT_EQ(seenAt(after, {0, 0, 0}), 0);
  EXPECT_TRUE(samePicture(before, after));
}

TEST_F(Library, TwoRenderersKeepToThemselves) {
  const InstanceHandle mine = addRoof({-3, 2, 0});
  auto other = std::make_unique<Engine>("float vsmAlpha(uint material, vec2 uv) { return uv.x; }");
  other->renderer.add({other->renderer.addMesh(square()),
                       other->renderer.addMaterial({.mode = AlphaMode::Masked}), at({3, 2, 0})});
  EXPECT_THROW(other->renderer.remove(mine), std::invalid_argument);
  for (int frame = 0; frame < 2; ++frame) {
    const Visibility own = render();
    const Visibility others = other->render();
    EXPECT_EQ(seenAt(own, {-3.5, 0, 0}) + seenAt(others, {3.5, 0, 0}), 0);
    EXPECT_EQ(seenAt(own, {3.5, 0, 0}) + seenAt(others, {-3, 0, 0}) + seenAt(others, {2.5, 0, 0}),
              3);
  }
  other.reset();
  for (int frame = 0; frame < 5; ++frame) EXPECT_EQ(seenAt(render(), {-3, 0, 0}), 0);
  EXPECT_GT(renderer.counters().at("pages_requested"), 0U);
  EXPECT_EQ(renderer.counters().at("pages_drawn"), 0U);
}

TEST_F(Library, GivesEachLightItsVisibility) {
  addRoof({0, 2, 0});
  const LightId above = renderer.addLight({.position = {0, 4, 0}, .rangeMetres = 7});
  const LightId below = renderer.addLight({.position = {0, 1, 0}, .rangeMetres = 2});
  render();
  const Visibility first = read(renderer.lightVisibility(above));
  EXPECT_EQ(seenAt(first, {0, 0, 0}), 0);
  EXPECT_EQ(seenAt(first, {3, 0, 0}), 1);
  const Visibility second = read(renderer.lightVisibility(below));
  EXPECT_EQ(seenAt(second, {0, 0, 0}), 1);
  EXPECT_EQ(seenAt(second, {3, 0, 0}), 0);
}

TEST(LibrarySupport, ALoaderThatFindsNothingIsAnAnswerAndNoCrash) {
  EXPECT_TRUE(whyUnsupported([](const char* /*name*/) -> void (*)() { return nullptr; }));
  EXPECT_FALSE(whyUnsupported(HeadlessContext::getProcAddress));
}

}  // namespace
}  // namespace vsm::test
