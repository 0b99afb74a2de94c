#include "common/render/gbuffer.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace vsm {
namespace {

constexpr std::array<GLenum, 5> kTargets{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                         GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3,
                                         GL_COLOR_ATTACHMENT4};

void attachTexture(const gl::Object& framebuffer, gl::Texture& texture, const char* name,
                   const gl::TextureOptions& options, GLenum attachment) {
  texture = gl::Texture(name, options);
  glNamedFramebufferTexture(framebuffer.id(), attachment, texture.id(), 0);
}

// Depth is reversed: the sky is 0 and nearer is greater, which spends a float's precision evenly.
void beginLayer(const gl::Object& framebuffer, glm::ivec2 size) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glViewport(0, 0, size.x, size.y);
  glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  glClearDepth(0);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

glm::dmat4 relativeTo(const Camera& camera) { return glm::translate(glm::dmat4(1), -camera.eye); }

}  // namespace

void GBuffer::resize(glm::ivec2 size) {
  if (size == depth_.size()) return;

  const auto attach = [&](gl::Texture& texture, const char* name, GLenum format,
                          GLenum attachment) {
    attachTexture(framebuffer_, texture, name, {.format = format, .size = size}, attachment);
  };
  attach(depth_, "camera depth", GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
  attach(normals_, "geometric normals", GL_RG16, kTargets[0]);
  attach(colour_, "surface colour", GL_RGBA8, kTargets[1]);
  attach(shading_, "surface shading", GL_RGBA16, kTargets[2]);
  attach(motion_, "motion", GL_RG16F, kTargets[3]);
  attach(glow_, "surface glow", GL_R16F, kTargets[4]);
  glNamedFramebufferDrawBuffers(framebuffer_.id(), kTargets.size(), kTargets.data());
}

void GBuffer::resizeGlass(glm::ivec2 size) {
  if (size == glassDepth_.size()) return;

  const auto attach = [&](gl::Texture& texture, const char* name, GLenum format,
                          GLenum attachment) {
    attachTexture(glassFramebuffer_, texture, name, {.format = format, .size = size}, attachment);
  };
  attach(glassDepth_, "glass depth", GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
  attach(glassNormals_, "glass normals", GL_RG16, kTargets[0]);
  attach(glassColour_, "glass colour", GL_RGBA8, kTargets[1]);
  glNamedFramebufferDrawBuffers(glassFramebuffer_.id(), 2, kTargets.data());
}

void GBuffer::draw(const Frame& frame, const Scene& scene, const Wind& wind) {
  const auto timer = frame.time("g-buffer");
  if (!previousCamera_) previousCamera_ = frame.camera;
  batches_.gather(frame);

  const auto drawLayer = [&](const gl::Object& framebuffer, bool seeThrough) {
    beginLayer(framebuffer, frame.size);
    for (const DrawBatch& batch : batches_.all()) {
      if (frame.world.material(batch.material).seeThrough == seeThrough)
        drawBatch(frame, scene, batch, wind);
    }
  };
  drewExempt_ = std::ranges::any_of(batches_.all(), &DrawBatch::exempt);
  drewGlass_ = std::ranges::any_of(batches_.all(), [&](const DrawBatch& batch) {
    return frame.world.material(batch.material).seeThrough;
  });
  drawLayer(framebuffer_, false);
  if (drewGlass_) {
    resizeGlass(frame.size);
    drawLayer(glassFramebuffer_, true);
  }
  glFrontFace(GL_CCW);
  previousCamera_ = frame.camera;
}

TranslucentLayer GBuffer::translucentLayer() const {
  return drewGlass_ ? TranslucentLayer{glassDepth_.id(), glassNormals_.id()} : TranslucentLayer{};
}

void GBuffer::exemptNonReceivers(const Frame& frame, const gl::Texture& visibility) {
  if (!drewExempt_) return;
  if (!exempt_) exempt_.emplace("common/exempt.comp");
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // the technique's writes -> these
  exempt_->use().with(frame, *this).bind("visibility", visibility).dispatchOver(frame.size);
  glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // visibility -> lighting
}

gl::Program& GBuffer::programFor(const Material& material, const Appearance& look) {
  const gl::Hooks hooks{
      {"SURFACE_HOLES", material.seeThrough                  ? "common/surface_glass.glsl"
                        : material.mode != AlphaMode::Opaque ? "common/surface_masked.glsl"
                                                             : "common/surface_solid.glsl"},
      {"SURFACE_DETAIL", look.normalImage || look.metalRoughImage ? "common/surface_detailed.glsl"
                                                                  : "common/surface_plain.glsl"}};
  if (!programs_.contains(hooks))
    programs_.emplace(hooks, gl::Program({"common/gbuffer.vert", "common/gbuffer.frag"}, hooks));
  return programs_.at(hooks);
}

void GBuffer::drawBatch(const Frame& frame, const Scene& scene, const DrawBatch& batch,
                        const Wind& wind) {
  const Material& material = frame.world.material(batch.material);
  const Appearance& look = scene.appearances.at(indexOf(batch.material));
  (look.twoSided ? glDisable : glEnable)(GL_CULL_FACE);
  glFrontFace(batch.mirrored ? GL_CW : GL_CCW);

  const glm::dmat4 previousClipFromWorld =
      glm::dmat4(previousCamera_->clipFromWorld(frame.size)) * relativeTo(*previousCamera_);
  const float thin = batch.exempt ? 1 : glm::min(look.translucency, 0.99f);
  gl::Pass pass = programFor(material, look).use();
  textures_.bind(pass, look);
  pass.with(frame)
      .bind("alphaImage", frame.world.buffers().alphaTexture(indexOf(batch.material)))
      .set("cutoff", material.cutoff)
      .set("colour", look.colour)
      .set("glow", look.glow)
      .set("uvScale", look.uvScale)
      .set("wind", wind.toUniform())
      .set("jitterPixels", frame.jitterPixels)
      .set("roughMetalThin", glm::vec3(look.roughness, look.metallic, thin))
      .set("hasMoved", false)
      .set("previousClipFrom", glm::mat4(glm::translate(previousClipFromWorld, frame.camera.eye)))
      .check();
  batches_.drawAtRest(batch);

  pass.set("hasMoved", true);
  for (const MovedRun& moved : batch.moved) {
    pass.set("previousClipFrom", glm::mat4(previousClipFromWorld * moved.previousPlace));
    vsm::draw(moved.run);
  }
}

void GBuffer::bindTo(gl::Pass& pass) const {
  pass.bind("surfaceColour", colour_)
      .bind("surfaceShading", shading_)
      .bind("surfaceGlow", glow_)
      .bind("motion", motion_)
      .bind("glassDepth", glassDepth_)
      .bind("glassNormals", glassNormals_)
      .bind("glassColour", glassColour_)
      .set("hasGlass", drewGlass_);
}

}  // namespace vsm
