// Times the CPU's part of the library, through its public interface. `./run bench library` runs it.
//
// Every call that starts work on the GPU is switched off, since a software renderer would do that
// work inside the call. What remains is all of the library's own code, and the driver's uploads.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <glm/gtc/matrix_transform.hpp>
#include <random>

#include "common/app/cli/request.hpp"
#include "common/app/platform/headless_context.hpp"
#include "common/gl/texture.hpp"
#include "vsm/vsm.hpp"

namespace vsm::bench {
namespace {

double millisecondsFor(const std::function<void()>& work) {
  glFinish();
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double medianOf(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

template <class... Arguments>
void switchOff(void(GLAD_API_PTR*& function)(Arguments...)) {
  function = [](Arguments... /*arguments*/) {};
}

void measure(std::size_t count, std::size_t movers) {
  Renderer renderer(HeadlessContext::getProcAddress);
  switchOff(glDispatchCompute);
  switchOff(glDispatchComputeIndirect);
  switchOff(glMultiDrawElementsIndirectCount);
  const gl::Texture depth("depth", {.format = GL_DEPTH_COMPONENT24, .size = {1920, 1080}});
  const View view{glm::lookAt(glm::dvec3(0, 2, 0), {0, 2, -1}, {0, 1, 0}),
                  glm::perspective(1.0, 16.0 / 9, 0.1, 1000.0), depth.id()};
  const auto render = [&] { renderer.render(view); };
  const MeshId mesh = renderer.addMesh({{{{0, 0, 0}}, {{1, 0, 0}}, {{0, 2, 0}}}, {0, 1, 2}});
  renderer.remove(renderer.add({mesh}));
  render();  // waits for the shader compiler

  std::mt19937 random(1);
  std::uniform_real_distribution<double> across(-1000, 1000);
  std::vector<glm::dmat4> places(count);
  for (glm::dmat4& place : places)
    place = glm::translate(glm::dmat4(1), {across(random), 0, across(random)});
  std::vector<InstanceHandle> handles(count);
  const double adding = millisecondsFor([&] {
    for (std::size_t i = 0; i < count; ++i) handles[i] = renderer.add({mesh, {}, places[i]});
  });
  const double firstFrame = millisecondsFor(render);

  std::vector<double> still, calls, whole;
  for (int frame = 0; frame < 50; ++frame) still.push_back(millisecondsFor(render));
  // The movers are spread evenly among the rest.
  for (std::size_t i = 0; i < movers; ++i) places[i] = places[i * (count / movers)];
  for (int frame = 0; frame < 100; ++frame) {
    for (std::size_t i = 0; i < movers; ++i) places[i][3].x += 0.01;
    calls.push_back(millisecondsFor([&] {
      for (std::size_t i = 0; i < movers; ++i)
        renderer.move(handles[i * (count / movers)], places[i]);
    }));
    whole.push_back(calls.back() + millisecondsFor(render));
  }
  fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} | {} | {:.2f} | {:.2f} |\n", count, adding,
             firstFrame, medianOf(still), movers, medianOf(calls),
             medianOf(whole) - medianOf(still));
}

}  // namespace
}  // namespace vsm::bench

int main() {
  return vsm::runProgram([] {
    const vsm::HeadlessContext context;
    fmt::print(
        "| Instances | `add` | First `render` | Later ones | Movers | `move` | With its share of "
        "`render` |\n"
        "|---|---|---|---|---|---|---|\n");
    vsm::bench::measure(1000, 100);
    vsm::bench::measure(10000, 10000);
    vsm::bench::measure(100000, 10000);
  });
}
