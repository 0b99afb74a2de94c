// The main panel: what is new, the experiments, the view, time, settings and costs.
#pragma once

#include <array>

#include "common/app/cli/request.hpp"
#include "common/app/ui/experiments.hpp"
#include "common/app/ui/graphs_panel.hpp"
#include "common/app/ui/lights_panel.hpp"
#include "common/app/viewer/viewer.hpp"

namespace vsm {

class Panel {
 public:
  /// `scene` is as for --scene.
  Panel(const Request& request, std::string scene);

  void toggle() { shown_ = !shown_; }

  /// Call it between Window::beginFrame() and endFrame().
  void draw(Viewer& viewer, Shot& shot);

  bool paused() const { return paused_; }
  /// While paused: has the user asked for one more frame? Asking clears the wish.
  bool takeStep() { return std::exchange(step_, false); }
  /// The command line of the experiment whose button was pressed, if any.
  const std::vector<std::string>& chosenExperiment() const { return chosen_; }

 private:
  void drawSections(Viewer& viewer, Shot& shot);
  void drawIntroduction();
  void drawClock(const Viewer& viewer);
  void drawSettings(bool breakIt) const;
  void drawSaving(const Viewer& viewer, Shot& shot);

  const Request& request_;
  const Chapter& chapter_;
  std::string scene_;
  std::vector<Experiment> experiments_;
  std::vector<std::string> chosen_;
  GraphsPanel graphs_;
  LightsPanel lights_;
  bool shown_ = true;
  bool paused_ = false;
  bool step_ = false;
  std::array<char, 256> presetFile_{"preset.json"};
  std::string status_;
};

}  // namespace vsm
