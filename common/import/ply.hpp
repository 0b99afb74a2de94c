// assimp misreads much of what PLY allows, and makes up whatever a short file lacks. So the file is
// read here, and handed on in the one plain form that assimp gets right.
#pragma once

#include <string>

namespace vsm {

/// Throws if it ends early, makes no sense or is past a limit.
std::string plainPly(const std::string& contents);

}  // namespace vsm
