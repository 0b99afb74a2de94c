// Writes what every shadow pass reads and writes, for comparing a port with. docs/porting.md has
// the format.
#pragma once

#include <filesystem>
#include <functional>

namespace vsm {

/// Throws unless a dump could go to `folder` without replacing anything.
void requireFreshFolder(const std::filesystem::path& folder);

/// Calls `drawFrame`, and dumps its passes, but for those of the scene and the views.
void dumpFrame(const std::filesystem::path& folder, const std::function<void()>& drawFrame);

}  // namespace vsm
