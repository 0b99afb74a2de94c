#include "common/scenes/scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/scenes/catalogue.hpp"

namespace vsm {

MaterialId Scene::addMaterial(const Appearance& appearance, MaterialData shadow) {
  shadow.seenFromBehind = appearance.twoSided;
  const MaterialId id = world.addMaterial(std::move(shadow));
  appearances.push_back(appearance);
  return id;
}

void Scene::frameCamera(float fovDegrees, glm::ivec2 size) {
  // Across the default sun, so that the shadow falls into the picture and not behind its caster.
  camera = {.eye = {-0.55, 0.45, 0.8}, .fovDegrees = fovDegrees};
  const glm::dmat3 axes = camera.worldFromView();
  const glm::dvec2 slopes = 0.9 * camera.halfExtent(size);

  // Back away until each corner of the bounds is inside the picture.
  double distance = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::dvec3 side = glm::dvec3(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0;
    const glm::dvec3 inView = glm::transpose(axes) * (side * world.bounds().halfSize());
    const glm::dvec2 needed = glm::abs(glm::dvec2(inView)) / slopes;
    distance = glm::max(distance, inView.z + glm::max(needed.x, needed.y));
  }
  camera.target = world.bounds().centre();
  camera.eye = camera.target + axes[2] * distance;
  camera.nearMetres = std::min(camera.nearMetres, static_cast<float>(distance / 200));
}

void Scene::showGround(bool shown) {
  if (!ground_ && !shown) return;
  if (!ground_) {
    const Bounds& bounds = world.bounds();
    const double radius = glm::length(bounds.halfSize());
    Model model;
    addGround(*this, model, 4);
    // A little below the model, so that it does not fight with a floor of the model's own.
    const glm::dvec3 middle(bounds.centre().x, bounds.low.y - 1e-3 * radius, bounds.centre().z);
    const InstanceId id = model.place(
        world, glm::scale(glm::translate(glm::dmat4(1), middle), glm::dvec3(radius)))[0];
    ground_ = {*world.instance(id), id};
  }
  ground_->show(world, shown);
}

void Scene::carry(bool shown, const Camera& holder) {
  if (!carried_ && !shown) return;
  if (!carried_) {
    MeshBuilder kit;
    kit.painted({0.3f, 0.17f, 0.08f}).tube({10, 24}, {0.014f, 0.02f}, [](float t) {
      const float crook = 3.6f * glm::max(t - 0.6f, 0.0f) / 0.4f;
      return glm::vec3(0.3f + 0.09f * glm::cos(crook),
                       -1.6f + 1.65f * glm::min(t / 0.6f, 1.0f) + 0.09f * glm::sin(crook), -0.75f);
    });
    kit.painted({0.2f, 0.25f, 0.3f}).ellipsoid({0, -0.85f, 0.25f}, {0.25f, 0.8f, 0.15f}, 16);
    kit.lathe({0, 0.1f, 0.25f}, {{0, 0}, {0.26f, 0}, {0.11f, 0.03f}, {0.09f, 0.14f}, {0, 0.15f}},
              16);
    carried_ = {{.mesh = world.addMesh(std::move(kit.mesh)),
                 .material = addMaterial({.colour = glm::vec3(1)}),
                 .casterMask = kFirstPerson,
                 .animated = true}};
  }

  // It turns with the camera, and stays upright.
  const glm::dvec3 right = holder.worldFromView()[0];
  carried_->instance.worldFromObject = {
      {right, 0}, {0, 1, 0, 0}, {glm::cross(right, {0, 1, 0}), 0}, {holder.eye, 1}};
  carried_->show(world, shown);
}

void Scene::Extra::show(World& in, bool shown) {
  if (id && !shown) in.remove(*std::exchange(id, std::nullopt));
  if (id) in.move(*id, instance.worldFromObject);
  if (!id && shown) id = in.add(instance);
}

AlphaImage alphaFrom(const Image& image, int channel, float factor) {
  AlphaImage alpha{.size = image.size, .texels = {}};
  alpha.texels.reserve(image.texels.size());
  for (const glm::u8vec4& texel : image.texels) {
    alpha.texels.push_back(static_cast<std::uint8_t>(static_cast<float>(texel[channel]) * factor));
  }
  return alpha;
}

}  // namespace vsm
