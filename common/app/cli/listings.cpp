#include "common/app/cli/listings.hpp"

#include <fmt/format.h>

#include "common/app/viewer/views.hpp"
#include "common/gl/context.hpp"
#include "common/import/limits.hpp"
#include "common/scenes/catalogue.hpp"

namespace vsm {

void printList(const Chapter& chapter) {
  fmt::print("Scenes (--scene NAME, or the path of a model file)\n");
  for (const BuiltInScene& scene : builtInScenes())
    fmt::print("  {:<26}{}\n", scene.name, scene.summary);
  fmt::print("\nViews (--view NAME)\n");
  for (const DebugView& view : allViews(chapter))
    fmt::print("  {:<26}{}\n", view.name, view.summary);
  fmt::print("\nSettings (--set NAME=VALUE)\n");
  for (const Setting& setting : chapter.settings.all()) {
    fmt::print("  {:<26}{}\n  {:<26}Now {}; takes {}.\n", setting.name, setting.help, "",
               setting.text(), setting.accepted());
  }
}

void printDoctor() {
  const gl::Capabilities& driver = gl::capabilities();
  const auto row = [](const char* name, const std::string& value) {
    fmt::print("{:<20}{}\n", name, value);
  };
  row("Renderer", driver.renderer + (driver.software ? ", on the CPU: prefer --size 640x360" : ""));
  row("OpenGL",
      driver.version + (driver.gl46 ? "" : ", with the extensions that stand in for 4.6"));
  row("Bindless textures", driver.bindless ? "yes" : "no; the fallback draws the same picture");
  row("Largest texture", fmt::format("{0} x {0}", driver.maxTextureSize));
  row("Largest buffer", fmt::format("{} MiB", driver.maxStorageBytes >> 20));
  const ModelLimits limits;
  row("Largest model", fmt::format("{} triangles, {} vertices, {} instances", limits.triangles.most,
                                   limits.vertices.most, limits.instances.most));
  row("Ray tracer", canTrace() ? "Embree" : kNoTracerAdvice);
  const auto lack = gl::tooFewStorageBlocks();
  fmt::print("{}.\n",
             lack ? "The later chapters cannot run: " + *lack : "Every chapter can run here");
}

}  // namespace vsm
