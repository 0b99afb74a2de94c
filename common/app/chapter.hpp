// What a chapter tells the framework about itself.
#pragma once

#include <algorithm>
#include <functional>

#include "common/app/technique.hpp"
#include "common/gl/shader_source.hpp"

namespace vsm {

/// The colours of shaders/common/palette.h, with what each means in a view.
using Legend = std::vector<std::pair<glm::vec3, std::string>>;

struct DebugView {
  std::string name;
  std::string summary;
  gl::Hooks hooks;  ///< VIEW, and whatever that file asks for in turn.
  Legend legend;
  /// A compute shader to run first, if any. It may add to the zeroed words of the block `Gathered`.
  std::string gatherShader;
  /// In place of hooks: four other views, to be shown in the quarters of the picture.
  std::vector<std::string> tiles;
};

/// How to look into a technique from outside, for the inspector and for a frozen frame.
struct Probes {
  /// A row of the inspector. The format takes the four numbers of one fact, and then the first of
  /// them as an integer.
  struct Row {
    std::string label;
    std::string format;
  };

  std::string
      projection;  ///< A compute shader that writes visibility from what the technique holds.
  /// Its hooks, and INSPECTOR. A VIEW, if there is one, draws the insets that show the inspected
  /// page.
  gl::Hooks hooks;
  std::vector<Row> rows;

  /// A copy with some hooks replaced and some rows added.
  Probes with(gl::Hooks changed, const std::vector<Row>& more = {}) const {
    Probes copy{projection, gl::overrideHooks(hooks, std::move(changed)), rows};
    copy.rows.insert(copy.rows.end(), more.begin(), more.end());
    return copy;
  }
};

/// One of a chapter's techniques, for --compare all.
struct Variant {
  std::string name;
  std::vector<std::string> assignments;  ///< As for --set.
};

struct Chapter {
  std::string name;
  std::string summary;
  gl::Hooks
      hooks;  ///< The chapter's hook table. The hooks of its views and probes are added to it.
  std::vector<DebugView> views;
  Probes probes;       ///< If empty, those of the chapter that it builds on.
  Probes lightProbes;  ///< For a local light, with no projection. Empty if it has no such lights.
  std::vector<Variant> variants{{}};
  std::string scene = "courtyard";     ///< Without --scene.
  std::vector<std::string> forModels;  ///< Other defaults for a model file, as for --set.
  bool shadowsSpotLights = false;
  bool hasOpenWorld = false;  ///< It knows of wind, orthographic cameras and second views.
  std::vector<std::string> withoutSun;  ///< Other defaults, if the user has not placed the sun.
  Chapter (*previous)() = nullptr;
  Chapter (*extends)() = nullptr;  ///< Whose frame it builds on, if not the previous chapter's.
  bool inheritsViews = false;      ///< From that chapter, after its own.

  bool hasLocalLights() const { return !lightProbes.rows.empty(); }

  // describeChapter() fills these in.
  SettingList settings;
  /// Needs an OpenGL context. The technique follows `settings` as they change.
  std::function<std::unique_ptr<Technique>(const Frame&)> create;
};

/// Completes a chapter whose technique is built like TechniqueOf.
template <class T>
Chapter describeChapter(Chapter chapter) {
  if (chapter.previous) {
    Chapter previous = chapter.extends ? chapter.extends() : chapter.previous();
    if (chapter.probes.rows.empty()) chapter.probes = std::move(previous.probes);
    for (DebugView& view : previous.views) {
      const bool replaced =
          std::ranges::find(chapter.views, view.name, &DebugView::name) != chapter.views.end();
      if (chapter.inheritsViews && !replaced) chapter.views.push_back(std::move(view));
    }
  }
  const auto settings = std::make_shared<typename T::Settings>();
  settings->declare(chapter.settings);
  chapter.create = [settings](const Frame& frame) { return std::make_unique<T>(settings, frame); };
  return chapter;
}

/// The whole of main(): parses the command line, runs the chapter and returns the exit code.
int run(int argc, char** argv, Chapter (*describe)());

}  // namespace vsm
