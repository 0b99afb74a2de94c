// The inspector's window.
#pragma once

#include "common/app/viewer/viewer.hpp"

namespace vsm {

/// Draws nothing unless a pixel is being inspected.
void drawInspector(Viewer& viewer);

}  // namespace vsm
