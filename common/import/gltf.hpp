// Rewrites a glTF file's JSON so that assimp loses nothing of it, or says what will be lost.
#pragma once

#include <filesystem>

#include "common/import/progress.hpp"
#include "common/import/uv_mapping.hpp"

namespace vsm {

struct GltfExtras {
  UvMappings mappings;      ///< One for each of the file's own materials.
  std::string addedBuffer;  ///< The contents of kAddedBuffer.
};

/// `contents` are those of `file`, a .gltf or a .glb, and stay in its format. Throws if it needs
/// an extension that is not understood, or is past a limit.
GltfExtras prepareGltf(std::string& contents, const std::filesystem::path& file,
                       LoadProgress& progress);

}  // namespace vsm
