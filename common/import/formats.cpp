#include "common/import/formats.hpp"

#include "common/import/companions.hpp"
#include "common/import/gltf.hpp"
#include "common/import/gltf_accessors.hpp"
#include "common/import/limits.hpp"
#include "common/import/obj.hpp"
#include "common/import/ply.hpp"

namespace vsm {
namespace {

/// A binary one has 80 bytes of anything, a count, and 50 bytes for each triangle. assimp wants
/// that count right and nothing after them, and text in lower case.
std::string plainStl(std::string contents) {
  if (contents.find('\0') == std::string::npos) {
    contents = lowerCase(std::move(contents));
    const std::size_t end = contents.rfind("solid");
    const bool ended = end != std::string::npos && end > contents.rfind("facet") &&
                       contents.rfind("end", end) + 4 >= end;
    if (!ended) throw ModelError(kEndsEarly);
    return contents;
  }
  if (contents.size() < 84) throw ModelError(kEndsEarly);
  std::uint32_t count = 0;
  contents.copy(reinterpret_cast<char*>(&count), sizeof count, 80);
  const std::size_t held = (contents.size() - 84) / 50;
  if (held < count) throw ModelError(kEndsEarly);
  if (count == 0) count = static_cast<std::uint32_t>(held);
  ModelLimits().triangles.check(count);
  contents.replace(80, sizeof count, reinterpret_cast<const char*>(&count), sizeof count);
  contents.resize(84 + std::size_t{50} * count);
  return contents;
}

/// assimp stops the program at an image that names no file.
std::string plainCollada(std::string contents) {
  for (const std::string empty : {"<init_from/>", "<init_from />", "<init_from></init_from>"}) {
    for (std::size_t at = 0; (at = contents.find(empty, at)) != std::string::npos;)
      contents.replace(at, empty.size(), "<init_from>unnamed</init_from>");
  }
  return contents;
}

}  // namespace

PreparedModel::PreparedModel(const std::filesystem::path& file, LoadProgress& progress)
    : name(toUtf8(file.filename())), namers{file} {
  const std::string ending = lowerCase(toUtf8(file.extension()));
  if (ending == ".zip") throw ModelError("it is an archive; unpack it, and open the model in it");
  std::string contents = readBytes(file);
  if (contents.empty()) throw ModelError("it is empty; copy or download it again");
  if (contents.starts_with("version https://git-lfs"))
    throw ModelError("it is only a Git LFS pointer; fetch the file itself with git lfs pull");

  isGltf = ending == ".gltf" || ending == ".glb" || contents.starts_with("glTF");
  if (isGltf || ending == ".obj" || ending == ".ply" || ending == ".stl" || ending == ".dae")
    contents = asUtf8(std::move(contents), file);
  if (isGltf) {
    name += contents.starts_with("glTF") ? ".glb" : ".gltf";
    GltfExtras extras = prepareGltf(contents, file, progress);
    mappings = std::move(extras.mappings);
    files[kAddedBuffer] = std::move(extras.addedBuffer);
  } else if (ending == ".obj") {
    PlainObj plain(contents, file, progress);
    contents = std::move(plain.obj);
    files[kJoinedLibrary] = std::move(plain.mtl);
    mappings = std::move(plain.mappings);
    namers.insert(namers.end(), plain.libraries.begin(), plain.libraries.end());
  }
  if (ending == ".ply") contents = plainPly(contents);
  if (ending == ".stl") contents = plainStl(std::move(contents));
  if (ending == ".dae") contents = plainCollada(std::move(contents));
  files[name] = std::move(contents);
}

}  // namespace vsm
