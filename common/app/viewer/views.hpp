// The ways to show a frame, and the painting of all but the shaded one.
#pragma once

#include "common/app/chapter.hpp"
#include "common/gl/program.hpp"
#include "common/reference/reference.hpp"
#include "shaders/common/inspection.h"

namespace vsm {

/// `shaded`, `visibility`, `reference`, `error` and `difference`, followed by the chapter's own.
std::vector<DebugView> allViews(const Chapter& chapter);

bool needsReference(const std::string& view);

/// Runs the shaders that look into a technique. Each program is built when it is first needed.
class ViewPainter {
 public:
  struct Subject {
    const Frame& frame;
    Technique& technique;
    const gl::Hooks& chapterHooks;
    const gl::Texture& visibility;
    const gl::Texture& otherVisibility;  ///< What it is compared with.
    glm::ivec2 inspectedPixel{-1};
    int shownLight = -1;
  };

  /// Runs a view's shader over `picture`.
  void paint(const Subject& subject, const DebugView& view, const gl::Texture& picture,
             bool insetsOnly = false);

  /// Paints each of four views over a copy of `picture`, and shrinks them into its quarters.
  void paintTiles(const Subject& subject, const std::vector<DebugView>& views,
                  const gl::Texture& picture);

  /// Fills the subject's visibility from what its technique holds, without updating that.
  void project(const Subject& subject, const Probes& probes);

  /// Waits for the GPU.
  gpu::Inspection inspect(const Subject& subject, const Probes& probes);

  /// Visibility from `left` up to the share `split` of the width, and from `right` after it.
  const gl::Texture& splice(const Frame& frame, const gl::Texture& left, const gl::Texture& right,
                            float split);
  static void drawDivider(float split, const gl::Texture& picture);

 private:
  gl::Pass start(const Subject& subject, const std::string& file, const gl::Hooks& hooks);
  void clearGathered(std::size_t bytes);

  std::map<std::pair<std::string, gl::Hooks>, gl::Program> programs_;
  gl::Texture spliced_, base_, tile_;
  gl::Buffer gathered_{"gathered for a view"};
};

/// The first column of the right side, when the share `split` of the width is the left one.
int splitColumn(float split, const gl::Texture& texture);

/// Gives `to` the size and texels of `from`.
void copyPicture(const gl::Texture& from, gl::Texture& to);

void paintGrey(std::span<const float> visibility, gl::Texture& picture);

/// Orange where `visibility` is brighter than the reference, and blue where it is darker.
void paintError(std::span<const float> visibility, const ReferenceImage& reference,
                gl::Texture& picture);

}  // namespace vsm
