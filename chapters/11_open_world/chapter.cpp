#include "11_open_world/chapter.hpp"

#include "10_smrt/chapter.hpp"
#include "11_open_world/open_world_shadows.hpp"
#include "common/app/technique_features.hpp"
#include "shaders/common/palette.h"

namespace vsm {

std::vector<DebugView> openWorldViews() {
  return {{"rules",
           "Which casters each pixel's clipmap level animates and draws, and whether it is "
           "prefiltered.",
           {{"VIEW", "11_open_world/view_rules.glsl"}},
           {{gpu::kYellow, "grass and trees are animated"},
            {gpu::kGreen, "trees are animated"},
            {gpu::kSkyBlue, "dynamic casters are drawn"},
            {gpu::kBlue, "no animation or distance-limited casters"},
            {gpu::kPurple, "prefiltered"}}},
          {"waiting",
           "Deferred invalidation: the pages that hold an outdated level of detail until "
           "budget.pages allows their redraw.",
           {{"VIEW", "11_open_world/view_waiting.glsl"}},
           {{gpu::kOrange, "invalidation deferred"},
            {gpu::kRed, "static casters redrawn in this frame"}}}};
}

namespace {

class OpenWorldTechnique : public Technique, public OpenWorldFeature {
 public:
  using Settings = OpenWorldShadows::Settings;

  OpenWorldTechnique(std::shared_ptr<const Settings> settings, const Frame& /*frame*/)
      : settings_(std::move(settings)) {}

  void setEnvironment(const Environment& environment) override { environment_ = environment; }
  void render(const Frame& frame, const gl::Texture& visibility) override {
    shadows_.render(frame, environment_, *settings_, visibility);
  }
  const gl::Texture* getTranslucentVisibility() const override {
    return shadows_.clipmaps().getTranslucentVisibility();
  }
  void bindTo(gl::Pass& pass) const override { pass.with(shadows_); }

 private:
  std::shared_ptr<const Settings> settings_;
  Environment environment_;
  OpenWorldShadows shadows_;
};

}  // namespace

Chapter openWorldChapter() {
  return describeChapter<OpenWorldTechnique>(
      {.name = "11_open_world",
       .summary = "Each clipmap level draws only the detail that it can resolve, so that an open "
                  "world fits the frame budget.",
       .hooks = OpenWorldShadows::getHooks(),
       .views = openWorldViews(),
       .scene = "valley",
       .hasOpenWorld = true,
       .previous = smrtChapter,
       .inheritsViews = true});
}

}  // namespace vsm
