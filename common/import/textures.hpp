// A model file's textures.
#pragma once

#include <memory>
#include <set>

#include "common/import/source.hpp"
#include "common/scenes/image.hpp"

namespace vsm {

/// By the name that the file gives them. Null for one that cannot be read, which costs a warning.
using Images = std::map<std::string, std::shared_ptr<const Image>>;

/// Takes `progress` from 0.5 to 0.75. Throws, before any is decoded, if they are past a limit.
Images importTextures(const ModelSource& source, const std::set<std::string>& names,
                      LoadProgress& progress);

}  // namespace vsm
