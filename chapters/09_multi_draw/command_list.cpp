#include "09_multi_draw/command_list.hpp"

#include "common/gl/context.hpp"

namespace vsm {

bool AlphaSource::canBeBindless(const World& world) {
  return gl::capabilities().bindless && world.materials().size() <= gl::capabilities().maxHandles;
}

std::string AlphaSource::shaderFile() const {
  return bindless_ ? "09_multi_draw/bindless_alpha.glsl" : "09_multi_draw/packed_alpha.glsl";
}

void AlphaSource::update(const World& world) {
  if (materialRevision_ == world.buffers().materialRevision()) return;
  if (bindless_) {
    collectHandles(world);
  } else {
    packTexels(world);
  }
  materialRevision_ = world.buffers().materialRevision();
}

void AlphaSource::collectHandles(const World& world) {
  std::vector<GLuint64> handles;
  for (std::uint32_t material = 0; material < world.materials().size(); ++material) {
    const GLuint64 handle = glGetTextureHandleARB(world.buffers().alphaTexture(material).id());
    // The driver cannot see which handles a shader will use, so they must be declared resident.
    // They stay so until the world deletes its textures.
    if (glIsTextureHandleResidentARB(handle) == GL_FALSE) glMakeTextureHandleResidentARB(handle);
    handles.push_back(handle);
  }
  handles_.assign(handles);
}

void AlphaSource::packTexels(const World& world) {
  std::vector<std::uint32_t> mipStarts;
  std::vector<std::uint8_t> texels;
  for (const auto& material : world.materials()) {
    const std::size_t firstMip = mipStarts.size();
    for (const AlphaImage& mip : material->mips) {
      mipStarts.push_back(static_cast<std::uint32_t>(texels.size()));
      texels.insert(texels.end(), mip.texels.begin(), mip.texels.end());
    }
    mipStarts.resize(firstMip + gpu::kMaxAlphaMips);
  }
  mipStarts_.assign(mipStarts);
  texels_.assign(texels);
}

void AlphaSource::bindTo(gl::Pass& pass) const {
  pass.bind("AlphaHandles", handles_)
      .bind("AlphaMipStarts", mipStarts_)
      .bind("AlphaTexels", texels_);
}

void drawCommandList(gl::Pass& pass, const CommandLists& lists, std::uint32_t list) {
  const std::uint32_t firstCommand = list * lists.capacity;
  pass.set("firstCommand", firstCommand).check();
  glBindBuffer(GL_DRAW_INDIRECT_BUFFER, lists.commands.id());
  glBindBuffer(GL_PARAMETER_BUFFER, lists.counts.id());
  const std::uintptr_t commandOffset = firstCommand * sizeof(gpu::DrawCommand);
  const std::size_t countOffset = lists.countsOffset + list * sizeof(std::uint32_t);
  std::uint32_t maxDrawCount = lists.capacity;
  if (gl::capabilities().recordsEveryDraw)  // then a read-back of the count costs less
    maxDrawCount = std::min(maxDrawCount, lists.counts.read<std::uint32_t>(1, countOffset).front());
  glMultiDrawElementsIndirectCount(GL_TRIANGLES, GL_UNSIGNED_INT,
                                   reinterpret_cast<const void*>(commandOffset),
                                   static_cast<GLintptr>(countOffset),
                                   static_cast<GLsizei>(maxDrawCount), sizeof(gpu::DrawCommand));
  glBindBuffer(GL_PARAMETER_BUFFER, 0);  // or Mesa takes later indirect draws' counts from it
}

ListPrograms::ListPrograms(const std::string& vertexShader, const std::string& fragmentShader,
                           const gl::Hooks& hooks, bool bindless)
    : alpha_(bindless),
      opaque_({vertexShader, fragmentShader},
              gl::overrideHooks(hooks, {{"CASTER_ALPHA", "01_shadow_map/opaque.glsl"}})),
      alphaTested_({vertexShader, fragmentShader},
                   gl::overrideHooks(hooks, {{"CASTER_ALPHA", alpha_.shaderFile()}})) {}

gl::Pass ListPrograms::use(const World& world, std::uint32_t list) {
  alpha_.update(world);
  gl::Pass pass = (list == gpu::kOpaqueList ? opaque_ : alphaTested_).use();
  return pass.with(alpha_);
}

}  // namespace vsm
