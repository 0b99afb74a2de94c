#include "common/app/viewer/views.hpp"

#include "common/app/viewer/side.hpp"
#include "shaders/common/palette.h"

namespace vsm {
namespace {

/// 256 words for each page of the largest pool.
constexpr std::size_t kGatheredBytes = std::size_t{8} << 20;

void paintPixels(gl::Texture& picture, const std::function<glm::vec3(std::size_t)>& colourOf) {
  std::vector<glm::u8vec4> pixels(static_cast<std::size_t>(picture.size().x) * picture.size().y);
  for (std::size_t i = 0; i < pixels.size(); ++i)
    pixels[i] = glm::vec4(colourOf(i), 1) * 255.0f + 0.5f;
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // an earlier view's writes -> this overwrite
  picture.write(GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
}

}  // namespace

std::vector<DebugView> allViews(const Chapter& chapter) {
  std::vector<DebugView> views{
      {"shaded", "The lit picture."},
      {"visibility",
       "The share of the sun that each pixel sees, as linear grey.",
       {{"VIEW", "common/view_visibility.glsl"}}},
      {"reference", "The same, ray-traced with 128 rays."},
      {"error",
       "Where visibility differs from the reference.",
       {},
       {{gpu::kOrange, "too bright"}, {gpu::kSkyBlue, "too dark"}, {glm::vec3(0), "not scored"}}},
      {"difference",
       "Where visibility differs from what it is compared with.",
       {{"VIEW", "common/view_difference.glsl"}},
       {{gpu::kOrange, "brighter"}, {gpu::kSkyBlue, "darker"}}}};
  views.insert(views.end(), chapter.views.begin(), chapter.views.end());
  return views;
}

bool needsReference(const std::string& view) { return view == "reference" || view == "error"; }

int splitColumn(float split, const gl::Texture& texture) {
  return static_cast<int>(split * static_cast<float>(texture.size().x));
}

void copyPicture(const gl::Texture& from, gl::Texture& to) {
  if (to.size() != from.size()) to = gl::Texture("copy of the picture", from.options());
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // painting -> this copy
  glCopyImageSubData(from.id(), GL_TEXTURE_2D, 0, 0, 0, 0, to.id(), GL_TEXTURE_2D, 0, 0, 0, 0,
                     from.size().x, from.size().y, 1);
}

gl::Pass ViewPainter::start(const Subject& subject, const std::string& file,
                            const gl::Hooks& hooks) {
  glMemoryBarrier(GL_ALL_BARRIER_BITS);  // anything that the technique wrote -> looking at it
  const gl::Hooks allHooks = gl::overrideHooks(subject.chapterHooks, hooks);
  gl::Pass pass = programs_.try_emplace({file, allHooks}, file, allHooks).first->second.use();
  return pass.with(subject.frame, subject.technique)
      .bind("Gathered", gathered_)
      .bind("visibility", subject.visibility)
      .bind("otherVisibility", subject.otherVisibility)
      .set("shownLight", subject.shownLight)
      .set("inspectedPixel", subject.inspectedPixel);
}

void ViewPainter::clearGathered(std::size_t bytes) {
  glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // the last gathering -> its clearing
  gathered_.reserve(bytes);
  gathered_.fill(0, bytes);
}

void ViewPainter::paint(const Subject& subject, const DebugView& view, const gl::Texture& picture,
                        bool insetsOnly) {
  if (view.hooks.empty()) return;
  const auto timer = subject.frame.time("view");
  subject.technique.prepareView(subject.frame);
  if (!view.gatherShader.empty()) {
    clearGathered(kGatheredBytes);
    start(subject, view.gatherShader, view.hooks).dispatchGroups(64);
  }
  start(subject, "common/debug_view.comp", view.hooks)
      .set("insetsOnly", insetsOnly)
      .bind("picture", picture)
      .dispatchOver(picture.size());
  glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT);  // the picture -> the window
}

void ViewPainter::paintTiles(const Subject& subject, const std::vector<DebugView>& views,
                             const gl::Texture& picture) {
  const gl::Object from = gl::createFramebuffer("one tile");
  const gl::Object to = gl::createFramebuffer("all tiles");
  copyPicture(picture, base_);
  for (int i = 0; i < 4; ++i) {
    copyPicture(base_, tile_);
    paint(subject, views.at(i), tile_);
    glNamedFramebufferTexture(from.id(), GL_COLOR_ATTACHMENT0, tile_.id(), 0);
    glNamedFramebufferTexture(to.id(), GL_COLOR_ATTACHMENT0, picture.id(), 0);
    const glm::ivec2 quarter(i % 2, 1 - i / 2);
    const glm::ivec2 low = quarter * picture.size() / 2;
    const glm::ivec2 high = (quarter + 1) * picture.size() / 2;
    glBlitNamedFramebuffer(from.id(), to.id(), 0, 0, tile_.size().x, tile_.size().y, low.x, low.y,
                           high.x, high.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  }
}

void ViewPainter::project(const Subject& subject, const Probes& probes) {
  start(subject, probes.projection, probes.hooks).dispatchOver(subject.frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
  glUseProgram(0);
}

gpu::Inspection ViewPainter::inspect(const Subject& subject, const Probes& probes) {
  clearGathered(sizeof(gpu::Inspection));
  start(subject, "common/inspect.comp", probes.hooks).dispatchGroups(1);
  return gathered_.read<gpu::Inspection>(1).front();
}

const gl::Texture& ViewPainter::splice(const Frame& frame, const gl::Texture& left,
                                       const gl::Texture& right, float split) {
  fitVisibility(spliced_, frame.size);
  const auto copy = [&](const gl::Texture& from, int x, int width) {
    if (width == 0) return;
    glCopyImageSubData(from.id(), GL_TEXTURE_2D, 0, x, 0, 0, spliced_.id(), GL_TEXTURE_2D, 0, x, 0,
                       0, width, frame.size.y, 1);
  };
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // both projections -> these copies
  const int column = splitColumn(split, spliced_);
  copy(left, 0, column);
  copy(right, column, frame.size.x - column);
  return spliced_;
}

void ViewPainter::drawDivider(float split, const gl::Texture& picture) {
  const int column = std::min(splitColumn(split, picture), picture.size().x - 1);
  const glm::u8vec4 white(255);
  glMemoryBarrier(GL_TEXTURE_UPDATE_BARRIER_BIT);  // the painted picture -> this line over it
  glClearTexSubImage(picture.id(), 0, column, 0, 0, 1, picture.size().y, 1, GL_RGBA,
                     GL_UNSIGNED_BYTE, &white);
}

void paintGrey(std::span<const float> visibility, gl::Texture& picture) {
  paintPixels(picture, [&](std::size_t i) { return glm::vec3(visibility[i]); });
}

void paintError(std::span<const float> visibility, const ReferenceImage& reference,
                gl::Texture& picture) {
  paintPixels(picture, [&](std::size_t i) {
    if (reference.scored[i] == 0) return glm::vec3(0);
    const float difference = visibility[i] - reference.visibility[i];
    return glm::mix(glm::vec3(0.1f + 0.15f * reference.visibility[i]),
                    difference > 0 ? gpu::kOrange : gpu::kSkyBlue,
                    glm::min(2 * glm::abs(difference), 1.0f));
  });
}

}  // namespace vsm
