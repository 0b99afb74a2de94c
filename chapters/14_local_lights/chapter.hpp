#pragma once

#include "common/app/chapter.hpp"

namespace vsm {

Chapter localLightsChapter();

/// The debug views and inspector rows for any chapter whose technique holds LocalLights.
std::vector<DebugView> localLightViews();
Probes localLightProbes();

}  // namespace vsm
