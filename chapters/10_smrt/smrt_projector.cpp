#include "10_smrt/smrt_projector.hpp"

namespace vsm {

SmrtProjector::SmrtProjector(const gl::Hooks& hooks)
    : requestParents_("10_smrt/request_parents.comp", hooks), trace_("10_smrt/trace.comp", hooks) {}

void SmrtProjector::requestParents(const Frame& frame, const Maps& maps,
                                   const PageReceivers& receivers, const SmrtState& smrt,
                                   PageRequests& requests) {
  if (smrt.settings().rays == 0) return;
  const auto timer = frame.time("mark");
  requestParents_.use()
      .with(maps, receivers, smrt, requests)
      .dispatchGroups(PageReceivers::kListGroupCount);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // requests -> allocation
}

void SmrtProjector::project(const Frame& frame, const RayInputs& inputs,
                            const gl::Texture& visibility, const gl::ShaderInputs& hookInputs) {
  {
    const auto timer = frame.time("project");
    trace_.use().with(frame, inputs, hookInputs).dispatchGroups((frame.size + 7) / 8);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);  // raw samples -> the denoiser
  }
  denoise_.project(frame, visibility, inputs.smrt);
}

}  // namespace vsm
