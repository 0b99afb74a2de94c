// A scene under one shadow technique, or two side by side: draws frames into a picture, with or
// without a window.
#pragma once

#include "common/app/viewer/inspector.hpp"
#include "common/app/viewer/second_view.hpp"
#include "common/app/viewer/side.hpp"
#include "common/app/viewer/viewer_settings.hpp"
#include "common/app/viewer/views.hpp"

namespace vsm {

class Viewer {
 public:
  /// All three must outlive it, and `settings` must be declared in the chapter.
  Viewer(Scene& scene, const Chapter& chapter, const ViewerSettings& settings);

  /// Takes over the view and the comparison, and keeps as many figures.
  void continueFrom(const Viewer& other);

  /// See MeshPreparationFeature::prepareMeshes().
  void prepareMeshes() {
    if (auto* feature = own_.findFeature<MeshPreparationFeature>())
      feature->prepareMeshes(scene_.world);
  }

  /// Starts to compile the shaders for lighting, if the view is lit.
  void prepareShading();

  /// Draws `shot`, lit as the settings say, and then lets `seconds` pass in the scene.
  void draw(const Shot& shot, double seconds);

  /// Takes in as much of the reference as has been traced, if it is in use. It never waits.
  void refineReference();

  /// Completes the last frame: waits for the GPU, and for the reference if it is in use.
  void finish();

  /// Paints the last frame again, in the present view, without drawing a new one.
  void repaint();

  /// `share` runs from (0, 0) at the bottom left to (1, 1). The technique is told of the click, and
  /// the pixel is inspected from then on.
  void click(glm::dvec2 share);
  /// Nothing ends the inspection.
  void inspect(std::optional<glm::dvec2> share) { inspected_ = share; }
  const std::optional<glm::dvec2>& inspected() const { return inspected_; }
  /// Of the last frame. It waits for the GPU.
  PixelReport inspection();

  /// What the middle of the last frame shows, unless that is the sky.
  std::optional<glm::dvec3> positionAtCentre() const;

  /// Edits take effect in the next frame.
  Lights& lights() { return scene_.world.lights(); }
  std::vector<LightReport> lightReports() const {
    const auto* feature = own_.findFeature<LocalLightFeature>();
    return feature ? feature->readLightReports() : std::vector<LightReport>();
  }

  /// The last frame's shadow passes, if debug.pass was set for it.
  std::vector<std::string> recordedPasses() const;

  const std::vector<DebugView>& views() const { return views_; }
  const DebugView& view() const { return views_[view_]; }
  /// Returns false if there is no view of that name.
  bool selectView(const std::string& name);

  /// The right of the picture then shows another chapter's technique, or the reference.
  void compareWith(Chapter chapter);
  void compareWithReference();
  void stopComparing();
  bool comparing() const { return other_ || comparesReference_; }
  /// Null unless a chapter is being compared.
  const Chapter* otherChapter() const { return other_ ? &otherChapter_ : nullptr; }
  const RunFigures* otherFigures() const { return other_ ? &other_->figures : nullptr; }

  bool usesReference() const;
  float referenceProgress() const { return referenceProgress_; }

  const gl::Texture& picture() const { return picture_; }
  /// The last frame's, as the settings and the clock made it.
  const Shot& shot() const { return conditions_.shot; }
  Image screenshot() const;
  std::vector<float> readVisibility() const { return vsm::readVisibility(own_.visibility); }

  void keepAllFigures() { keepAllFigures_ = true; }
  const RunFigures& figures() const { return own_.figures; }

 private:
  /// All that a frame depends on, besides the world and its own number.
  struct Conditions {
    Shot shot;
    std::vector<double> settings, otherSettings;
    bool jittered = false;
    unsigned shaderGeneration = 0;
    Wind wind;

    bool operator==(const Conditions&) const = default;
  };

  bool usesHistory() const;
  /// Moves the sun, the camera and the scene on.
  void advance(Shot& shot, double seconds);
  void beginFrame(const Shot& shot);
  void drawShadows();
  void drawFrozenShadows();
  void showLight(Side& side, int slot);
  void lightLamps(const gl::Texture& shown, bool split);
  void reportLights();
  const Frame& shadowFrame(const Side& side) const;
  void paint();
  void paintView(const ViewPainter::Subject& subject, const DebugView& view,
                 const gl::Texture& picture);
  ViewPainter::Subject subjectOf(const gl::Texture& shown, const gl::Texture& other);
  glm::ivec2 pixelAt(glm::dvec2 share) const;
  std::optional<glm::dvec3> positionAt(glm::ivec2 pixel) const;
  void takeReference(const ReferenceImage* reference);
  std::vector<Side*> sides();

  Scene& scene_;
  const Chapter& chapter_;
  const ViewerSettings& settings_;
  std::vector<DebugView> views_;
  std::size_t view_ = 0;

  Side own_;
  Chapter otherChapter_;
  std::optional<Side> other_;
  bool comparesReference_ = false;

  GBuffer gbuffer_;
  std::optional<Shading> shading_;
  LocalLighting localLighting_;
  int shownLight_ = -1;  ///< The slot, if the last frame showed one light alone.
  ViewPainter painter_;
  Reference reference_;
  gl::Texture referenceVisibility_, picture_;

  std::optional<Shot> frozenShot_;  ///< What the shadow system last ran for.
  Frame frozenFrame_{scene_.world, own_.profiler};
  gl::Texture shaded_;  ///< The last picture, before any view was painted on it.
  std::vector<std::pair<std::string, gl::Texture>> passPictures_;
  std::optional<glm::dvec2> inspected_;

  Conditions conditions_;
  std::uint32_t frameNumber_ = 0;
  double sceneSeconds_ = 0;
  double pathSeconds_ = 0;
  Environment environment_;
  std::optional<SecondView> secondView_;
  float referenceProgress_ = 0;
  bool keepAllFigures_ = false;
};

}  // namespace vsm
