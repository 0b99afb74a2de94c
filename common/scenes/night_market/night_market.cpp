#include "common/scenes/night_market/night_market.hpp"

#include <algorithm>

#include "common/scenes/catalogue.hpp"
#include "common/scenes/moving_light.hpp"

namespace vsm {
namespace market {
namespace {

/// Lights as many of the lamps as are asked for. Beyond those, it sets out candles.
class Lamplighter {
 public:
  explicit Lamplighter(Market& market) : lamps_(std::move(market.lamps)), glow_(market.glow) {
    std::ranges::stable_sort(lamps_, {}, &Lamp::rank);
    MeshBuilder flame;
    flame.painted({1, 0.55f, 0.2f}).ellipsoid({}, {0.012f, 0.024f, 0.012f}, 5);
    flame_ = market.world.addMesh(std::move(flame.mesh));
  }

  void setCount(World& world, std::size_t count) {
    for (; lit_.size() > count; lit_.pop_back()) {
      if (world.lights().find(lit_.back().light.id()))
        world.lights().remove(lit_.back().light.id());
      if (lit_.back().flame) world.remove(*lit_.back().flame);
    }
    // Lights that were added by hand may have taken some of the room.
    while (lit_.size() < count && world.lights().hasRoom())
      lit_.push_back(lit_.size() < lamps_.size() ? Lit{{world, lampAt(lit_.size())}}
                                                 : lightCandle(world));
  }

  void moveLamps(World& world, double seconds) {
    seconds_ = seconds;
    for (std::size_t i = 0; i < std::min(lit_.size(), lamps_.size()); ++i) {
      if (lamps_[i].placeAtTime) lit_[i].light.moveTo(world, lampAt(i));
    }
  }

 private:
  struct Lit {
    MovingLight light;
    std::optional<InstanceId> flame;
  };

  LocalLight lampAt(std::size_t i) const {
    return lamps_[i].placeAtTime ? placed(lamps_[i].light, lamps_[i].placeAtTime(seconds_))
                                 : lamps_[i].light;
  }

  Lit lightCandle(World& world) const {
    Random random(static_cast<std::uint32_t>(lit_.size()));
    const glm::vec3 position = random.inBox({-kHalfWidth + 0.2f, 0.12f, -kBays * kBayMetres},
                                            {kHalfWidth - 0.2f, 0.3f, 0});
    return {{world,
             {.position = position,
              .rangeMetres = 0.7f,
              .radiusMetres = 0.01f,
              .intensity = {0.02f, 0.009f, 0.003f}}},
            world.add({.mesh = flame_,
                       .material = glow_,
                       .worldFromObject = placeAt(position),
                       .casterMask = 0})};
  }

  std::vector<Lamp> lamps_;
  MaterialId glow_;
  MeshId flame_{};
  std::vector<Lit> lit_;
  double seconds_ = 0;
};

MaterialId addCobbles(Scene& scene, MaterialId paving) {
  Appearance look = scene.appearances[indexOf(paving)];
  look.colour = {0.42f, 0.44f, 0.52f};
  look.roughness = 0.5f;
  look.uvScale = 0.25f;
  return scene.addMaterial(look);
}

}  // namespace

Market::Market(Scene& scene)
    : site{scene, courtyard::Materials(scene), Random(11)},
      world(scene.world),
      materials(site.materials),
      glow(scene.addMaterial(
          {.colour = glm::vec3(1), .roughness = 1, .glow = 0.42f, .twoSided = true})),
      cobbles(addCobbles(scene, materials.paving)) {}

std::vector<InstanceId> Market::placeGlowing(Model& model, const glm::dmat4& where) {
  std::vector<InstanceId> instances = model.place(world, where);
  for (const InstanceId id : instances) {
    Instance instance = *world.instance(id);
    instance.casterMask = 0;
    world.replace(id, instance);
  }
  return instances;
}

void Market::animate(std::vector<InstanceId> instances,
                     std::function<glm::dmat4(double)> placeAtTime) {
  site.scene.animations.emplace_back([instances = std::move(instances),
                                      path = std::move(placeAtTime)](World& moved, double seconds) {
    for (const InstanceId id : instances) moved.move(id, path(seconds));
  });
}

glm::mat4 sideOfBay(int bay, int side) {
  return placeAt({0, 0, -kBayMetres * (static_cast<float>(bay) + 0.5f)}, side == 0 ? 0 : 180);
}

}  // namespace market

void buildNightMarket(Scene& scene) {
  market::Market market(scene);
  buildStreet(market);
  buildStalls(market);
  buildLanterns(market);

  const std::size_t lamps = market.lamps.size();
  const auto lighter = std::make_shared<market::Lamplighter>(market);
  lighter->setCount(scene.world, lamps);
  scene.setLightCount = [lighter](World& world, int count) { lighter->setCount(world, count); };
  scene.animations.emplace_back(
      [lighter](World& world, double seconds) { lighter->moveLamps(world, seconds); });

  scene.camera = {.eye = {0.25, 2.1, -1}, .target = {-0.6, 1.75, -12}};
  scene.sunDirection = glm::normalize(glm::dvec3(0.3, 0.8, -0.5));
  scene.daylight = {0.02f, 0.033f, 0.075f};
}

}  // namespace vsm
