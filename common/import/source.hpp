// A model file as assimp has read it.
#pragma once

#include <assimp/Importer.hpp>
#include <optional>

#include "common/import/formats.hpp"

struct aiMaterial;

namespace vsm {

class ModelSource {
 public:
  /// Takes `progress` to one half. Throws with the reason if the file cannot be read.
  ModelSource(const std::filesystem::path& file, LoadProgress& progress);

  const aiScene& scene() const { return *importer_.GetScene(); }
  std::optional<std::filesystem::path> findTexture(const std::string& written) const;
  bool isGltf() const { return prepared_.isGltf; }
  /// Only glTF says which sheets have no back, and only its windings can be trusted.
  bool isOneSided(const aiMaterial& material) const;
  UvMapping uvMapping(unsigned material) const;

 private:
  PreparedModel prepared_;
  Assimp::Importer importer_;
};

}  // namespace vsm
