#include "common/gl/shader_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <regex>
#include <sstream>
#include <stdexcept>

namespace vsm::gl {
namespace {

namespace fs = std::filesystem;

fs::path shaderFolder;
std::map<fs::path, fs::file_time_type> writeTimes;
unsigned generation = 0;

std::string readShader(const std::string& file, const std::string& includedAt) {
  if (shaderFolder.empty()) {
    const auto found = embeddedShaders().find(file);
    if (found != embeddedShaders().end()) return std::string(found->second);
  } else if (const std::ifstream stream{shaderFolder / file}) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
  }
  throw std::runtime_error(fmt::format("{}there is no shader file {}", includedAt, file));
}

std::map<fs::path, fs::file_time_type> readWriteTimes() {
  // Editors create and delete files as they save, so one that cannot be read is no error.
  std::error_code ignored;
  std::map<fs::path, fs::file_time_type> times;
  for (const auto& entry : fs::recursive_directory_iterator(shaderFolder, ignored)) {
    times[entry.path()] = entry.last_write_time(ignored);
  }
  return times;
}

/// std::regex recurses for each character that it matches, so it is shown only so many.
std::string headOf(const std::string& line) { return line.substr(0, 500); }

/// Counts the occurrences of `prefix` that are not the end of a longer identifier or a member's
/// name.
int countUses(const std::string& prefix, const std::string& code) {
  int count = 0;
  for (auto at = code.find(prefix, 1); at != std::string::npos; at = code.find(prefix, at + 1)) {
    const auto previous = static_cast<unsigned char>(code[at - 1]);
    if (std::isalnum(previous) == 0 && previous != '_' && previous != '.') ++count;
  }
  return count;
}

/// Is `line` the declaration of a storage block whose array `code` never uses?
bool declaresUnusedBlock(const std::string& line, const std::string& code) {
  static const std::regex kBlock(R"(^layout\(std430\).* buffer \w+ \{ \w+ (\w+)\[\]; \};)");
  std::smatch match;
  if (!line.starts_with("layout(std430)")) return false;
  const std::string head = headOf(line);
  if (!std::regex_search(head, match, kBlock)) return false;
  const std::string array = match[1];
  return countUses(array + '[', code) == 1 && countUses(array + ".length()", code) == 0;
}

}  // namespace

Hooks overrideHooks(const Hooks& table, Hooks overrides) {
  overrides.insert(table.begin(), table.end());
  return overrides;
}

ShaderSource::ShaderSource(const ShaderFile& root, const Hooks& hooks, bool glsl460) {
  const std::string& file = root.name;
  if (!glsl460 && file.ends_with(".vert")) {
    lines_ = {{"#extension GL_ARB_shader_draw_parameters : require", file},
              {"#define gl_DrawID gl_DrawIDARB", file},
              {"#define gl_BaseInstance gl_BaseInstanceARB", file}};
  }
  expand(root, hooks, "");

  // GLSL wants its extensions named before any code, wherever they were asked for.
  std::stable_partition(lines_.begin(), lines_.end(),
                        [](const Line& line) { return line.text.starts_with("#extension"); });
  lines_.insert(lines_.begin(), {glsl460 ? "#version 460 core" : "#version 450 core", file});

  // A shader may have 16 storage blocks, and Mesa counts those that it declares, used or not.
  std::string code;
  for (const Line& line : lines_) code += line.text.substr(0, line.text.find("//")) + '\n';
  for (const Line& line : lines_)
    text_ += (declaresUnusedBlock(line.text, code) ? "" : line.text) + '\n';
}

void ShaderSource::expand(const ShaderFile& file, const Hooks& hooks,
                          const std::string& includedAt) {
  if (std::ranges::find(included_, file.name) != included_.end()) return;
  included_.push_back(file.name);

  std::istringstream stream(file.text.empty() ? readShader(file.name, includedAt) : file.text);
  for (Line line{.file = file.name, .number = 1}; std::getline(stream, line.text); ++line.number) {
    std::string& text = line.text;
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);  // a byte-order mark is not GLSL
    if (!text.starts_with("#pragma once") && !expandInclude(line, hooks)) lines_.push_back(line);
  }
}

bool ShaderSource::expandInclude(const Line& line, const Hooks& hooks) {
  static const std::regex kInclude(R"re(^\s*#\s*include\s*(?:"([^"]+)"|(\w+)|<))re");
  std::smatch match;
  if (line.text.find('#') == std::string::npos) return false;
  const std::string head = headOf(line.text);
  if (!std::regex_search(head, match, kInclude)) return false;

  const std::string here = fmt::format("shaders/{}:{}: ", line.file, line.number);
  if (match[1].matched) expand(match[1].str(), hooks, here);
  if (match[2].matched) {
    const auto hook = hooks.find(match[2]);
    if (hook == hooks.end()) {
      throw std::runtime_error(here + "no file was supplied for the hook " + match[2].str());
    }
    expand(hook->second, hooks, here);
  }
  return true;
}

std::string ShaderSource::locate(const std::string& log) const {
  // Mesa writes "0:12(5)", NVIDIA "0(12)", AMD and Intel "ERROR: 0:12".
  static const std::regex kLocation(R"(^(?:ERROR: |WARNING: )?0[:(](\d{1,9})\)?(?:\(\d+\))? ?)");
  std::istringstream stream(log);
  std::string located;
  for (std::string message; std::getline(stream, message);) {
    std::smatch match;
    if (std::regex_search(message, match, kLocation)) {
      const Line& line =
          lines_[std::clamp<std::size_t>(std::stoul(match[1]), 1, lines_.size()) - 1];
      message = fmt::format("shaders/{}:{}{}", line.file, line.number, match.suffix().str());
    }
    if (!message.empty()) located += (located.empty() ? "" : "\n") + message;
  }
  return located;
}

void readShadersFrom(const fs::path& folder) {
  shaderFolder = folder;
  writeTimes = readWriteTimes();
}

void pollShaderFolder() {
  auto times = readWriteTimes();
  if (times != writeTimes) ++generation;
  writeTimes = std::move(times);
}

unsigned shaderGeneration() { return generation; }

}  // namespace vsm::gl
