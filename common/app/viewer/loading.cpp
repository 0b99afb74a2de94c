#include "common/app/viewer/loading.hpp"

#include <imgui.h>

#include "common/app/cli/comparison.hpp"
#include "common/gl/context.hpp"
#include "common/import/companions.hpp"
#include "common/import/import.hpp"

namespace vsm {

ModelLoader::~ModelLoader() {
  if (progress_) progress_->cancel();
}

// OpenGL objects are made here, and the driver compiles shaders while the other thread reads.
void ModelLoader::start(const std::string& file) {
  messages_.clear();
  next_ = std::make_unique<OpenScene>();
  next_->name = file;
  next_->viewer.emplace(next_->scene, request_.chapter, request_.settings);
  progress_.emplace();
  job_ = std::async(std::launch::async, [this] {
    importModel(pathFromUtf8(next_->name), next_->scene, *progress_);
    progress_->reach(0.95);
    next_->viewer->prepareMeshes();
  });
}

void ModelLoader::drop(const std::vector<std::string>& files) {
  if (files.empty()) return;
  const auto model = std::ranges::find_if(
      files, [](const std::string& file) { return isModelFile(pathFromUtf8(file)); });
  try {
    if (busy()) throw std::runtime_error("wait for this model, and then drop the next one again");
    if (model == files.end()) {
      throw std::runtime_error(files.front() +
                               " is no model; drop a glTF, OBJ, FBX, Collada, PLY or STL file");
    }
    start(*model);
  } catch (const std::exception& error) {
    fail(error.what());
  }
}

std::unique_ptr<OpenScene> ModelLoader::take(glm::ivec2 size, std::chrono::milliseconds patience) {
  if (!busy() || job_.wait_for(patience) != std::future_status::ready) return nullptr;
  std::unique_ptr<OpenScene> open = std::move(next_);
  job_.get();
  messages_.insert(messages_.end(), progress_->warnings().begin(), progress_->warnings().end());
  open->scene.frameCamera(request_.options.fovDegrees.value_or(Camera{}.fovDegrees), size);
  open->shot = {open->scene.camera, {open->scene.sunDirection}, size};
  return open;
}

bool ModelLoader::replaceIfReady(std::unique_ptr<OpenScene>& open) {
  try {
    std::unique_ptr<OpenScene> loaded = take(open->shot.size);
    if (!loaded) return false;
    suitModels(request_.chapter);
    if (const Chapter* other = open->viewer->otherChapter()) suitModels(*other);
    loaded->viewer->continueFrom(*open->viewer);
    loaded->viewer->draw(loaded->shot, 0);
    gl::throwIfError();
    open = std::move(loaded);
    return true;
  } catch (const std::exception& error) {
    fail(error.what());
    return false;
  }
}

void ModelLoader::fail(const std::string& reason) {
  fmt::print(stderr, "error: {}\n", reason);
  messages_.push_back(reason);
}

void ModelLoader::draw() {
  if (!busy() && messages_.empty()) return;
  const float em = ImGui::GetFontSize();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(36 * em, screen.x);
  ImGui::SetNextWindowPos({screen.x / 2, screen.y - em}, ImGuiCond_Always, {0.5f, 1});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y / 2});
  ImGui::Begin("loading", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize);
  if (busy()) {
    ImGui::TextWrapped("Loading %s", next_->name.c_str());
    ImGui::ProgressBar(progress_->share());
  } else if (ImGui::SmallButton("close")) {
    messages_.clear();
  }
  for (const std::string& message : messages_) ImGui::TextWrapped("%s", message.c_str());
  ImGui::End();
}

}  // namespace vsm
