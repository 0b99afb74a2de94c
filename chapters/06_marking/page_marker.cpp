#include "06_marking/page_marker.hpp"

namespace vsm {

PageMarker::PageMarker(const gl::Hooks& hooks)
    : clearReceivers_("06_marking/clear_receivers.comp", hooks),
      findReceivers_("06_marking/find_receivers.comp", hooks),
      requestReceivers_("06_marking/request_receivers.comp", hooks),
      requestCoarse_("06_marking/request_coarse.comp", hooks) {}

void PageMarker::markPixels(const Frame& frame, const Maps& maps, PageReceivers& receivers) {
  const auto timer = frame.time("mark");
  clearReceivers_.use().with(maps, receivers).dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // cleared receivers -> the new ones

  findReceivers_.use()
      .with(frame, maps, receivers)
      .dispatchOver(receivers.getSampleCount(frame.size));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // receivers -> the passes that request pages
}

void PageMarker::requestPages(const Frame& frame, const Maps& maps, const PageReceivers& receivers,
                              PageRequests& requests) {
  const auto timer = frame.time("mark");
  requests.clear(maps.tableBegin(), maps.tableEnd());
  requestReceivers_.use()
      .with(maps, receivers, requests)
      .dispatchGroups(PageReceivers::kListGroupCount);
  if (receivers.coarseMapCount() > 0)
    requestCoarse_.use().with(maps, receivers, requests).dispatchGroups(receivers.coarseMapCount());
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // requests -> allocation
}

}  // namespace vsm
