#include "common/app/platform/files.hpp"

#include <fmt/format.h>

#include <fstream>

namespace vsm {
namespace {

namespace fs = std::filesystem;

/// A device, a pipe or a link must be written through. Anything else is written beside and renamed.
fs::path draftOf(const fs::path& file) {
  const bool special = fs::is_other(file) || fs::is_symlink(file);
  return special ? file : fs::path(file) += ".part";
}

[[noreturn]] void refuse(const fs::path& file) {
  throw std::runtime_error(fmt::format(
      "cannot write {}; choose a file in a folder that exists, has room and is yours to write",
      file.string()));
}

}  // namespace

void requireWritable(const fs::path& file) {
  if (fs::is_directory(file)) refuse(file);
  const fs::path draft = draftOf(file);
  if (draft == file) return;
  if (!std::ofstream(draft)) refuse(file);
  fs::remove(draft);
}

void writeFile(const fs::path& file, const std::string& contents) {
  const fs::path draft = draftOf(file);
  std::ofstream stream(draft, std::ios::binary);
  stream << contents;
  stream.close();
  if (!stream) {
    std::error_code ignored;
    if (draft != file) fs::remove(draft, ignored);
    refuse(file);
  }
  if (draft != file) fs::rename(draft, file);
}

}  // namespace vsm
