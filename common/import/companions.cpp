#include "common/import/companions.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <vector>

#include "common/import/limits.hpp"
#include "common/import/progress.hpp"

namespace vsm {
namespace {

namespace fs = std::filesystem;

std::string withoutPercents(const std::string& uri) {
  std::string text;
  for (std::size_t i = 0; i < uri.size(); ++i) {
    unsigned char byte = 0;
    const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                         std::from_chars(&uri[i + 1], &uri[i + 3], byte, 16).ptr == &uri[i + 3];
    text += escaped ? static_cast<char>(byte) : uri[i];
    if (escaped) i += 2;
  }
  return text;
}

/// `folder / relative`, in whichever letter case each of its parts exists.
std::optional<fs::path> inAnyCase(fs::path folder, const fs::path& relative) {
  std::error_code ignored;
  for (const fs::path& part : relative) {
    fs::path next = folder / part;
    if (!fs::exists(next, ignored)) {
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (lowerCase(toUtf8(entry.path().filename())) == lowerCase(toUtf8(part))) next = entry;
      }
    }
    folder = next;
  }
  return fs::is_regular_file(folder, ignored) ? std::optional(folder) : std::nullopt;
}

/// From the model's folder, likeliest first. No other folder is searched, because it might hold
/// another model's diffuse.png.
std::vector<fs::path> placesFor(const fs::path& model, const fs::path& written) {
  std::vector<fs::path> places{written};
  const fs::path relative = written.relative_path();
  for (auto from = relative.begin(); from != relative.end(); ++from) {
    fs::path tail;
    for (auto part = from; part != relative.end(); ++part) tail /= *part;
    places.push_back(tail);
    if (tail.has_parent_path()) places.push_back(".." / tail);
  }
  places.push_back((model.stem() += ".fbm") / written.filename());
  for (const fs::path above : {".", ".."}) {
    for (const char* folder :
         {"textures", "texture", "tex", "maps", "images", "materials/textures"})
      places.push_back(above / folder / written.filename());
  }
  return places;
}

}  // namespace

std::string lowerCase(std::string text) {
  for (char& letter : text) letter = std::tolower(letter, std::locale::classic());
  return text;
}

fs::path pathFromUtf8(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::string toUtf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string readBytes(const fs::path& file) {
  const std::uintmax_t size = fs::file_size(file);
  ModelLimits().fileBytes.check(static_cast<double>(size), toUtf8(file.filename()));
  std::string bytes(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::runtime_error(toUtf8(file.filename()) + " cannot be read");
  return bytes;
}

std::string asUtf8(std::string contents, const fs::path& file) {
  if (contents.starts_with("\xFF\xFE") || contents.starts_with("\xFE\xFF"))
    throw ModelError(toUtf8(file.filename()) + " is in UTF-16; save it as UTF-8");
  if (contents.starts_with("\xEF\xBB\xBF")) contents.erase(0, 3);
  return contents;
}

std::optional<fs::path> findCompanion(const fs::path& model, const std::string& written) {
  const std::size_t first = written.find_first_not_of("\" \t\r\n");
  if (first == std::string::npos) return std::nullopt;
  const std::string trimmed =
      written.substr(first, written.find_last_not_of("\" \t\r\n") + 1 - first);

  for (std::string name : {trimmed, withoutPercents(trimmed)}) {
    std::ranges::replace(name, '\\', '/');
    for (const fs::path& place : placesFor(model, pathFromUtf8(name))) {
      if (auto found = inAnyCase(fs::absolute(model).parent_path(), place)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace vsm
