#include "common/app/viewer/side.hpp"

#include "common/gl/context.hpp"

namespace vsm {

Side::Side(const World& world, const Chapter& chapter) : frame(world, profiler) {
  const std::int64_t before = gl::liveBytes();
  technique = chapter.create(frame);
  figures = {.technique = chapter.name,
             .gpu = gl::capabilities().renderer,
             .shadowBytes = gl::liveBytes() - before};
}

void Side::drawShadows(GBuffer& gbuffer, const Environment& environment) {
  figures.error.reset();
  fitVisibility(visibility, frame.size);
  profiler.countFragments([&] {
    const auto timer = frame.time(kShadowScope);
    render(frame, environment, visibility);
  });
  gbuffer.exemptNonReceivers(frame, visibility);
}

void Side::render(const Frame& view, const Environment& environment, const gl::Texture& target) {
  const std::int64_t before = gl::liveBytes();
  if (auto* openWorld = findFeature<OpenWorldFeature>()) openWorld->setEnvironment(environment);
  technique->render(view, target);
  figures.shadowBytes += gl::liveBytes() - before;
}

const gl::Texture& Side::translucentVisibility() const {
  const auto* openWorld = findFeature<OpenWorldFeature>();
  const gl::Texture* own = openWorld ? openWorld->getTranslucentVisibility() : nullptr;
  return own ? *own : visibility;
}

LightSupply Side::lightSupply() const {
  const auto* lights = findFeature<LocalLightFeature>();
  return {lights ? lights->getLightHooks() : gl::Hooks(),
          [this](gl::Pass& pass) { pass.with(*technique); }};
}

SkySupply Side::drawSky() {
  auto* sky = findFeature<SkyFeature>();
  return {sky ? sky->drawSky(frame) : "", [this](gl::Pass& pass) { pass.with(*technique); }};
}

void Side::record(const std::vector<gl::FrameReport>& reports, bool keepAll) {
  for (const gl::FrameReport& report : reports) {
    if (!keepAll) figures.frames.clear();
    figures.frames.emplace_back(report);
  }
}

std::vector<float> readVisibility(const gl::Texture& visibility) {
  return visibility.read<float>(GL_RED, GL_FLOAT);
}

void fitVisibility(gl::Texture& texture, glm::ivec2 size) {
  if (texture.size() != size) texture = gl::Texture("visibility", {.format = GL_R8, .size = size});
}

}  // namespace vsm
