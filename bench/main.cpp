// vsm_bench measures techniques in regimes, on one scene at one size, and prints each run's
// statistics as a line of JSON. `./run bench` calls it for each scene, and writes the report.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "16_complete_vsm/chapter.hpp"
#include "bench/field.hpp"
#include "bench/trial.hpp"
#include "common/app/cli/request.hpp"
#include "common/app/platform/headless_context.hpp"
#include "common/scenes/catalogue.hpp"

namespace vsm::bench {
namespace {

struct Plan {
  std::vector<std::string> techniques, regimes;
  double maxSeconds = 10;
  float fieldMetres = 0;
  int instancesBehind = 0;
  int statueTriangles = 0;
  Options options;
};

Plan parsePlan(int argc, char** argv) {
  Plan plan;
  std::vector<std::string> regimeNames;
  for (const Regime& regime : regimes()) regimeNames.emplace_back(regime.name);
  CLI::App app;
  app.allow_extras()->set_help_flag();
  app.add_option("--technique", plan.techniques)->required();
  app.add_option("--regime", plan.regimes)->required()->check(CLI::IsMember(regimeNames));
  app.add_option("--seconds", plan.maxSeconds)->check(CLI::PositiveNumber);
  app.add_option("--field", plan.fieldMetres)->check(CLI::Range(20, 50000));
  app.add_option("--behind", plan.instancesBehind)->check(CLI::Range(0, 2000000));
  app.add_option("--statue-triangles", plan.statueTriangles)->check(CLI::Range(100, 4000000));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }

  // The rest are a chapter's options.
  const std::vector<std::string> rest = app.remaining();
  std::vector<const char*> words{"vsm_bench", "--compare", "all"};
  for (const std::string& word : rest) words.push_back(word.c_str());
  plan.options =
      parseOptions(static_cast<int>(words.size()), words.data(), "vsm_bench", "").value();
  for (const std::string& technique : plan.techniques) checkTechnique(technique, plan.options);
  return plan;
}

Shot buildScene(const Plan& plan, const Request& request, Scene& scene) {
  if (plan.fieldMetres > 0) {
    buildField(scene, plan.fieldMetres, plan.instancesBehind);
  } else if (plan.statueTriangles > 0) {
    buildStatues(scene, 10, plan.statueTriangles);
  } else {
    return request.loadScene(scene);
  }
  return {scene.camera, {scene.sunDirection}, plan.options.sizeOrDefault()};
}

void print(const RunFigures& figures, const Regime& regime, const World& world) {
  std::size_t instances = 0;
  std::size_t triangles = 0;
  for (const std::optional<Instance>& instance : world.instances()) {
    instances += instance ? 1 : 0;
    triangles += instance ? world.mesh(instance->mesh).indices.size() / 3 : 0;
  }
  auto line = nlohmann::ordered_json::parse(toJson(figures, nullptr));
  line.update({{"regime", regime.name}, {"instances", instances}, {"triangles", triangles}});
  fmt::print("{}\n", line.dump());
  std::fflush(stdout);
}

void runPlan(const Plan& plan) {
  const Request request(plan.options, completeChapter);
  const HeadlessContext context;
  Scene scene;
  const Shot start = buildScene(plan, request, scene);
  for (const Regime& regime : regimes()) {
    if (std::ranges::find(plan.regimes, regime.name) == plan.regimes.end()) continue;
    Trial trial(scene, start, regime, request.options, plan.maxSeconds);
    for (const std::string& technique : plan.techniques) {
      if (const auto figures = trial.measure(technique)) print(*figures, regime, scene.world);
    }
  }
}

}  // namespace
}  // namespace vsm::bench

int main(int argc, char** argv) {
  return vsm::runProgram([&] { vsm::bench::runPlan(vsm::bench::parsePlan(argc, argv)); });
}
