// A model's file, made fit for assimp.
#pragma once

#include <filesystem>
#include <vector>

#include "common/import/progress.hpp"
#include "common/import/uv_mapping.hpp"

namespace vsm {

struct PreparedModel {
  /// Throws if the file is empty, ends early or is past a limit.
  PreparedModel(const std::filesystem::path& file, LoadProgress& progress);

  std::string name;  ///< With no folder, and with the ending that suits its contents.
  std::map<std::string, std::string> files;   ///< The model itself, and any that were made for it.
  std::vector<std::filesystem::path> namers;  ///< The files whose folders its textures may be in.
  UvMappings mappings;
  bool isGltf = false;
};

}  // namespace vsm
