// The cache cannot be seen: whatever happens, each frame is the same picture as without a cache.
//
// VSM_SEED and VSM_FRAMES replay one sequence. VSM_SEEDS plays that many from VSM_SEED on.
#include <fmt/format.h>

#include <set>

#include "10_smrt/soft_shadows.hpp"
#include "13_moving_sun/moving_sun_shadows.hpp"
#include "14_local_lights/many_light_shadows.hpp"
#include "15_compute_raster/clustered_shadows.hpp"
#include "common/app/cli/presets.hpp"
#include "common/gl/context.hpp"
#include "tests/support/invariants.hpp"
#include "tests/support/life.hpp"
#include "tests/support/process.hpp"
#include "tests/support/studio.hpp"
#include "tests/support/view_fixture.hpp"

namespace vsm::test {
namespace {

using AllSettings = CompleteShadows::Settings;

// Each adapter gives one chapter the same interface, under the settings that a Life has.

struct Chapter10 : SoftShadows {
  void renderView(ViewFixture& view, const Environment& /*environment*/, const AllSettings& all) {
    render(view.frame, all, view.visibility);
  }
  std::string checkPool() const { return findBrokenInvariant(maps(), pages(), &requests()); }
};

struct Chapter13 : MovingSunShadows {
  void renderView(ViewFixture& view, const Environment& environment, const AllSettings& all) {
    render(view.frame, environment,
           {all, {all.clusters.errorTexels}, all.openWorld, all.night, all.rotation},
           view.visibility);
  }
  std::string checkPool() const { return findBrokenInvariant(clipmaps(), pageSystem()); }
};

template <LightMethod kMethod>
struct Chapter14 : ManyLightShadows {
  void renderView(ViewFixture& view, const Environment& /*environment*/, const AllSettings& all) {
    render(view.frame, {all, kMethod, all.lights, {}}, view.visibility);
  }
  std::string checkPool() const {
    return findBrokenInvariant(maps(), pageSystem().pages, &pageSystem().requests);
  }
};

struct Chapter15 : ClusteredShadows {
  void renderView(ViewFixture& view, const Environment& /*environment*/, const AllSettings& all) {
    render(view.frame, {all, all.clusters, all.paths, all.classification}, view.visibility);
  }
  std::string checkPool() const {
    return findBrokenInvariant(maps(), pageSystem().pages, &pageSystem().requests);
  }
};

struct Chapter16 : CompleteShadows {
  void renderView(ViewFixture& view, const Environment& environment, const AllSettings& all) {
    render(view.frame, environment, all, view.visibility);
  }
  std::string checkPool() const { return findBrokenInvariant(clipmaps(), pageSystem()); }
  static gl::Hooks getLightHooks() { return getLocalLightHooks(); }
};

template <class Shadows>
constexpr bool kHasLights = requires(Shadows shadows) {
  shadows.getLightHooks();
};

template <class Shadows>
constexpr bool kHasClipmapSet = requires(Shadows shadows) {
  shadows.clipmaps();
};

/// One visibility image of a frame.
struct OutputImage {
  std::string name;
  Visibility visibility;
  bool isLocalLight = false;
  bool isLagging = false;  ///< Some level of its clipmap does not look along the light.
};

/// All that one renderer produces in a frame.
struct FrameOutput {
  std::vector<OutputImage> images;
  std::string brokenInvariant;
};

OutputImage readClipmapImage(const std::string& name, const ClipmapState& clipmap,
                             const gl::Texture& visibility) {
  const bool isLagging =
      std::ranges::count(clipmap.desc.worldFromLevel, basisAround(clipmap.desc.light.direction)) <
      kLevelCount;
  return {.name = name, .visibility = readVisibility(visibility), .isLagging = isLagging};
}

/// Reads the images of the clipmaps that the last call of render() has drawn.
void appendClipmapImages(const ClipmapSet& clipmaps, std::vector<OutputImage>& images) {
  static const std::map<std::uint32_t, std::string> kNames{
      {kMainClipmap, "the sun"},
      {kFirstPersonClipmap, "the first person"},
      {kSecondViewClipmap, "the second view"},
      {kMoonClipmap, "the moon"}};
  for (const ClipmapState& clipmap : clipmaps) {
    images.push_back(readClipmapImage(kNames.at(clipmap.desc.id), clipmap, clipmap.visibility()));
    if (clipmap.desc.translucent.depth != 0)
      images.push_back(readClipmapImage("the water", clipmap, clipmap.translucentVisibility));
  }
}

/// `secondView` is null in a frame without one.
template <class Shadows>
FrameOutput renderFrame(Shadows& shadows, ViewFixture& mainView, ViewFixture* secondView,
                        const Environment& environment, const AllSettings& settings) {
  // Both renderers write to the view's texture, so neither may inherit the other's pixels.
  const float grey = 0.5f;
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // the last projection -> these clears
  for (const ViewFixture* view : {&mainView, secondView}) {
    if (view) glClearTexImage(view->visibility.id(), 0, GL_RED, GL_FLOAT, &grey);
  }

  FrameOutput output;
  shadows.renderView(mainView, environment, settings);
  if constexpr (kHasClipmapSet<Shadows>) {
    appendClipmapImages(shadows.clipmaps(), output.images);
  } else {
    output.images.push_back({"the sun", readVisibility(mainView.visibility)});
  }
  if constexpr (kHasLights<Shadows>) {
    for (int slot = 0;
         const Visibility& image : mainView.readLightVisibilities(shadows, shadows.getLightHooks()))
      output.images.push_back({fmt::format("light {}", slot++), image, true});
  }
  output.brokenInvariant = shadows.checkPool();

  if constexpr (kHasClipmapSet<Shadows>) {
    if (!secondView) return output;
    shadows.renderView(*secondView,
                       {.wind = environment.wind, .isSecondView = true, .isRepeatable = true},
                       settings);
    appendClipmapImages(shadows.clipmaps(), output.images);
    output.brokenInvariant += shadows.checkPool();
  }
  return output;
}

/// Returns the first fault, or an empty string. It adds the images that it has compared exactly to
/// `comparedNames`.
///
/// Without deferred pages, every image must be the same. Deferred pages belong to distant lights or
/// to lagging levels. They exempt the local lights and the lagging clipmaps, but the sun's image
/// must still be close.
std::string findFault(const FrameOutput& cached, const FrameOutput& uncached, bool hasDeferredPages,
                      std::set<std::string>& comparedNames) {
  if (!cached.brokenInvariant.empty()) return cached.brokenInvariant;
  if (!uncached.brokenInvariant.empty()) return "without a cache: " + uncached.brokenInvariant;
  if (cached.images.size() != uncached.images.size()) return "the numbers of images differ";

  for (std::size_t index = 0; index < cached.images.size(); ++index) {
    const OutputImage& image = cached.images[index];
    const Visibility& expected = uncached.images[index].visibility;
    if (hasDeferredPages && (image.isLocalLight || image.isLagging)) {
      if (image.name == "the sun" && meanDifference(image.visibility, expected) > 0.02)
        return "the lagging sun is more than 2% off";
      continue;
    }
    if (const auto same = samePicture(image.visibility, expected); !same)
      return image.name + ": " + same.message();
    comparedNames.insert(image.name);
  }
  return "";
}

testing::AssertionResult describeFailure(std::uint32_t seed, const std::string& fault,
                                         const std::vector<std::string>& events, const Life& life) {
  const int number = static_cast<int>(events.size()) - 1;
  testing::AssertionResult failure = testing::AssertionFailure();
  failure << fmt::format("seed {}, frame {}: {}\n", seed, number, fault);
  for (int i = std::max(number - 5, 0); i <= number; ++i)
    failure << fmt::format("  frame {}: {}\n", i, events[i]);
  failure << presetText(life.declared);
  return failure << fmt::format(
             "Replay: VSM_SEED={} VSM_FRAMES={} build/bin/vsm_tests "
             "--gtest_filter=CacheProperty.*",
             seed, number + 1);
}

/// With OpenWorld, the events of an EnvironmentEventGenerator are added to the Life's.
enum class EventSet { Basic, OpenWorld };

/// A run of this many frames must have compared every kind of image in an open world.
constexpr int kOpenWorldFrames = 32;

testing::AssertionResult checkCoverage(std::uint32_t seed,
                                       const std::set<std::string>& comparedNames) {
  for (const char* name :
       {"the sun", "the moon", "the water", "the first person", "the second view", "light 0"}) {
    if (!comparedNames.contains(name))
      return testing::AssertionFailure() << "seed " << seed << " never compares " << name;
  }
  return testing::AssertionSuccess();
}

template <class Shadows>
testing::AssertionResult play(std::uint32_t seed, int frames, EventSet eventSet = EventSet::Basic) {
  Life life(seed, kHasLights<Shadows> || kHasClipmapSet<Shadows>);
  std::optional<EnvironmentEventGenerator> openWorld;
  if (eventSet == EventSet::OpenWorld) openWorld.emplace(seed, life);
  gl::Profiler profiler;
  ViewFixture mainView(life.scene.world, profiler);
  ViewFixture secondView(life.scene.world, profiler);
  Shadows cached;
  Shadows uncached;
  std::vector<std::string> events;
  std::set<std::string> comparedNames;
  for (int number = 0; number < frames; ++number) {
    events.push_back(openWorld ? openWorld->generateEvents(number) + ", " : "");
    events.back() += life.live();

    Environment environment = openWorld ? openWorld->environment : Environment();
    mainView.beginFrame(life.scene, life.shot, number, environment.wind);
    environment.translucent = mainView.gbuffer.translucentLayer();
    ViewFixture* drawnSecondView = nullptr;
    if (openWorld && openWorld->secondCamera) {
      const Shot shot{*openWorld->secondCamera, life.shot.sun, {64, 64}};
      secondView.beginFrame(life.scene, shot, number, environment.wind);
      drawnSecondView = &secondView;
    }

    AllSettings plain = life.settings;
    plain.cache.enabled = false;
    plain.rotation.strategy = SunStrategy::Redraw;
    const FrameOutput actual =
        renderFrame(cached, mainView, drawnSecondView, environment, life.settings);
    const FrameOutput expected =
        renderFrame(uncached, mainView, drawnSecondView, environment, plain);
    profiler.endFrame();

    // Chapter 10 has no such counter. A missing one counts as 0, which is the stricter case.
    const bool hasDeferredPages = profiler.takeAllReports().back().counts["pages_deferred"] > 0;
    const std::string fault = findFault(actual, expected, hasDeferredPages, comparedNames);
    gl::throwIfError();
    if (!fault.empty()) return describeFailure(seed, fault, events, life);
  }
  if (openWorld && kHasLights<Shadows> && frames >= kOpenWorldFrames)
    return checkCoverage(seed, comparedNames);
  return testing::AssertionSuccess();
}

template <class Shadows>
void playChosenSeeds(int firstSeed, int frames, EventSet eventSet = EventSet::Basic) {
  const int first = fromEnvironment("VSM_SEED", firstSeed);
  for (int seed = first; seed < first + fromEnvironment("VSM_SEEDS", 1); ++seed) {
    EXPECT_TRUE(play<Shadows>(seed, fromEnvironment("VSM_FRAMES", frames), eventSet));
  }
}

TEST(CacheProperty, HoldsInChapter10) { playChosenSeeds<Chapter10>(1, 200); }
TEST(CacheProperty, HoldsInChapter15) { playChosenSeeds<Chapter15>(5, 120); }

TEST(CacheProperty, HoldsForLightsInChapter14) {
  playChosenSeeds<Chapter14<LightMethod::Virtual>>(1, 100);
}
TEST(CacheProperty, HoldsForLightsInChapter16) { playChosenSeeds<Chapter16>(2, 50); }

TEST(CacheProperty, HoldsForAnOpenWorldInChapter13) {
  playChosenSeeds<Chapter13>(1, 12, EventSet::OpenWorld);
}
TEST(CacheProperty, HoldsForAnOpenWorldInChapter16) {
  playChosenSeeds<Chapter16>(1, kOpenWorldFrames, EventSet::OpenWorld);
}

TEST(FullCacheProperty, HoldsForAnOpenWorldWithMoreSeeds) {
  EXPECT_TRUE(play<Chapter13>(2, 60, EventSet::OpenWorld));
  // With the quick test's seed, these select every raster.path.
  for (std::uint32_t seed = 2; seed < 6; ++seed)
    EXPECT_TRUE(play<Chapter16>(seed, 60, EventSet::OpenWorld));
}

TEST(FullCacheProperty, HoldsForTheClassicAtlas) {
  EXPECT_TRUE(play<Chapter14<LightMethod::Cube>>(1, 100));
  EXPECT_TRUE(play<Chapter14<LightMethod::Paraboloid>>(2, 60));
}

TEST(FullCacheProperty, HoldsForLightsWithMoreSeeds) {
  EXPECT_TRUE(play<Chapter14<LightMethod::Virtual>>(2, 200));
  for (std::uint32_t seed = 3; seed < 5; ++seed) EXPECT_TRUE(play<Chapter16>(seed, 120));
}

TEST(FullCacheProperty, HoldsForMoreSeeds) {
  for (std::uint32_t seed = 2; seed < 4; ++seed) EXPECT_TRUE(play<Chapter10>(seed, 250));
  for (std::uint32_t seed = 1; seed < 5; ++seed) EXPECT_TRUE(play<Chapter15>(seed, 150));
}

}  // namespace
}  // namespace vsm::test
