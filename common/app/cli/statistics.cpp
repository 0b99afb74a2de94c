#include "common/app/cli/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vsm {
namespace {

using Json = nlohmann::ordered_json;

void addTime(FrameFigures::Times& times, const gl::FrameReport::Timing& timing) {
  const auto found = std::ranges::find(times, timing.name, &FrameFigures::Times::value_type::first);
  (found == times.end() ? times.emplace_back(timing.name, 0) : *found).second += timing.gpuMs;
}

Json toJson(const FrameFigures::Times& times) {
  Json object = Json::object();
  for (const auto& [name, milliseconds] : times) object[name] = milliseconds;
  return object;
}

Json toJson(const FrameFigures& frame) {
  Json object{{"shadow_ms", frame.shadowMs},
              {"passes_ms", toJson(frame.shadowPasses)},
              {"scene_ms", toJson(frame.scenePasses)},
              {"cpu_ms", frame.cpuMs}};
  for (const char* name :
       {"pages_requested", "pages_drawn", "pages_unserved", "pages_deferred", "triangles_drawn"}) {
    object[name] = 0;
  }
  for (const auto& [name, count] : frame.counts) object[name] = count;
  return object;
}

Json toJson(const LightFigures& light) {
  Json object{{"slot", light.slot},
              {"state", light.state},
              {"pages_requested", light.pagesRequested},
              {"pages_drawn", light.pagesDrawn}};
  if (light.error)
    object.update({{"error_percent", light.error->percent}, {"pixels", light.error->pixels}});
  return object;
}

Json toJson(const RunFigures& run) {
  Json object{{"technique", run.technique}, {"gpu", run.gpu}, {"shadow_bytes", run.shadowBytes}};
  if (run.error) {
    object["error_percent"] = run.error->percent;
    object["penumbra_error_percent"] = run.error->penumbraPercent;
  }
  for (const LightFigures& light : run.lights) object["lights"].push_back(toJson(light));
  object["frames"] = Json::array();
  for (const FrameFigures& frame : run.frames) object["frames"].push_back(toJson(frame));
  return object;
}

}  // namespace

FrameFigures::FrameFigures(const gl::FrameReport& report) : counts(report.counts) {
  bool inShadows = false;
  for (std::size_t i = 0; i < report.timings.size(); ++i) {
    const gl::FrameReport::Timing& timing = report.timings[i];
    const bool innermost =
        i + 1 == report.timings.size() || report.timings[i + 1].depth <= timing.depth;
    if (timing.depth == 0) inShadows = timing.name == kShadowScope;
    if (timing.depth == 0 && inShadows) {
      shadowMs += timing.gpuMs;
      cpuMs += timing.cpuMs;
    } else if (inShadows ? innermost : timing.depth == 0) {
      addTime(inShadows ? shadowPasses : scenePasses, timing);
    }
  }
}

double RunFigures::typicalShadowMs() const {
  std::vector<double> times;
  for (std::size_t i = frames.size() > 1 ? 1 : 0; i < frames.size(); ++i)
    times.push_back(frames[i].shadowMs);
  std::ranges::sort(times);
  return times.empty() ? 0 : times[times.size() / 2];
}

std::string RunFigures::summary() const {
  std::string text = fmt::format("{:9.3f} ms {:7.1f} MiB", typicalShadowMs(),
                                 static_cast<double>(shadowBytes) / (1 << 20));
  if (error) text += fmt::format("  error {:5.2f}%", error->percent);
  if (error && error->penumbraPixels > 0)
    text += fmt::format("  in penumbra {:4.1f}%", error->penumbraPercent);
  return text;
}

std::string RunFigures::lightsSummary() const {
  std::vector<double> errors;
  double weighted = 0;
  double pixels = 0;
  for (const LightFigures& light : lights) {
    if (!light.error || light.error->pixels == 0) continue;
    errors.push_back(light.error->percent);
    weighted += light.error->percent * static_cast<double>(light.error->pixels);
    pixels += static_cast<double>(light.error->pixels);
  }
  if (errors.empty()) return "";
  std::ranges::sort(errors);
  return fmt::format(
      "{} lights in view: error {:.2f}% over all their pixels; median light {:.2f}%, worst "
      "{:.2f}%\n",
      errors.size(), weighted / pixels, errors[errors.size() / 2], errors.back());
}

std::string toJson(const RunFigures& run, const RunFigures* compared) {
  Json object = toJson(run);
  if (compared) object["compared"] = toJson(*compared);
  return object.dump(1) + '\n';
}

}  // namespace vsm
