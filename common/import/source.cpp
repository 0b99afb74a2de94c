#include "common/import/source.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/ProgressHandler.hpp>
#include <span>

#include "common/import/companions.hpp"

namespace vsm {
namespace {

namespace fs = std::filesystem;

/// Hands assimp its files from memory. It knows the model by its bare name, so it asks for every
/// other file just as the model wrote it.
class Files : public Assimp::IOSystem {
 public:
  Files(fs::path model, std::map<std::string, std::string> contents)
      : model_(std::move(model)), contents_(std::move(contents)) {}

  bool Exists(const char* name) const override {
    return contents_.contains(name) || findCompanion(model_, name);
  }
  char getOsSeparator() const override { return '/'; }
  void Close(Assimp::IOStream* stream) override { delete stream; }

  Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
    if (!contents_.contains(name)) {
      const std::optional<fs::path> file = findCompanion(model_, name);
      if (!file) return nullptr;
      contents_[name] = readBytes(*file);
    }
    const std::string& bytes = contents_[name];
    return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                      bytes.size());
  }

 private:
  fs::path model_;
  std::map<std::string, std::string> contents_;
};

class Reporter : public Assimp::ProgressHandler {
 public:
  explicit Reporter(LoadProgress& progress) : progress_(progress) {}

  bool Update(float share) override {
    progress_.reach(0.5 * std::clamp(share, 0.0f, 1.0f));
    return true;
  }

 private:
  LoadProgress& progress_;
};

/// Triangulation stops the program at a face with no corners.
void checkFaces(const aiScene& scene) {
  unsigned mostCorners = 0;
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
      if (face.mNumIndices == 0) throw std::runtime_error("a face has no corners");
      mostCorners = std::max(mostCorners, face.mNumIndices);
    }
  }
  if (mostCorners < 3) throw ModelError(kNoTriangles);
}

/// An FBX file says which way is up. Older versions of assimp pass that on and do nothing about it.
void standUpright(const aiScene& scene) {
  std::int32_t axis = 1;
  std::int32_t sign = 1;
  if (!scene.mMetaData || !scene.mMetaData->Get("UpAxis", axis) || axis < 0 || axis > 2) return;
  scene.mMetaData->Get("UpAxisSign", sign);
  aiVector3D up;
  up[axis] = sign < 0 ? -1 : 1;
  aiMatrix4x4& root = scene.mRootNode->mTransformation;
  aiMatrix4x4 turn;
  root = aiMatrix4x4::FromToMatrix((aiMatrix3x3(root) * up).Normalize(), {0, 1, 0}, turn) * root;
}

}  // namespace

ModelSource::ModelSource(const fs::path& file, LoadProgress& progress) : prepared_(file, progress) {
  // The importer owns these two.
  importer_.SetIOHandler(new Files(file, std::move(prepared_.files)));
  importer_.SetProgressHandler(new Reporter(progress));
  importer_.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
  const aiScene* read = importer_.ReadFile(prepared_.name, 0);
  if (read) {
    checkFaces(*read);
    read = importer_.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_GlobalScale |
                                         aiProcess_ValidateDataStructure);
  }
  if (read == nullptr || read->mRootNode == nullptr)
    throw std::runtime_error(importer_.GetErrorString());
  standUpright(*read);
}

std::optional<fs::path> ModelSource::findTexture(const std::string& written) const {
  for (const fs::path& namer : prepared_.namers) {
    if (auto found = findCompanion(namer, written)) return found;
  }
  return std::nullopt;
}

bool ModelSource::isOneSided(const aiMaterial& material) const {
  int twoSided = 0;
  material.Get(AI_MATKEY_TWOSIDED, twoSided);
  return twoSided == 0 && isGltf() && prepared_.mappings.contains(material.GetName().C_Str());
}

UvMapping ModelSource::uvMapping(unsigned material) const {
  const auto found = prepared_.mappings.find(scene().mMaterials[material]->GetName().C_Str());
  return found == prepared_.mappings.end() ? UvMapping{} : found->second;
}

}  // namespace vsm
