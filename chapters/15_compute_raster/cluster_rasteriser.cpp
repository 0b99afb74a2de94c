#include "15_compute_raster/cluster_rasteriser.hpp"

#include "common/world/draw.hpp"

namespace vsm {

namespace {

/// The compute rasteriser draws nothing on Zink if the maps are a uniform block.
ShadowViewKind withStorageMaps(ShadowViewKind kind) {
  kind.hooks["MAP_BLOCK"] = "04_page_table/map_storage_block.glsl";
  return kind;
}

unsigned getMergedCounter(const DrawInputs& inputs, std::uint32_t drawPass) {
  return inputs.frame.profiler.counter(drawPass == 0 ? "pages_merged" : "pages_merged_again");
}

}  // namespace

ClusterRasteriser::ClusterRasteriser(ShadowViewKind kind)
    : kind_(withStorageMaps(std::move(kind))),
      route_("15_compute_raster/route_clusters.comp", kind_.hooks, kind_.compile),
      drawClusters_("15_compute_raster/draw_clusters.comp", kind_.hooks, kind_.compile),
      drawOverflowed_("15_compute_raster/draw_overflowed.comp", kind_.hooks, kind_.compile),
      resolveTiles_("15_compute_raster/resolve_tiles.comp", kind_.hooks, kind_.compile),
      mergeLayers_("08_caching/merge_layers.comp", kind_.hooks, gl::Compile::OnFirstUse),
      buildHzb_("08_caching/build_hzb.comp", kind_.hooks, gl::Compile::OnFirstUse),
      copyScratch_("15_compute_raster/copy_scratch.comp", kind_.hooks, gl::Compile::OnFirstUse),
      emptyFramebuffer_(gl::createEmptyFramebuffer("clusters", kind_.framebufferTexels)) {}

void ClusterRasteriser::drawMainPass(const DrawInputs& inputs) {
  // Culling sets each cluster's state to its raster path, so routing is needed only for the
  // occlusion test and for the hardware's draw commands.
  if (inputs.testsOcclusion || inputs.config.usesHardware()) routeClusters(inputs, kMainPass);
  rasterise(inputs, kMainPass);
  if (inputs.config.usesCompute()) return resolveTiles(inputs, kMainPass);
  resolvePages(inputs, kMainPass);
}

void ClusterRasteriser::drawPostPass(const DrawInputs& inputs) {
  if (!inputs.testsOcclusion) return;
  routeClusters(inputs, kPostPass);
  rasterise(inputs, kPostPass);
  if (inputs.config.usesCompute()) return resolveTiles(inputs, kPostPass);
  resolvePages(inputs, kPostPass);
}

void ClusterRasteriser::routeClusters(const DrawInputs& inputs, std::uint32_t drawPass) {
  const auto timer = inputs.frame.time(kind_.timerPrefix + "occlusion");
  gl::Profiler& profiler = inputs.frame.profiler;
  gl::Pass pass = route_.use();
  pass.with(inputs)
      .set("drawPass", drawPass)
      .set("testOcclusion", inputs.testsOcclusion)
      .set("occludedCounter", profiler.counter("clusters_hidden"))
      .set("hardwareCounter", profiler.counter("clusters_hardware"));
  inputs.work.dispatchIndirect(&gpu::WorkCounts::clustersToRoute, pass);
  // The clusters' states -> the compute rasteriser, and the commands -> the multi-draw.
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT);
}

void ClusterRasteriser::rasterise(const DrawInputs& inputs, std::uint32_t drawPass) {
  const auto timer = inputs.frame.time(kind_.timerPrefix + "raster");
  const WorkLists& work = inputs.work;
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);  // cleared texels -> the casters' atomics

  if (drawPass == kMainPass) {
    gl::Pass pass = startCompute(drawOverflowed_, inputs, drawPass);
    work.dispatchLooping(&gpu::WorkCounts::overflowed, 256, pass);
  }
  if (inputs.config.usesCompute()) {
    gl::Pass pass = startCompute(drawClusters_, inputs, drawPass);
    work.dispatchLooping(&gpu::WorkCounts::visibleClusters, 2048, pass);
  }

  const bool toScratch = inputs.config.scratchRange().isUsable() && !kind_.isPerspective;
  if (!toScratch) {
    scratchFramebuffer_ = {};
    scratch_ = {};
  }
  if (!inputs.config.usesHardware()) return;

  // The hardware draws from the world's vertex buffer, with the clusters' index buffer.
  const World& world = inputs.frame.world;
  ListPrograms& programs = beginHardwareDraws(inputs, toScratch);
  for (const std::uint32_t list : kCommandLists) {
    gl::Pass pass = programs.use(world, list);
    bindHardwareInputs(pass, inputs);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, inputs.scene.clusters.indices().id());
    drawCommandList(pass, work.getCommandLists(drawPass), list);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, world.buffers().indices().id());
  }
  for (GLenum side = 0; side < 4; ++side) glDisable(GL_CLIP_DISTANCE0 + side);

  if (toScratch) {
    gl::Pass pass = copyScratch_.use();
    bindHardwareInputs(pass.bind("scratch", scratch_), inputs);
    work.dispatchIndirect(&gpu::WorkCounts::pageTiles, pass);
  }
}

void ClusterRasteriser::resolveTiles(const DrawInputs& inputs, std::uint32_t drawPass) {
  const auto timer = inputs.frame.time(kind_.timerPrefix + "tiles");
  // Texels and bins, from every rasteriser -> the tile pass.
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
  gl::Pass pass = startCompute(resolveTiles_, inputs, drawPass);
  inputs.work.dispatchIndirect(&gpu::WorkCounts::pageTiles, pass);
  // Texels and HZBs -> the post pass, and projection.
  glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT |
                  GL_TEXTURE_FETCH_BARRIER_BIT);
}

void ClusterRasteriser::resolvePages(const DrawInputs& inputs, std::uint32_t drawPass) {
  const auto timer = inputs.frame.time(kind_.timerPrefix + "merge");
  constexpr GLbitfield kTexelBarrier =
      GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT;
  constexpr auto kPages = &gpu::WorkCounts::pages;
  const LayeredPool& pool = inputs.system.pool;

  glMemoryBarrier(kTexelBarrier);  // the casters' atomics -> the merge and the HZBs
  if (inputs.usesStaticLayer) {
    inputs.work.dispatchIndirect(
        kPages, buildHzb_.use().with(inputs.dirtyPages, pool.staticLayer(), pool.staticHzb()));
    inputs.work.dispatchIndirect(kPages, mergeLayers_.use().with(inputs).set(
                                             "mergedCounter", getMergedCounter(inputs, drawPass)));
    glMemoryBarrier(kTexelBarrier);  // merged texels -> their HZB, the post pass and projection
  }
  inputs.work.dispatchIndirect(kPages, buildHzb_.use().with(inputs.dirtyPages, inputs.system));
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // HZBs -> the post pass and projection
}

gl::Pass ClusterRasteriser::startCompute(gl::Program& program, const DrawInputs& inputs,
                                         std::uint32_t drawPass) {
  alpha_.update(inputs.frame.world);
  gl::Profiler& profiler = inputs.frame.profiler;
  gl::Pass pass = program.use();
  return pass.with(inputs, alpha_)
      .set("drawPass", drawPass)
      .set("smallTriangleTexels", inputs.config.getSmallTriangleTexels())
      .set("mergedCounter", getMergedCounter(inputs, drawPass))
      .set("computeCounter", profiler.counter("clusters_compute"))
      .set("fragmentsCounter", profiler.counter("fragments_compute"));
}

ListPrograms& ClusterRasteriser::beginHardwareDraws(const DrawInputs& inputs, bool toScratch) {
  const bool bindless = inputs.config.isBindless();
  resetCasterState();
  for (GLenum side = 0; side < 4 && (toScratch || kind_.isPerspective); ++side)
    glEnable(GL_CLIP_DISTANCE0 + side);

  if (!toScratch) {
    glBindFramebuffer(GL_FRAMEBUFFER, emptyFramebuffer_.id());
    glViewport(0, 0, kind_.framebufferTexels, kind_.framebufferTexels);
    if (poolPrograms_ && poolPrograms_->bindless() == bindless) return *poolPrograms_;
    return poolPrograms_.emplace(kind_.vertexShader, kind_.fragmentShader, kind_.hooks, bindless);
  }

  // On the scratch path the depth test replaces the atomics. That costs clipping, a copy, and as
  // much memory again as the pool.
  const glm::ivec2 size = inputs.system.pool.dynamicLayer().texture().size() * glm::ivec2(2, 1);
  if (scratch_.size() != size) {
    scratch_ = gl::Texture("scratch depth", {.format = GL_DEPTH_COMPONENT32F, .size = size});
    scratchFramebuffer_ = gl::createFramebuffer("scratch");
    glNamedFramebufferTexture(scratchFramebuffer_.id(), GL_DEPTH_ATTACHMENT, scratch_.id(), 0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, scratchFramebuffer_.id());
  glViewport(0, 0, size.x, size.y);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);
  glClearDepth(0);
  glClear(GL_DEPTH_BUFFER_BIT);
  if (scratchPrograms_ && scratchPrograms_->bindless() == bindless) return *scratchPrograms_;
  return scratchPrograms_.emplace("15_compute_raster/draw_scratch.vert",
                                  "15_compute_raster/draw_scratch.frag", kind_.hooks, bindless);
}

void ClusterRasteriser::bindHardwareInputs(gl::Pass& pass, const DrawInputs& inputs) const {
  const ScratchRange& range = inputs.config.scratchRange();
  pass.with(inputs)
      .set("framebufferTexels", glm::ivec2(kind_.framebufferTexels))
      .set("scratchSize", scratch_.size())
      .set("sceneCell", range.middleCell)
      .set("sceneSpanMetres", range.spanMetres);
}

}  // namespace vsm
