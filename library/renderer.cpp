#include <algorithm>
#include <array>
#include <stdexcept>

#include "16_complete_vsm/virtual_shadow_maps.hpp"
#include "common/core/barrier_settings.hpp"
#include "common/core/require.hpp"
#include "common/gl/context.hpp"
#include "library/gl_state.hpp"
#include "library/glsl_names.hpp"
#include "library/host_casters.hpp"
#include "library/host_view.hpp"
#include "library/instance_handles.hpp"

namespace vsm {
namespace {

/// The prefixes of the global names in the GLSL of Sampling::Sun and of Sampling::Lights.
constexpr std::array kSamplingPrefixes{"vsmSun_", "vsmLights_"};

/// The stages' writes -> every kind of read that the host may make.
constexpr GLbitfield kHostReads = GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                                  GL_TEXTURE_UPDATE_BARRIER_BIT;

}  // namespace

struct Renderer::Parts {
  explicit Parts(HostCasters hostCasters) : casters(std::move(hostCasters)) {
    profiler.timedDepth = 0;
    settings.include(shadows.settings(), barriers);
    world.addMaterial({});
  }

  const Setting& setting(const std::string& name) const {
    const Setting* found = settings.find(name);
    if (!found) throw std::invalid_argument("Renderer::set: no setting is named " + name);
    return *found;
  }

  /// Tracks whether the host's GLSL deforms instance `id`. Such instances are redrawn in every
  /// frame.
  void updateSwayingSet(InstanceId id) {
    const std::optional<Instance>& instance = world.instance(id);
    if (casters.deforms() && instance && world.mesh(instance->mesh).sway > 0) {
      swaying.insert(id);
    } else {
      swaying.erase(id);
    }
  }

  void requireFrame() const {
    if (frames == 0) throw std::invalid_argument("no frame has been rendered; call render() first");
  }

  HostCasters casters;
  World world;
  InstanceHandles handles;
  std::set<InstanceId> swaying;
  gl::Profiler profiler;
  std::map<std::string, std::uint64_t> counters;
  VirtualShadowMaps shadows{world, &profiler, &casters.customCasters()};
  BarrierSettings barriers;
  SettingList settings;
  HostView view;
  Frame conversion{world, profiler};
  std::uint32_t frames = 0;
  bool sampledAnywhere = false;
  gl::GuestBindings samplingBindings{"vsm"};
  std::optional<gl::Program> extractLight;
  gl::Texture lightVisibility;
};

std::optional<std::string> whyUnsupported(GetProcAddress getProcAddress) {
  try {
    gl::load(getProcAddress);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return gl::tooFewStorageBlocks();
}

Renderer::Renderer(GetProcAddress getProcAddress, const std::string& casterGlsl) {
  if (const auto reason = whyUnsupported(getProcAddress)) throw std::runtime_error(*reason);
  const ContextStateGuard context;
  parts_ = std::make_unique<Parts>(HostCasters(casterGlsl));
}

Renderer::Renderer(Renderer&& other) noexcept = default;
Renderer& Renderer::operator=(Renderer&& other) noexcept = default;
Renderer::~Renderer() = default;

MeshId Renderer::addMesh(MeshData mesh) { return parts_->world.addMesh(std::move(mesh)); }

MaterialId Renderer::addMaterial(MaterialData material) {
  return parts_->world.addMaterial(std::move(material));
}

void Renderer::deform(MeshId mesh, std::vector<Vertex> vertices) {
  parts_->world.deform(mesh, std::move(vertices));
}

void Renderer::replaceMaterial(MaterialId id, MaterialData material) {
  parts_->world.replaceMaterial(id, std::move(material));
}

InstanceHandle Renderer::add(const Instance& instance) {
  const InstanceHandle handle = parts_->handles.add(parts_->world, instance);
  parts_->updateSwayingSet(parts_->handles.idOf(handle));
  return handle;
}

void Renderer::move(InstanceHandle instance, const glm::dmat4& worldFromObject) {
  parts_->world.move(parts_->handles.idOf(instance), worldFromObject);
}

void Renderer::replace(InstanceHandle handle, const Instance& instance) {
  const InstanceId id = parts_->handles.idOf(handle);
  parts_->world.replace(id, instance);
  parts_->updateSwayingSet(id);
}

void Renderer::remove(InstanceHandle instance) {
  const InstanceId id = parts_->handles.idOf(instance);
  parts_->handles.remove(parts_->world, instance);
  parts_->updateSwayingSet(id);
}

void Renderer::redraw(InstanceHandle instance) {
  parts_->world.reshape(parts_->handles.idOf(instance));
}

LightId Renderer::addLight(const LocalLight& light) { return parts_->world.lights().add(light); }

void Renderer::replaceLight(LightId id, const LocalLight& light) {
  parts_->world.lights().replace(id, light);
}

void Renderer::removeLight(LightId id) { parts_->world.lights().remove(id); }

std::uint32_t Renderer::slotOf(InstanceHandle instance) const {
  return indexOf(parts_->handles.idOf(instance));
}

std::uint32_t Renderer::slotOf(LightId light) const {
  return parts_->world.lights().slotOfExisting(light);
}

void Renderer::set(const std::string& setting, double value) {
  const Setting& found = parts_->setting(setting);
  if (!found.accepts(value)) throw std::invalid_argument(setting + " must be " + found.accepted());
  found.assign(value);
}

void Renderer::set(const std::string& setting, const std::string& word) {
  const std::vector<std::string>& words = parts_->setting(setting).words;
  const auto found = std::ranges::find(words, word);
  set(setting, found == words.end() ? std::nan("") : static_cast<double>(found - words.begin()));
}

void Renderer::setCasterInput(const std::string& name, const CasterInput& value) {
  parts_->casters.setInput(name, value);
}

unsigned Renderer::render(const View& view) {
  Parts& parts = *parts_;
  const ClipControl clip =
      view.clipControl.value_or(ClipControl{gl::stateOf(GL_CLIP_ORIGIN) == GL_UPPER_LEFT,
                                            gl::stateOf(GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE});
  parts.casters.requireInputs();
  FrameDesc input = parts.view.interpret(view, clip);
  input.number = parts.frames++;

  const ContextStateGuard context;

  gl::Pass::everyBarrier = parts.barriers.every;
  // Receiver masks cull casters that no depth buffer pixel needs, but a host may sample any point.
  if (parts.sampledAnywhere) parts.shadows.settings().masks.enabled = false;
  if (!view.still) {
    for (const InstanceId id : parts.swaying) parts.world.reshape(id);
  }
  parts.world.commit();

  const gl::Profiler::Scope name(parts.profiler, "virtual shadow maps");
  parts.conversion.begin(input);
  parts.view.convert(view, parts.conversion);
  const gl::Texture& visibility = parts.shadows.render(input);
  glMemoryBarrier(kHostReads);

  parts.profiler.endFrame();
  for (gl::FrameReport& report : parts.profiler.takeReports())
    parts.counters = std::move(report.counts);
  return visibility.id();
}

unsigned Renderer::lightVisibility(LightId light) {
  Parts& parts = *parts_;
  parts.requireFrame();
  const std::uint32_t slot = slotOf(light);
  if (parts.world.lights().hasUncommittedEdits())
    throw std::invalid_argument(
        "lightVisibility: the lights have changed since the last frame; call render() first");

  const ContextStateGuard context;
  const Frame& frame = parts.shadows.frame();
  if (parts.lightVisibility.size() != frame.size)
    parts.lightVisibility = gl::Texture("light visibility", {.format = GL_R8, .size = frame.size});
  if (!parts.extractLight)
    parts.extractLight.emplace("library/extract_light.comp", parts.shadows.lightHooks());
  parts.extractLight->use()
      .with(frame, parts.shadows)
      .bind("extracted", parts.lightVisibility)
      .set("requestedSlot", slot)
      .dispatchOver(frame.size);
  glMemoryBarrier(kHostReads);
  return parts.lightVisibility.id();
}

std::string Renderer::samplingGlsl(Sampling light) {
  parts_->sampledAnywhere = true;
  const char* file =
      light == Sampling::Sun ? "library/sample_sun.glsl" : "library/sample_lights.glsl";
  // A host's shader uses chapter 10's sampler, and reads the maps from a storage block.
  const gl::Hooks sunHooks = gl::overrideHooks(
      CompleteShadows::getHooks(), {{"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
                                    {"SHADOW_SAMPLER", "10_smrt/map_sampler.glsl"}});
  std::string text =
      gl::ShaderSource(
          file, light == Sampling::Sun ? sunHooks : CompleteShadows::getLocalLightHooks(), true)
          .text();
  text.erase(0, text.find('\n'));  // the host supplies its own #version
  return withGlobalsPrefixed(text, kSamplingPrefixes.at(static_cast<int>(light))) + "#line 1\n";
}

void Renderer::bindForSampling(unsigned program) const {
  parts_->requireFrame();
  GLint linked = GL_FALSE;
  if (glIsProgram(program)) glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE)
    throw std::invalid_argument("bindForSampling: program " + std::to_string(program) +
                                " is not a linked program");

  const SavedBindings bindings;
  const gl::Interface all = parts_->samplingBindings.assignIn(program);
  glUseProgram(program);
  for (const std::string_view prefix : kSamplingPrefixes) {
    gl::Interface part{.programName = "library"};
    for (const gl::Interface::Input& input : all.inputs) {
      if (input.name.starts_with(prefix))
        part.inputs.emplace_back(input).name.erase(0, prefix.size());
    }
    gl::Pass(part).with(parts_->shadows.frame(), parts_->shadows).check();
  }
}

const std::map<std::string, std::uint64_t>& Renderer::counters() const { return parts_->counters; }

}  // namespace vsm
