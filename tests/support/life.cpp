#include "tests/support/life.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/model.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

constexpr int kSunEvents = 20;
constexpr int kLightEvents = 9;

}  // namespace

Life::Life(std::uint32_t seed, bool withLights)
    : random_(seed), events_(kSunEvents + (withLights ? kLightEvents : 0)) {
  buildSampler(scene);
  scene.animations.clear();
  shot = {scene.camera, {scene.sunDirection}, {128, 96}};
  home_ = scene.camera;
  settings.SoftShadowSettings::declare(declared);
  declared.include(settings.clusters, settings.paths, settings.classification);
  if (withLights) declared.include(settings.lights);
  settings.pool.pages = 256;
  settings.masks.minTriangles = 0;
  settings.cache.staticThresholdFrames = 4;
  settings.paths.path = static_cast<RasterPath>(seed % 5);

  Model roof;
  roof[MaterialId{0}].box({1, 4, -3}, {7, 4.1f, 1});
  roof.place(scene.world);
  MeshBuilder blob;
  blob.ellipsoid({}, {0.5f, 0.3f, 0.4f}, 24);
  blob_ = scene.world.addMesh(blob.mesh);
  leaf_ = scene.addMaterial({.twoSided = true}, randomAlpha());
  while (withLights && lights_.size() < 5)
    lights_.push_back(scene.world.lights().add(randomLight()));
}

std::string Life::live() {
  if (random_.below(6) == 0) habit_ = random_.below(events_);
  std::string story = happen(habit_);
  if (random_.below(3) == 0) story += ", " + happen(random_.below(events_));
  if (glm::distance(shot.camera.eye, home_.eye) > 12 && random_.below(3) == 0) {
    shot.camera.eye = home_.eye;
    shot.camera.target = home_.target;
    story += ", come home";
  }
  scene.world.commit();
  return story;
}

std::string Life::happen(int event) {
  if (event >= kSunEvents) return changeLights(event - kSunEvents);
  if (event < 8) return moveCamera(event);
  if (event < 15) return changeCasters(event - 8);
  if (event == 15) {
    // Where levels can lag, it mostly creeps.
    const double pace = events_ > kSunEvents && random_.below(4) > 0 ? 0.005 : 1;
    shot.sun.direction =
        glm::normalize(shot.sun.direction +
                       pace * (glm::dvec3(random_.direction()) * 0.05 + glm::dvec3(0, 0.01, 0)));
    return "move the sun";
  }
  if (event == 16) return changeSetting();
  if (event == 17 && random_.below(3) == 0) {
    settings.pool.pages = 16 << random_.below(6);
    return "resize the pool";
  }
  return "rest";
}

std::string Life::moveCamera(int event) {
  Camera& camera = shot.camera;
  const auto shift = [&](const glm::dvec3& by) {
    camera.eye += by;
    camera.target += by;
  };
  switch (event) {
    case 0:
      camera.target += glm::dvec3(random_.direction()) * 0.5;
      return "turn";
    case 1: {
      // Exactly the width of a level, along one of its axes, either way.
      const double width =
          2 * getLevelRadiusMetres(6 + random_.below(6)) * (2 * random_.below(2) - 1);
      shift(basisAround(shot.sun.direction)[random_.below(2)] * width);
      return "teleport";
    }
    case 2:
      shift(shot.sun.direction * double{random_.between(0, 900)});
      return "travel along the light";
    case 3:
      shot.size = {96 + random_.below(64), 64 + random_.below(48)};
      return "resize";
    case 4:
      camera.fovDegrees = random_.between(15, 100);
      return "change the field of view";
    default:
      shift(glm::dvec3(random_.direction()) * glm::dvec3(0.3, 0.05, 0.3));
      return "walk";
  }
}

std::string Life::changeCasters(int event) {
  World& world = scene.world;
  if (casters_.empty() || (event == 0 && casters_.size() < 12)) {
    casters_.push_back(
        world.add({.mesh = blob_,
                   .material = random_.below(2) == 0 ? leaf_ : MaterialId{1},
                   .worldFromObject = placeAt(random_.inBox({-4, 0.2f, -3}, {4, 3, 3})),
                   .animated = random_.below(2) == 0}));
    return "add";
  }
  const InstanceId id = casters_[random_.below(static_cast<int>(casters_.size()))];
  Instance instance = world.instance(id).value();
  switch (event) {
    case 1:
      world.remove(id);
      std::erase(casters_, id);
      return "remove";
    case 2:
      instance.casterMask = ~instance.casterMask;
      world.replace(id, instance);
      return "hide or show";
    case 3:
      world.replaceMaterial(leaf_, randomAlpha());
      return "change alpha";
    case 4: {
      std::vector<Vertex> vertices = world.mesh(blob_).vertices;
      const float stretch =
          random_.between(0.3f, 1) / static_cast<float>(world.mesh(blob_).bounds.high.x);
      for (Vertex& vertex : vertices) vertex.position.x *= stretch;
      world.deform(blob_, vertices);
      return "deform";
    }
    default:
      world.move(id,
                 glm::translate(instance.worldFromObject, glm::dvec3(random_.direction()) * 0.3));
      return "move";
  }
}

std::string Life::changeLights(int event) {
  Lights& lights = scene.world.lights();
  if (lights_.empty() || (event < 2 && lights_.size() < 10)) {
    lights_.push_back(lights.add(randomLight()));
    return "add a light";
  }
  const LightId id = lights_[random_.below(static_cast<int>(lights_.size()))];
  LocalLight light = *lights.find(id);
  switch (event) {
    case 2:
      lights.remove(id);
      std::erase(lights_, id);
      return "remove a light";
    case 3:
      lights.remove(id);
      *std::ranges::find(lights_, id) = lights.add(light);
      return "remove a light and add its twin";
    case 4:
      light = randomLight();
      light.position = lights.find(id)->position;
      lights.replace(id, light);
      return "change a light's shape";
    case 5:
      light.direction = random_.direction();
      lights.replace(id, light);
      return "aim a light";
    default:
      light.position += glm::dvec3(random_.direction()) * glm::dvec3(0.2, 0.05, 0.2);
      lights.replace(id, light);
      return "move a light";
  }
}

std::string Life::changeSetting() {
  const Setting& setting = declared.all()[random_.below(static_cast<int>(declared.all().size()))];
  if (setting.name == "pool.pages")
    return "rest";  // it has an event of its own, with smaller sizes
  // Half the time back to the default, so that the settings do not drift off for good.
  const double share = random_.between(0, 1);
  const double any = setting.min + (setting.max - setting.min) *
                                       (setting.words.empty() ? share * share * share : share);
  setting.assign(random_.below(2) == 0                 ? setting.initial
                 : setting.kind == Setting::Kind::Real ? any
                                                       : std::round(any));
  if (random_.below(4) == 0)
    shot.sun.angleDegrees = random_.below(2) == 0 ? 0 : random_.between(0, 5);
  return setting.name + "=" + setting.text();
}

MaterialData Life::randomAlpha() {
  AlphaImage alpha{.size = {6, 5}, .texels = {}};
  for (int i = 0; i < 30; ++i)
    alpha.texels.push_back(static_cast<std::uint8_t>(random_.below(256)));
  return {.mode = static_cast<AlphaMode>(random_.below(3)), .alpha = alpha};
}

// Those of a short range are distant lights, and the others have pages.
LocalLight Life::randomLight() {
  return {.position = random_.inBox({-4, 0.5f, -3}, {4, 3.5f, 4}),
          .direction = random_.direction() - glm::vec3(0, 1.5f, 0),
          .coneDegrees = random_.below(2) == 0 ? LocalLight::kAllAround : random_.between(30, 170),
          .rangeMetres = random_.between(1.5f, 12),
          .radiusMetres = random_.between(0, 0.2f),
          .shadow = static_cast<LightShadow>(std::min(random_.below(8), 2))};
}

EnvironmentEventGenerator::EnvironmentEventGenerator(std::uint32_t seed, Life& life)
    : environment{.wind = {.strength = 0.8f}, .isRepeatable = true},
      random_(seed + 1000),
      life_(life) {
  Scene& scene = life.scene;
  life.settings.openWorld.extraPages = 128;

  MeshBuilder plant;
  plant.ellipsoid({0, 1.5f, 0}, {0.6f, 0.5f, 0.6f}, 12);
  plant.mesh.sway = 0.45f;
  plantMesh_ = scene.world.addMesh(plant.mesh);
  plantMaterials_ = {scene.addMaterial({}, {.plant = Plant::Grass}),
                     scene.addMaterial({}, {.plant = Plant::Tree})};
  while (plants_.size() < 3) plants_.push_back(addPlant());

  MeshBuilder tool;
  tool.box({-0.3f, -0.03f, -0.1f}, {0.3f, 0.03f, 0.1f});
  firstPersonMesh_ = scene.world.addMesh(tool.mesh);

  MeshBuilder water;
  water.box({-5, 0.1f, -4}, {1, 0.2f, 4});
  scene.world.add({.mesh = scene.world.addMesh(water.mesh),
                   .material = scene.addMaterial({}, {.seeThrough = true}),
                   .casterMask = 0});
}

std::string EnvironmentEventGenerator::generateEvents(int frameNumber) {
  std::string description = applyRandomEvent();
  if (random_.below(4) != 0) environment.wind.seconds += 0.2;

  // Each further clipmap starts in a fixed frame, so that even a short run has all of them, and the
  // pool grows while it holds cached pages.
  if (frameNumber >= 2) updateFirstPersonCaster();
  if (frameNumber >= 4) updateSecondCamera();
  if (frameNumber >= 6) environment.moon = moon_;
  if (frameNumber % 8 == 7) {
    life_.shot.sun.direction.y *= -1;
    description += ", swap day and night";
  }
  return description + (secondCamera ? ", draw the second view" : "");
}

std::string EnvironmentEventGenerator::applyRandomEvent() {
  World& world = life_.scene.world;
  switch (random_.below(16)) {
    case 0:
      environment.wind.strength = environment.wind.strength > 0 ? 0 : random_.between(0.3f, 1);
      return "start or stop the wind";
    case 1:
      world.remove(plants_.front());
      plants_.erase(plants_.begin());
      plants_.push_back(addPlant());
      return "replace a plant";
    case 2: {
      // The small step is within sun.tolerance, so it makes levels lag.
      const double radians = random_.below(3) == 0 ? 0.0003 : 0.05;
      moon_.direction = glm::normalize(moon_.direction + radians * glm::dvec3(random_.direction()));
      return "move the moon";
    }
    case 3:
      secondTarget_ = random_.inBox({-8, 0, -8}, {8, 0, 8});
      return "teleport the second view";
    case 4:
      if (firstPersonCaster_) world.remove(*firstPersonCaster_);
      firstPersonCaster_.reset();
      return "remove the first-person caster";
    default:
      return "no environment event";
  }
}

InstanceId EnvironmentEventGenerator::addPlant() {
  return life_.scene.world.add({plantMesh_, plantMaterials_.at(random_.below(2)),
                                placeAt(random_.inBox({-4, 0, -3}, {4, 0, 3}))});
}

void EnvironmentEventGenerator::updateFirstPersonCaster() {
  World& world = life_.scene.world;
  const Camera& camera = life_.shot.camera;
  const glm::dmat4 worldFromObject = glm::translate(
      glm::dmat4(1), glm::mix(camera.eye, camera.target, 0.7) + glm::dvec3(0, 0.5, 0));
  if (firstPersonCaster_) {
    world.move(*firstPersonCaster_, worldFromObject);
  } else if (random_.below(3) != 0) {
    firstPersonCaster_ =
        world.add({firstPersonMesh_, MaterialId{1}, worldFromObject, kFirstPerson});
  }
}

void EnvironmentEventGenerator::updateSecondCamera() {
  secondCamera.reset();
  if (random_.below(6) == 0) return;  // its cache then misses a commit
  secondTarget_ += glm::dvec3(random_.direction()) * glm::dvec3(0.5, 0, 0.5);
  secondCamera = Camera{
      .eye = secondTarget_ + glm::dvec3(0, 12, 0), .target = secondTarget_, .orthoMetres = 12};
}

}  // namespace vsm::test
