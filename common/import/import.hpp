// Model files, through assimp.
#pragma once

#include "common/import/progress.hpp"
#include "common/scenes/scene.hpp"

namespace vsm {

/// Adds a file's meshes, materials, instances and lights to `scene` as authored, in metres with Y
/// up. Its first animation plays in a loop. Throws one line that names the file and what is wrong
/// with it. It makes no OpenGL call, so any thread may run it.
void importModel(const std::filesystem::path& file, Scene& scene, LoadProgress& progress);
void importModel(const std::filesystem::path& file, Scene& scene);

/// Does the name end like that of a format that can be read?
bool isModelFile(const std::filesystem::path& file);

}  // namespace vsm
