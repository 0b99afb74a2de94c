#include "common/app/cli/frame_dump.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "common/app/cli/bound_resources.hpp"
#include "common/app/platform/files.hpp"
#include "common/gl/context.hpp"
#include "common/gl/pass.hpp"

namespace vsm {
namespace {

class FrameDump : public gl::PassWatcher {
 public:
  explicit FrameDump(std::filesystem::path folder) : folder_(std::move(folder)) {
    gl::Pass::watcher = this;
  }
  FrameDump(const FrameDump&) = delete;
  FrameDump& operator=(const FrameDump&) = delete;
  ~FrameDump() override { gl::Pass::watcher = nullptr; }

  void before(const gl::Interface& program, glm::ivec2 groups) override {
    after();
    if (program.programName.starts_with("common/")) return;
    auto& pass = manifest_["passes"].emplace_back();
    pass["shader"] = program.programName;
    for (const auto& [file, text] : program.sources) pass["sources"][file] = saveSource(file, text);
    if (program.programName.ends_with(".comp")) {
      pass["group_size"] = {program.groupSize.x, program.groupSize.y, program.groupSize.z};
      if (groups.x != 0) pass["groups"] = {groups.x, groups.y, 1};
    } else {
      bound_["Vertices"] = wholeBuffer(gl::stateOf(GL_VERTEX_BINDING_BUFFER, 0));
      bound_["Indices"] = wholeBuffer(gl::stateOf(GL_ELEMENT_ARRAY_BUFFER_BINDING));
    }
    pass["uniforms"] = pass["inputs"] = pass["outputs"] = nlohmann::ordered_json::object();
    for (const gl::Interface::Input& input : program.inputs) {
      if (input.kind == gl::Interface::Kind::Value) {
        pass["uniforms"][input.name] = valueOf(input);
      } else {
        bound_[input.name] = boundTo(input);
      }
    }
    for (const auto& [name, resource] : bound_) pass["inputs"][name] = save(name, resource);
  }

  // A pass's destructor calls it, and so a failure has to wait.
  void after() override try {
    for (const auto& [name, resource] : std::exchange(bound_, {})) {
      auto& pass = manifest_["passes"].back();
      const std::string file = save(name, resource);
      if (pass["inputs"][name] != file) pass["outputs"][name] = file;
    }
  } catch (...) {
    failure_ = std::current_exception();
  }

  void finish() {
    if (failure_) std::rethrow_exception(failure_);
    writeFile(folder_ / "frame.json", manifest_.dump(1));
  }

 private:
  /// Returns the name of the file. Contents that have been saved before keep theirs.
  std::string save(const std::string& name, const BoundResource& resource) {
    const ResourceCopy copy = copyOf(resource);
    std::string& file = files_[{name, std::hash<std::string>()(copy.bytes)}];
    if (!file.empty()) return file;

    file = fmt::format("{:03}_{}.bin", files_.size(), name);
    writeFile(folder_ / file, copy.bytes);
    manifest_["files"][file]["format"] = copy.format;
    if (resource.texture != 0)
      manifest_["files"][file]["size"] = {copy.size.x, copy.size.y, copy.size.z};
    return file;
  }

  /// Returns the name of the file. A shader that is built with several hook tables gets one for
  /// each.
  std::string saveSource(const std::string& shader, const std::string& text) {
    std::string& file = sourceFiles_[text];
    if (!file.empty()) return file;

    file = fmt::format("source_{:02}_{}", sourceFiles_.size(),
                       std::filesystem::path(shader).filename().string());
    writeFile(folder_ / file, text);
    return file;
  }

  std::filesystem::path folder_;
  nlohmann::ordered_json manifest_{{"version", 2},
                                   {"passes", nlohmann::ordered_json::array()},
                                   {"files", nlohmann::ordered_json::object()}};
  std::map<std::string, BoundResource> bound_;  ///< By the pass that is under way.
  std::map<std::pair<std::string, std::size_t>, std::string> files_;
  std::map<std::string, std::string> sourceFiles_;  ///< By their text.
  std::exception_ptr failure_;
};

}  // namespace

void requireFreshFolder(const std::filesystem::path& folder) {
  if (std::filesystem::exists(folder) &&
      !(std::filesystem::is_directory(folder) && std::filesystem::is_empty(folder))) {
    throw std::runtime_error(
        fmt::format("{} is in use; give a new or empty folder for the dump", folder.string()));
  }
}

void dumpFrame(const std::filesystem::path& folder, const std::function<void()>& drawFrame) {
  std::filesystem::create_directories(folder);
  FrameDump dump(folder);
  drawFrame();
  dump.finish();
}

}  // namespace vsm
