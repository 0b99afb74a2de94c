// Adding, dragging and editing spot and point lights in the window.
#pragma once

#include "common/app/viewer/viewer.hpp"

namespace vsm {

class LightsPanel {
 public:
  /// A section of the main panel. While it is drawn, each light has a handle in the picture.
  void draw(Viewer& viewer, const Chapter& chapter, const Shot& shot);

 private:
  void drawAdding(Lights& lights, const Viewer& viewer, const Camera& camera);
  void drawHandles(Lights& lights, const Camera& camera);
  void drawEditor(Viewer& viewer, const Chapter& chapter, LocalLight light);

  LightId selected_{};
  bool dragging_ = false;
};

}  // namespace vsm
