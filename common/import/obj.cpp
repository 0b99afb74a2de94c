#include "common/import/obj.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>

#include "common/import/companions.hpp"
#include "common/import/limits.hpp"

namespace vsm {
namespace {

using Words = std::vector<std::string_view>;

/// From one word to the last, with the spaces that were between them.
std::string restOf(const Words& words, std::size_t first) {
  if (first >= words.size()) return "";
  return {words[first].data(), words.back().data() + words.back().size()};
}

/// Calls `visit` with the words of each line that has any. A backslash continues a line of numbers.
void forEachLine(std::string_view text, const std::function<void(Words&)>& visit) {
  constexpr std::string_view kGaps = " \t\r\n";
  Words words;
  for (std::size_t at = 0; at < text.size() || !words.empty();) {
    const std::size_t start = std::min(text.find_first_not_of(kGaps, at), text.size());
    const bool newLine = text.substr(at, start - at).find_first_of("\r\n") != std::string::npos;
    const bool continued = words.size() > 1 && words.back() == "\\" && words[0][0] != '#';
    if (continued) words.pop_back();
    if (start == text.size() || (newLine && !continued)) {
      if (!words.empty() && words[0][0] != '#') visit(words);
      words.clear();
    }
    at = std::min(text.find_first_of(kGaps, start), text.size());
    if (start != at) words.push_back(text.substr(start, at - start));
  }
}

/// Names may hold a #, as in "Material #25", but numbers may not.
void dropComment(Words& words) {
  words.erase(std::ranges::find_if(words, [](auto word) { return word[0] == '#'; }), words.end());
}

void appendNumbers(std::string& text, const Words& words) {
  text += words[0];
  for (std::string_view number : std::span(words).subspan(1)) {
    text += ' ';
    if (number.find('#') != std::string::npos) number = "nan";  // as in 1.#QNAN
    if (number.starts_with("-.")) {
      text += '-';
      number.remove_prefix(1);
    }
    if (number.starts_with('.')) text += '0';
    text += number;
  }
  text += '\n';
}

/// A vertex or a face. Returns the number of its triangles.
double appendGeometry(std::string& text, Words& words) {
  dropComment(words);
  if (words[0] == "v" && words.size() == 8) words.pop_back();  // a colour's alpha
  const bool isFace = words[0] == "f";
  if (isFace && words.size() < 4) return 0;
  appendNumbers(text, words);
  return isFace ? static_cast<double>(words.size()) - 3 : 0;
}

/// Takes an option such as `-s 4 4` out of a map's words. It has one to three numbers.
glm::vec2 takeOption(Words& words, std::string_view option, float fallback) {
  std::array values{fallback, fallback, fallback};
  const auto first = std::ranges::find(words, option);
  if (first == words.end()) return glm::vec2(fallback);
  auto last = first + 1;
  for (float& value : values) {
    if (words.end() - last < 2 || last->find_first_not_of("0123456789.+-e") != std::string::npos)
      break;
    value = std::strtof(std::string(*last++).c_str(), nullptr);
  }
  words.erase(first, last);
  return {values[0], values[1]};
}

void appendLibrary(std::string_view text, PlainObj& plain) {
  std::string material;
  forEachLine(text, [&](Words& words) {
    if (words[0] == "newmtl") plain.mappings.try_emplace(material = restOf(words, 1));
    if (!lowerCase(std::string(words[0])).starts_with("map_")) {
      plain.mtl += fmt::format("{} {}\n", words[0], restOf(words, 1));
      return;
    }
    const glm::vec2 scale = takeOption(words, "-s", 1);
    const glm::vec2 offset = takeOption(words, "-o", 0);
    if (lowerCase(std::string(words[0])) == "map_kd")
      plain.mappings[material].transform = {scale.x, 0,        0,
                                            scale.y, offset.x, 1 - scale.y - offset.y};
    plain.mtl +=
        fmt::format("map_{} {}\n", words[0].substr(4), fmt::join(std::span(words).subspan(1), " "));
  });
}

/// Several on one line, unless they are one name with spaces in it. Exporters often rename a model
/// and its library together, and leave the old name in the file.
std::vector<std::string> librariesIn(const Words& words, const std::filesystem::path& file) {
  const std::string whole = restOf(words, 1);
  if (findCompanion(file, whole)) return {whole};
  if (words.size() > 2 && findCompanion(file, std::string(words[1])))
    return {words.begin() + 1, words.end()};
  const std::string own = toUtf8(file.stem()) + ".mtl";
  return {findCompanion(file, own) ? own : whole};
}

}  // namespace

PlainObj::PlainObj(std::string_view contents, const std::filesystem::path& file,
                   LoadProgress& progress)
    : obj(fmt::format("mtllib {}\n", kJoinedLibrary)), mtl("# all libraries\n") {
  std::set<std::string> named;
  std::set<std::string> used;
  double triangles = 0;
  forEachLine(contents, [&](Words& words) {
    const std::string_view keyword = words[0];
    if (keyword == "mtllib") {
      for (const std::string& name : librariesIn(words, file)) named.insert(name);
    } else if (keyword == "usemtl" || keyword == "o" || keyword == "g") {
      if (keyword == "usemtl") used.insert(restOf(words, 1));
      obj += fmt::format("{} {}\n", keyword, restOf(words, 1));
    } else if (keyword == "v" || keyword == "vt" || keyword == "vn" || keyword == "f") {
      triangles += appendGeometry(obj, words);
    }
  });
  if (triangles == 0) throw ModelError(kNoTriangles);
  ModelLimits().triangles.check(triangles);

  for (const std::string& name : named) {
    const auto library = findCompanion(file, name);
    if (!library || std::filesystem::is_empty(*library)) {
      progress.warn(name + " is missing or empty, so its materials are grey");
      used.clear();
      continue;
    }
    libraries.push_back(*library);
    appendLibrary(asUtf8(readBytes(*library), *library), *this);
  }
  std::erase_if(used,
                [&](const std::string& name) { return named.empty() || mappings.contains(name); });
  if (!used.empty())
    progress.warn(
        fmt::format("no library has these materials, so they are grey: {}", fmt::join(used, ", ")));
}

}  // namespace vsm
