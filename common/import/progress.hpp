// What a load tells the thread that waits for it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

namespace vsm {

/// A reason for refusing a model that names its own remedy.
struct ModelError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

constexpr const char* kEndsEarly = "it ends too early; copy or download it again";
constexpr const char* kNoTriangles =
    "it holds no triangles; export its surfaces, since points and lines cast no shadow";

/// Whatever a file has put into a message, it stays one line of plain text.
inline std::string oneLine(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

class LoadProgress {
 public:
  /// `share` runs from 0 to 1. Throws if the load has been cancelled, which is what ends it.
  void reach(double share) {
    if (cancelled_) throw std::runtime_error("it was cancelled");
    share_ = std::max(share_.load(), static_cast<float>(share));
  }
  float share() const { return share_; }
  void cancel() { cancelled_ = true; }

  /// For whatever is left out of a model that loads all the same. It is printed too.
  void warn(const std::string& text) {
    const std::lock_guard lock(mutex_);
    fmt::print(stderr, "warning: {}\n", warnings_.emplace_back(oneLine(text)));
  }
  /// Call it once the load has ended.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  std::atomic<float> share_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::mutex mutex_;
  std::vector<std::string> warnings_;
};

}  // namespace vsm
