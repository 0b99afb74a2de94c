// OBJ and MTL as people write them, turned into the narrower form that assimp reads.
#pragma once

#include <filesystem>
#include <set>
#include <span>
#include <vector>

#include "common/import/progress.hpp"
#include "common/import/uv_mapping.hpp"

namespace vsm {

struct PlainObj {
  /// Reads its material libraries too, and warns of those and of materials that are missing.
  PlainObj(std::string_view contents, const std::filesystem::path& file, LoadProgress& progress);

  std::string obj;  ///< It names one library, kJoinedLibrary.
  std::string mtl;  ///< The contents of that.
  std::vector<std::filesystem::path> libraries;
  UvMappings mappings;
};

constexpr const char* kJoinedLibrary = "joined.mtl";

}  // namespace vsm
