#include "common/app/viewer/viewer.hpp"

#include <algorithm>

#include "common/gl/context.hpp"

namespace vsm {

namespace {

bool isLit(const DebugView& view) { return view.name != "visibility" && view.name != "difference"; }

bool hasPlants(const World& world) {
  return std::ranges::any_of(world.materials(),
                             [](const auto& material) { return material->plant != Plant::None; });
}

}  // namespace

Viewer::Viewer(Scene& scene, const Chapter& chapter, const ViewerSettings& settings)
    : scene_(scene),
      chapter_(chapter),
      settings_(settings),
      views_(allViews(chapter)),
      own_(scene.world, chapter) {
  if (scene.setLightCount) scene.setLightCount(scene.world, settings.lightCount);
}

void Viewer::prepareShading() {
  if (!shading_ && isLit(view())) shading_.emplace();
}

void Viewer::continueFrom(const Viewer& other) {
  view_ = other.view_;
  keepAllFigures_ = other.keepAllFigures_;
  if (other.other_) compareWith(other.otherChapter_);
  if (other.comparesReference_) compareWithReference();
}

bool Viewer::selectView(const std::string& name) {
  const auto found = std::ranges::find(views_, name, &DebugView::name);
  if (found != views_.end()) view_ = found - views_.begin();
  return found != views_.end();
}

void Viewer::compareWith(Chapter chapter) {
  stopComparing();
  otherChapter_ = std::move(chapter);
  other_.emplace(scene_.world, otherChapter_);
}

void Viewer::compareWithReference() {
  stopComparing();
  comparesReference_ = true;
}

void Viewer::stopComparing() {
  other_.reset();
  comparesReference_ = false;
}

bool Viewer::usesReference() const {
  return needsReference(view().name) || comparesReference_ ||
         (other_ && settings_.score && canTrace());
}

// The reference looks through the centre of each pixel, so what is scored must not be jittered.
// Nor must what is inspected, or its figures would never hold still.
bool Viewer::usesHistory() const {
  return view().name == "shaded" && settings_.shading.antiAliasing && !usesReference() &&
         !inspected_ && !settings_.scoreAllLights;
}

std::vector<Side*> Viewer::sides() {
  return other_ ? std::vector{&own_, &*other_} : std::vector{&own_};
}

void Viewer::draw(const Shot& shot, double seconds) {
  if (!settings_.freeze) frozenShot_.reset();
  if (settings_.freeze && !frozenShot_ && frameNumber_ > 0) frozenShot_ = conditions_.shot;
  Shot lit = settings_.lit(shot, scene_.camera.target);
  if (frozenShot_) {
    lit.sun = frozenShot_->sun;
    lit.spot = frozenShot_->spot;
  } else {
    advance(lit, seconds);
  }
  scene_.world.commit();
  const auto slots = lights().slots();
  const auto wanted = static_cast<std::size_t>(settings_.shownLight);
  lit.local = wanted < slots.size() ? slots[wanted] : std::nullopt;
  shownLight_ = lit.local ? settings_.shownLight : -1;

  beginFrame(lit);
  gbuffer_.draw(own_.frame, scene_, environment_.wind);
  environment_.translucent = gbuffer_.translucentLayer();
  environment_.isRepeatable = settings_.repeatable;
  if (frozenShot_) {
    drawFrozenShadows();
  } else {
    drawShadows();
  }
  if (other_) other_->drawShadows(gbuffer_, environment_);
  if (lit.local) {
    for (Side* side : sides()) showLight(*side, shownLight_);
  }
  if (!usesReference()) paint();
  if (settings_.secondView && !frozenShot_ && !usesReference()) {
    if (!secondView_) secondView_.emplace(scene_.world, own_.profiler);
    secondView_->draw(own_, scene_, environment_.wind, settings_.shading, picture_);
  }

  for (Side* side : sides()) {
    side->profiler.endFrame();
    side->record(side->profiler.takeReports(), keepAllFigures_);
  }
  gl::throwIfError();
}

void Viewer::advance(Shot& shot, double seconds) {
  if (auto* sky = own_.findFeature<SkyFeature>()) {
    const SkyLights skyLights = sky->advance(shot.sun, seconds);
    shot.sun = skyLights.sun;
    environment_.moon = skyLights.moon;
    environment_.fogRangeMetres = skyLights.fogRangeMetres;
  }
  if (scene_.follow && settings_.path != CameraPath::None) {
    const Camera along = scene_.follow(settings_.path, pathSeconds_);
    shot.camera.eye = along.eye;
    shot.camera.target = along.target;
    pathSeconds_ += seconds;
  }

  if (scene_.setLightCount) scene_.setLightCount(scene_.world, settings_.lightCount);
  if (scene_.stream)
    scene_.stream(scene_.world, shot.camera.isOrthographic() ? shot.camera.target : shot.camera.eye,
                  settings_.valley);
  scene_.showGround(settings_.ground);
  scene_.carry(settings_.firstPerson, shot.camera);
  for (const auto& animate : scene_.animations) animate(scene_.world, sceneSeconds_);
  environment_.wind =
      hasPlants(scene_.world) && settings_.wind > 0 ? Wind{settings_.wind, sceneSeconds_} : Wind{};
  if (settings_.animate) sceneSeconds_ += seconds;
}

void Viewer::beginFrame(const Shot& shot) {
  gl::Pass::everyBarrier = settings_.barriers.every;
  gbuffer_.resize(shot.size);
  if (picture_.size() != shot.size) picture_ = gl::Texture("picture", {.size = shot.size});

  Conditions now{shot,          chapter_.settings.values(), otherChapter_.settings.values(),
                 usesHistory(), gl::shaderGeneration(),     environment_.wind};
  const bool still = now == conditions_ && scene_.world.changes().empty() && !lights().changed();
  conditions_ = std::move(now);
  for (Side* side : sides()) {
    side->profiler.timedDepth = settings_.timeEveryPass ? 3 : 2;
    side->frame.begin({.camera = shot.camera,
                       .sun = shot.sun,
                       .spot = shot.spot,
                       .size = shot.size,
                       .jitterPixels = usesHistory() ? jitterOfFrame(frameNumber_) : glm::vec2(0),
                       .depth = gbuffer_.depth().id(),
                       .normals = gbuffer_.normals().id(),
                       .number = frameNumber_,
                       .still = still});
  }
  ++frameNumber_;
}

void Viewer::drawShadows() {
  // The view is painted after each pass, over the last frame's shading.
  passPictures_.clear();
  if (settings_.shownPass > 0 && shaded_.size() == picture_.size()) {
    own_.profiler.afterPass = [&](const std::string& name) {
      // Consecutive timer scopes with the same name are one pass.
      if (passPictures_.empty() || passPictures_.back().first != name)
        passPictures_.emplace_back(name, gl::Texture());
      gl::Texture& picture = passPictures_.back().second;
      copyPicture(shaded_, picture);
      const bool showsInsides = !view().hooks.empty() || !view().tiles.empty();
      paintView(subjectOf(own_.visibility, own_.visibility),
                showsInsides ? view() : chapter_.views.front(), picture);
    };
  }
  own_.drawShadows(gbuffer_, environment_);
  own_.profiler.afterPass = nullptr;
}

void Viewer::drawFrozenShadows() {
  frozenFrame_.begin(own_.frame, frozenShot_->camera);
  fitVisibility(own_.visibility, picture_.size());
  painter_.project(subjectOf(own_.visibility, own_.visibility), chapter_.probes);
  if (auto* localLights = own_.findFeature<LocalLightFeature>())
    localLights->projectLights(frozenFrame_);
  gbuffer_.exemptNonReceivers(own_.frame, own_.visibility);
}

ViewPainter::Subject Viewer::subjectOf(const gl::Texture& shown, const gl::Texture& other) {
  return {shadowFrame(own_),
          *own_.technique,
          chapter_.hooks,
          shown,
          other,
          inspected_ ? pixelAt(*inspected_) : glm::ivec2(-1),
          shownLight_};
}

void Viewer::paintView(const ViewPainter::Subject& subject, const DebugView& view,
                       const gl::Texture& picture) {
  std::vector<DebugView> tiles;
  for (const std::string& name : view.tiles)
    tiles.push_back(*std::ranges::find(views_, name, &DebugView::name));
  if (!tiles.empty()) painter_.paintTiles(subject, tiles, picture);
  painter_.paint(subject, view, picture);
  if (inspected_ && view.name == "shaded" && shownLight_ < 0 &&
      chapter_.probes.hooks.contains("VIEW")) {
    painter_.paint(subject, {.hooks = chapter_.probes.hooks}, picture, true);
  }
}

void Viewer::paint() {
  const Frame& frame = own_.frame;
  const gl::Texture& other = other_               ? other_->visibility
                             : comparesReference_ ? referenceVisibility_
                                                  : own_.visibility;
  // A chapter's own views show its insides, which the other side does not have.
  const bool split = comparing() && (view().name == "shaded" || view().name == "visibility");
  const gl::Texture& shown =
      split ? painter_.splice(frame, own_.visibility, other, settings_.split) : own_.visibility;

  if (isLit(view())) {
    prepareShading();
    lightLamps(shown, split && other_);
    shading_->draw(frame, gbuffer_,
                   {shownLight_ < 0 ? &shown : nullptr, scene_.daylight, localLighting_,
                    own_.translucentVisibility(), environment_.wind, own_.drawSky()},
                   settings_.shading, usesHistory(), picture_);
  }
  copyPicture(picture_, shaded_);
  if (settings_.shownPass > 0 && !passPictures_.empty()) {
    copyPicture(
        passPictures_[std::min<std::size_t>(settings_.shownPass, passPictures_.size()) - 1].second,
        picture_);
    return;
  }
  paintView(subjectOf(shown, other), view(), picture_);
  if (split) ViewPainter::drawDivider(settings_.split, picture_);
}

void Viewer::repaint() {
  if (frameNumber_ == 0 || usesReference() || (other_ && other_->visibility.id() == 0)) return;
  paint();
  own_.profiler.endFrame();
  own_.profiler.takeAllReports();  // this was no frame
}

std::vector<std::string> Viewer::recordedPasses() const {
  std::vector<std::string> names;
  names.reserve(passPictures_.size());
  for (const auto& [name, picture] : passPictures_) names.push_back(name);
  return names;
}

void Viewer::refineReference() {
  if (usesReference()) takeReference(reference_.poll(scene_.world, conditions_.shot).get());
}

void Viewer::finish() {
  if (usesReference()) takeReference(reference_.finish(scene_.world, conditions_.shot).get());
  for (Side* side : sides()) side->record(side->profiler.takeAllReports(), keepAllFigures_);
  reportLights();
  gl::throwIfError();
}

void Viewer::takeReference(const ReferenceImage* reference) {
  referenceProgress_ = reference ? reference->progress : 0;
  if (reference) {
    for (Side* side : sides())
      side->figures.error = measureError(vsm::readVisibility(side->visibility), *reference);
  }

  // Until the first rays are in, the technique's own picture stands in, to steer by.
  const std::vector<float> truth = reference ? reference->visibility : readVisibility();
  fitVisibility(referenceVisibility_, picture_.size());
  referenceVisibility_.write(GL_RED, GL_FLOAT, truth.data());

  if (view().name == "error" && reference) {
    const gl::Texture& other = other_ ? other_->visibility : own_.visibility;
    paintError(
        vsm::readVisibility(painter_.splice(own_.frame, own_.visibility, other, settings_.split)),
        *reference, picture_);
    if (other_) ViewPainter::drawDivider(settings_.split, picture_);
  } else if (needsReference(view().name)) {
    paintGrey(truth, picture_);
  } else {
    paint();
  }
}

glm::ivec2 Viewer::pixelAt(glm::dvec2 share) const {
  return glm::clamp(glm::ivec2(share * glm::dvec2(picture_.size())), glm::ivec2(0),
                    picture_.size() - 1);
}

std::optional<glm::dvec3> Viewer::positionAt(glm::ivec2 pixel) const {
  float depth = 0;
  glGetTextureSubImage(gbuffer_.depth().id(), 0, pixel.x, pixel.y, 0, 1, 1, 1, GL_DEPTH_COMPONENT,
                       GL_FLOAT, sizeof depth, &depth);
  if (depth <= 0) return std::nullopt;
  const Frame& frame = own_.frame;
  return frame.camera.eye + frame.camera.pointAt(glm::dvec2(pixel) + 0.5,
                                                 frame.camera.viewDepthOf(depth), frame.size,
                                                 frame.jitterPixels);
}

std::optional<glm::dvec3> Viewer::positionAtCentre() const {
  return frameNumber_ == 0 ? std::nullopt : positionAt(pixelAt({0.5, 0.5}));
}

void Viewer::click(glm::dvec2 share) {
  if (frameNumber_ == 0) return;
  own_.technique->click({pixelAt(share), picture_.size(), positionAt(pixelAt(share)), view().name});
  inspect(share);
}

PixelReport Viewer::inspection() {
  const ViewPainter::Subject subject = subjectOf(own_.visibility, own_.visibility);
  const Probes& probes = shownLight_ < 0 ? chapter_.probes : chapter_.lightProbes;
  return describePixel(painter_.inspect(subject, probes), probes,
                       positionAt(subject.inspectedPixel));
}

Image Viewer::screenshot() const {
  Image image{picture_.size(), picture_.read<glm::u8vec4>(GL_RGBA, GL_UNSIGNED_BYTE)};
  // A texture starts with its bottom row, and an image with its top one.
  const auto row = [&](int y) { return image.texels.begin() + std::ptrdiff_t{y} * image.size.x; };
  for (int y = 0; y < image.size.y / 2; ++y)
    std::swap_ranges(row(y), row(y + 1), row(image.size.y - 1 - y));
  return image;
}

}  // namespace vsm
