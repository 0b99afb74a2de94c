#include "library/gl_state.hpp"

#include <algorithm>
#include <utility>

#include "common/gl/context.hpp"

namespace vsm {
namespace {

using gl::stateOf, gl::wideStateOf;

// Passes assign binding points from 0. None exceeds these counts, including a host's inputs.
constexpr GLuint kTextureUnits = 16;
constexpr GLuint kImageUnits = 8;
constexpr GLuint kUniformBindings = 12;

/// Each buffer target, and the parameter name that queries its binding.
constexpr auto kBufferTargets = std::to_array<std::pair<GLenum, GLenum>>(
    {{GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
     {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
     {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
     {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
     {GL_PARAMETER_BUFFER, GL_PARAMETER_BUFFER_BINDING},
     {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING}});

/// The capabilities that the stages expect to be disabled.
constexpr auto kCapabilities = std::to_array<GLenum>(
    {GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD,
     GL_PRIMITIVE_RESTART, GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH, GL_CLIP_DISTANCE0,
     GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3, GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5,
     GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7});

constexpr auto kUnpackParameters =
    std::to_array<GLenum>({GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                           GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES});

/// Returns `texture`, or 0 if it was deleted: a host may leave one of the library's textures bound,
/// which a resize then deletes.
GLuint getTextureIfExists(GLint texture) { return glIsTexture(texture) ? texture : 0; }

}  // namespace

SavedBindings::SavedBindings()
    : program_(stateOf(GL_CURRENT_PROGRAM)), vertexArray_(stateOf(GL_VERTEX_ARRAY_BINDING)) {
  for (const auto& [target, binding] : kBufferTargets) buffers_.push_back(stateOf(binding));
}

SavedBindings::~SavedBindings() {
  glUseProgram(glIsProgram(program_) ? program_
                                     : 0);  // a deleted program exists only while it is current
  glBindVertexArray(vertexArray_);
  for (std::size_t i = 0; i < buffers_.size(); ++i)
    glBindBuffer(kBufferTargets[i].first, buffers_[i]);
}

ContextStateGuard::ContextStateGuard() {
  for (const auto& [target, binding] : kBufferTargets) glBindBuffer(target, 0);
  for (const GLenum name : kUnpackParameters) {
    unpackValues_.push_back(stateOf(name));
    glPixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 1 : 0);
  }
  saveUnits();
  saveRasteriserState();
}

ContextStateGuard::~ContextStateGuard() {
  restoreRasteriserState();
  restoreUnits();
  for (std::size_t i = 0; i < unpackValues_.size(); ++i)
    glPixelStorei(kUnpackParameters[i], unpackValues_[i]);
}

void ContextStateGuard::saveUnits() {
  activeTexture_ = stateOf(GL_ACTIVE_TEXTURE);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    textures_.push_back({stateOf(GL_TEXTURE_BINDING_2D), stateOf(GL_SAMPLER_BINDING)});
  }
  // A sampler with linear filtering would make the pool's integer texture incomplete: it would read
  // 0.
  glBindSamplers(0, kTextureUnits, nullptr);

  for (GLuint unit = 0; unit < kImageUnits; ++unit) {
    images_.push_back(
        {stateOf(GL_IMAGE_BINDING_NAME, unit), stateOf(GL_IMAGE_BINDING_LEVEL, unit),
         stateOf(GL_IMAGE_BINDING_LAYERED, unit), stateOf(GL_IMAGE_BINDING_LAYER, unit),
         stateOf(GL_IMAGE_BINDING_ACCESS, unit), stateOf(GL_IMAGE_BINDING_FORMAT, unit)});
  }
  for (GLuint i = 0; i < kUniformBindings; ++i) {
    ranges_.push_back({GL_UNIFORM_BUFFER, i, wideStateOf(GL_UNIFORM_BUFFER_BINDING, i),
                       wideStateOf(GL_UNIFORM_BUFFER_START, i),
                       wideStateOf(GL_UNIFORM_BUFFER_SIZE, i)});
  }
  const GLuint storageBindings = std::min(stateOf(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS), 32);
  for (GLuint i = 0; i < storageBindings; ++i) {
    ranges_.push_back({GL_SHADER_STORAGE_BUFFER, i,
                       wideStateOf(GL_SHADER_STORAGE_BUFFER_BINDING, i),
                       wideStateOf(GL_SHADER_STORAGE_BUFFER_START, i),
                       wideStateOf(GL_SHADER_STORAGE_BUFFER_SIZE, i)});
  }
}

void ContextStateGuard::restoreUnits() const {
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, getTextureIfExists(textures_[unit].texture));
    glBindSampler(unit, textures_[unit].sampler);
  }
  glActiveTexture(activeTexture_);
  for (GLuint unit = 0; const ImageUnit& image : images_) {
    glBindImageTexture(unit++, getTextureIfExists(image.texture), image.level, image.layered != 0,
                       image.layer, image.access, image.format);
  }
  for (const BufferRange& range : ranges_) {
    auto buffer = static_cast<GLuint>(range.buffer);
    if (!glIsBuffer(buffer)) buffer = 0;
    if (buffer == 0 || range.size == 0) {
      glBindBufferBase(range.target, range.index, buffer);
    } else {
      glBindBufferRange(range.target, range.index, buffer, range.start, range.size);
    }
  }
}

void ContextStateGuard::saveRasteriserState() {
  drawFramebuffer_ = stateOf(GL_DRAW_FRAMEBUFFER_BINDING);
  readFramebuffer_ = stateOf(GL_READ_FRAMEBUFFER_BINDING);
  clipOrigin_ = stateOf(GL_CLIP_ORIGIN);
  clipDepth_ = stateOf(GL_CLIP_DEPTH_MODE);
  depthFunction_ = stateOf(GL_DEPTH_FUNC);
  depthMask_ = stateOf(GL_DEPTH_WRITEMASK);
  glGetIntegerv(GL_POLYGON_MODE, polygonMode_.data());
  glGetFloatv(GL_VIEWPORT, viewport_.data());
  glGetDoublev(GL_DEPTH_RANGE, depthRange_.data());
  glGetDoublev(GL_DEPTH_CLEAR_VALUE, &clearDepth_);
  for (const GLenum name : kCapabilities) {
    capabilities_.push_back(glIsEnabled(name));
    glDisable(name);
  }
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  glDepthMask(GL_TRUE);
  glDepthRangeIndexed(0, 0, 1);
}

void ContextStateGuard::restoreRasteriserState() const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
  glClipControl(clipOrigin_, clipDepth_);
  glDepthFunc(depthFunction_);
  glDepthMask(depthMask_ != 0);
  glPolygonMode(GL_FRONT_AND_BACK, polygonMode_[0]);
  // Set every viewport to the same rectangle, as glViewport does.
  for (GLint i = stateOf(GL_MAX_VIEWPORTS); i-- > 0;) glViewportIndexedfv(i, viewport_.data());
  glDepthRangeIndexed(0, depthRange_[0], depthRange_[1]);
  glClearDepth(clearDepth_);
  for (std::size_t i = 0; i < capabilities_.size(); ++i)
    (capabilities_[i] ? glEnable : glDisable)(kCapabilities[i]);
}

}  // namespace vsm
