#include "01_shadow_map/caster_pass.hpp"

namespace vsm {

std::vector<InstanceId> findCasters(const World& world, std::uint32_t casterMask) {
  std::vector<InstanceId> casters;
  for (std::uint32_t index = 0; index < world.instances().size(); ++index) {
    const std::optional<Instance>& instance = world.instances()[index];
    if (instance && (instance->casterMask & casterMask) != 0) casters.push_back(InstanceId{index});
  }
  return casters;
}

CasterPass::CasterPass(const std::string& vertexShader, const std::string& fragmentShader,
                       const gl::Hooks& hooks)
    : opaque_({vertexShader, fragmentShader},
              gl::overrideHooks(hooks, {{"CASTER_ALPHA", "01_shadow_map/opaque.glsl"}})),
      alphaTested_({vertexShader, fragmentShader},
                   gl::overrideHooks(hooks, {{"CASTER_ALPHA", "01_shadow_map/bound_alpha.glsl"}})) {
}

CasterCounts CasterPass::draw(const Frame& frame, std::span<const InstanceId> casters,
                              const Frustum& frustum, const Options& options) {
  const World& world = frame.world;
  std::vector<DrawRun> opaqueRuns;
  std::vector<DrawRun> alphaRuns;
  for (const InstanceId id : casters) {
    const bool opaque = world.material(world.instance(id)->material).mode == AlphaMode::Opaque;
    cullInstance(world, id, frustum, opaque ? opaqueRuns : alphaRuns);
  }

  CasterCounts counts{.draws = opaqueRuns.size() + alphaRuns.size()};
  const auto drawRuns = [&](gl::Program& program, const std::vector<DrawRun>& runs) {
    if (runs.empty()) return;
    gl::Pass pass = program.use();
    options.bindInputs(pass.with(frame));
    std::optional<InstanceId> current;
    for (const DrawRun& run : runs) {
      if (std::exchange(current, run.instance) != run.instance) {
        const Instance& instance = *world.instance(run.instance);
        if (options.prepareInstance) options.prepareInstance(pass, instance);
        pass.bind("alphaTexture", world.buffers().alphaTexture(indexOf(instance.material))).check();
        ++counts.casters;
      }
      vsm::draw(run, options.copies);
      counts.triangles += run.indexCount / 3 * options.copies;
    }
  };
  drawRuns(opaque_, opaqueRuns);
  drawRuns(alphaTested_, alphaRuns);
  frame.profiler.count("triangles_drawn", counts.triangles);
  frame.profiler.count("draws", counts.draws);
  return counts;
}

}  // namespace vsm
