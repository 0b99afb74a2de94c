// Opening a model on another thread, so that the window stays alive and the old scene on show.
#pragma once

#include <future>

#include "common/app/cli/request.hpp"
#include "common/app/viewer/viewer.hpp"
#include "common/import/progress.hpp"

namespace vsm {

struct OpenScene {
  std::string name;  ///< As for --scene.
  Scene scene;
  std::optional<Viewer> viewer;
  Shot shot;
};

class ModelLoader {
 public:
  /// `request` must outlive the loader and what it loads.
  explicit ModelLoader(const Request& request) : request_(request) {}
  ~ModelLoader();

  void start(const std::string& file);
  /// Starts on the first model among `files`, or leaves a message that says why not.
  void drop(const std::vector<std::string>& files);
  bool busy() const { return job_.valid(); }

  /// Null while it is still busy after `patience`, or idle. Otherwise the scene, framed for `size`.
  /// Throws what the load threw.
  std::unique_ptr<OpenScene> take(glm::ivec2 size, std::chrono::milliseconds patience = {});

  /// Puts a dropped model in the place of `open`, once it has loaded and drawn its first frame.
  /// If either fails, `open` stays and a message says why. Returns true if it was replaced.
  bool replaceIfReady(std::unique_ptr<OpenScene>& open);

  /// The last load's error, or its warnings.
  const std::vector<std::string>& messages() const { return messages_; }
  /// Shows the progress bar or the messages. Call it between Window::beginFrame() and endFrame().
  void draw();

 private:
  void fail(const std::string& reason);

  const Request& request_;
  std::vector<std::string> messages_;
  std::unique_ptr<OpenScene> next_;
  std::optional<LoadProgress> progress_;
  std::future<void> job_;  ///< Last, so that its destructor waits while the rest still exists.
};

}  // namespace vsm
