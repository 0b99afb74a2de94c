// The window's controls for comparing two techniques.
#pragma once

#include "common/app/viewer/viewer.hpp"

namespace vsm {

/// Within the panel: what to compare with, and that technique's settings.
void drawCompareChoice(Viewer& viewer, Chapter (*describe)());

/// Over the picture: the line that can be dragged, and the figures of both sides.
void drawSplitHandle(const Viewer& viewer, const Chapter& chapter);

}  // namespace vsm
