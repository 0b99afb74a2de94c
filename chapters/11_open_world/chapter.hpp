#pragma once

#include "common/app/chapter.hpp"

namespace vsm {

Chapter openWorldChapter();
/// Returns the debug views that this chapter adds.
std::vector<DebugView> openWorldViews();

}  // namespace vsm
