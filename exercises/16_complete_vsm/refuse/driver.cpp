// Reads lines of "field value". For each, changes that field of a good input, calls the public
// class, and prints "drawn" or "refused" and the message.
#include <iostream>

#include "16_complete_vsm/virtual_shadow_maps.hpp"
#include "common/app/platform/headless_context.hpp"

namespace {

int framesDrawn = 0;

void change(vsm::FrameInput& input, const std::string& field, double value) {
  if (field == "eye.z") input.camera.eye.z = value;
  if (field == "fovDegrees") input.camera.fovDegrees = static_cast<float>(value);
  if (field == "nearMetres") input.camera.nearMetres = static_cast<float>(value);
  if (field == "sun.length") input.sun.direction = value * glm::dvec3(0.6, 0.8, 0);
  if (field == "sun.angleDegrees") input.sun.angleDegrees = static_cast<float>(value);
  if (field == "spot") input.spot = vsm::SpotLight{};
  if (field == "size.x") input.size.x = static_cast<int>(value);
  if (field == "size.y") input.size.y = static_cast<int>(value);
  if (field == "depth") input.depth = 0;
  if (field == "normals") input.normals = 0;
}

}  // namespace

// Stands in for the passes, so that input which slips through is reported and crashes nothing.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the class is not ours to change
void vsm::CompleteShadows::render(const Frame& /*frame*/, const Environment& /*environment*/,
                                  const Settings& /*settings*/, const gl::Texture& /*visibility*/) {
  ++framesDrawn;
}

int main() {
  const vsm::HeadlessContext context;
  const vsm::gl::Texture texture("stand-in", {.format = GL_R8, .size = {8, 8}});
  vsm::World world;
  vsm::MeshData triangle;
  triangle.vertices.resize(3);
  triangle.vertices[1].position.x = triangle.vertices[2].position.z = 1;
  triangle.indices = {0, 1, 2};
  const vsm::Instance caster{.mesh = world.addMesh(triangle), .material = world.addMaterial({})};
  vsm::VirtualShadowMaps shadows(world);

  for (std::string field, word; std::cin >> field >> word;) {
    const double value = std::stod(word);
    vsm::FrameInput input;
    input.size = {8, 8};
    input.depth = input.normals = texture.id();
    change(input, field, value);
    world.commit();
    if (field == "uncommitted") world.add(caster);
    shadows.settings() = {};
    if (field == "pool.pages") shadows.settings().pool.pages = static_cast<int>(value);
    if (field == "smrt.steps") shadows.settings().smrt.steps = static_cast<int>(value);
    if (field == "smrt.screen_ray") shadows.settings().smrt.screenRay = static_cast<float>(value);

    const int before = framesDrawn;
    std::string message;
    try {
      shadows.render(input, texture);
    } catch (const std::invalid_argument& error) {
      message = error.what();
      std::erase(message, '\n');
    }
    std::cout << (framesDrawn > before ? "drawn " : "refused ") << message << '\n';
  }
}
