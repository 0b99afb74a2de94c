#include "15_compute_raster/fused_page_passes.hpp"

#include <utility>

namespace vsm {

void ConvergenceDetector::update(const ClipmapState& clipmap, std::uint64_t settingsVersion) {
  const bool unchanged = clipmap.frame.still && !clipmap.cache.invalidated() &&
                         previousDesc_ == clipmap.desc &&
                         previousSettingsVersion_ == settingsVersion &&
                         previousPageBudget_ == clipmap.load.pageBudget();
  if (!unchanged) {
    previousDesc_ = clipmap.desc;
    previousSettingsVersion_ = settingsVersion;
    previousPageBudget_ = clipmap.load.pageBudget();
    unchangedFrameCount_ = 0;
    report_ = {};
  } else if (!isConverged() && ++unchangedFrameCount_ % kReadBackLatencyFrames == 2) {
    // Read the previous copy, and start copying the last frame's report.
    if (unchangedFrameCount_ > kReadBackLatencyFrames) {
      copied_.wait();
      glGetNamedBufferSubData(readBackBuffer_.id(), 0, sizeof report_, &report_);
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // last frame's report -> this copy
    glCopyNamedBufferSubData(gpuReport_.id(), readBackBuffer_.id(), 0, 0, sizeof report_);
    copied_ = gl::Fence::now();
  }
  if (isConverged()) clipmap.frame.profiler.count("pages_requested", report_.requestedPageCount);
}

FusedPageMarker::FusedPageMarker(const gl::Hooks& hooks)
    : panPages_("15_compute_raster/pan_pages.comp", hooks),
      findReceivers_("15_compute_raster/find_receivers.comp", hooks) {}

void FusedPageMarker::panPages(ClipmapState& clipmap, PageSystem& system) {
  const auto timer = clipmap.frame.time("pan");
  std::vector<gpu::MapHistory> histories = clipmap.cache.histories();
  if (clipmap.cache.lightRotated()) {
    for (gpu::MapHistory& history : histories) history.keepsPages = 1;
    clipmap.cache.invalidateAll();
  }
  histories_.assign(histories);

  panPages_.use()
      .with(clipmap, system)
      .bind("MapHistories", histories_)
      .set("mapsMoved", !histories.empty())
      .dispatchOver(system.pages.pageCount());
  // Table, metadata and receivers -> invalidation, marking and allocation.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void FusedPageMarker::markPixels(ClipmapState& clipmap, PageSystem& system) {
  const Frame& frame = clipmap.frame;
  const auto timer = frame.time("mark");
  findReceivers_.use()
      .with(frame, clipmap, system)
      .dispatchOver(clipmap.receivers.getSampleCount(frame.size));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // receivers -> requests
}

FusedPageAllocator::FusedPageAllocator(const gl::Hooks& hooks)
    : requestPages_("15_compute_raster/request_pages.comp", hooks),
      allocatePages_("15_compute_raster/allocate_pages.comp", hooks) {}

void FusedPageAllocator::listRequests(ClipmapState& clipmap, ConvergenceDetector& convergence,
                                      PageSystem& system) {
  gl::Profiler& profiler = clipmap.frame.profiler;
  const auto timer = clipmap.frame.time("allocate");
  requestPages_.use()
      .with(profiler, clipmap, convergence, system)
      .set("requestedCounter", profiler.counter("pages_requested"))
      .set("unservedCounter", profiler.counter("pages_unserved"))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // requests and their list -> allocation
}

void FusedPageAllocator::allocatePages(const Frame& frame, const AllocationSettings& settings,
                                       PageSystem& system) {
  const auto timer = frame.time("allocate");
  allocatePages_.use()
      .with(frame.profiler, system)
      .set("maxAge", static_cast<unsigned>(settings.maxAge))
      .set("newCounter", frame.profiler.counter("pages_new"))
      .set("evictedCounter", frame.profiler.counter("pages_evicted"))
      .dispatchGroups(1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // table and metadata -> the list of dirty pages
}

FusedPageClearer::FusedPageClearer(const gl::Hooks& hooks)
    : listDirtyPages_("15_compute_raster/list_dirty_pages.comp", hooks),
      clearPages_("15_compute_raster/clear_pages.comp", hooks) {}

void FusedPageClearer::listDirtyPages(const DrawInputs& inputs, ConvergenceDetector& convergence) {
  gl::Profiler& profiler = inputs.frame.profiler;
  const auto timer = inputs.frame.time("allocate");
  inputs.dirtyPages.reserve(inputs.system.pages.pageCount());
  listDirtyPages_.use()
      .with(inputs, convergence)
      .set("drawnCounter", profiler.counter("pages_drawn"))
      .set("drawnStaticCounter", profiler.counter("pages_drawn_static"))
      .dispatchGroups(1);
  // Metadata and lists -> every pass from here on, and the lists' heads -> their dispatches.
  // Last frame's fetches from the pool -> its clearing.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void FusedPageClearer::clearPages(const DrawInputs& inputs) {
  const auto timer = inputs.frame.time("clear");
  inputs.work.dispatchLooping(&gpu::WorkCounts::pages, 256,
                              clearPages_.use().with(inputs.system, inputs.dirtyPages));
}

}  // namespace vsm
