#pragma once

#include "common/app/chapter.hpp"

namespace vsm {

Chapter movingSunChapter();
/// Returns the debug view that this chapter adds.
DebugView lagView();

}  // namespace vsm
