#include "common/world/world_buffers.hpp"

#include <algorithm>
#include <cstddef>

#include "common/gl/context.hpp"
#include "common/world/world.hpp"

namespace vsm {
namespace {

/// A removed instance keeps its slot, with a caster mask of 0.
gpu::Instance recordOf(const World& world, const std::optional<Instance>& slot) {
  if (!slot) return {};
  const Instance& instance = *slot;
  const Mesh& mesh = world.mesh(instance.mesh);
  const bool isAlphaTested = world.material(instance.material).mode != AlphaMode::Opaque;
  const double scale =
      isAlphaTested ? std::cbrt(glm::abs(glm::determinant(glm::dmat3(instance.worldFromObject))))
                    : 0;
  const CellPosition origin(instance.worldFromObject[3]);
  return {.axisX = instance.worldFromObject[0],
          .mesh = indexOf(instance.mesh),
          .axisY = instance.worldFromObject[1],
          .material = indexOf(instance.material),
          .axisZ = instance.worldFromObject[2],
          .casterMask = instance.casterMask,
          .offset = origin.offset,
          .uvPerMetre = scale > 0 ? static_cast<float>(mesh.uvPerMetre / scale) : 0,
          .cell = origin.cell,
          .sway = mesh.sway};
}

gl::Texture createAlphaTexture(const Material& material) {
  const int mips = static_cast<int>(material.mips.size());
  gl::Texture texture("alpha", {.format = GL_R8,
                                .size = material.mips[0].size,
                                .mips = mips,
                                .filter = GL_LINEAR,
                                .wrap = GL_REPEAT});
  for (int mip = 0; mip < mips; ++mip) {
    texture.write(GL_RED, GL_UNSIGNED_BYTE, material.mips[mip].texels.data(), mip);
  }
  return texture;
}

}  // namespace

WorldBuffers::WorldBuffers() {
  const auto attribute = [&](GLuint location, GLint size, GLenum type, GLuint offset) {
    glEnableVertexArrayAttrib(vertexArray_.id(), location);
    glVertexArrayAttribFormat(vertexArray_.id(), location, size, type, type != GL_FLOAT, offset);
    glVertexArrayAttribBinding(vertexArray_.id(), location, 0);
  };
  attribute(gpu::kPositionAttribute, 3, GL_FLOAT, offsetof(Vertex, position));
  attribute(gpu::kUvAttribute, 2, GL_FLOAT, offsetof(Vertex, uv));
  attribute(gpu::kNormalAttribute, 3, GL_FLOAT, offsetof(Vertex, normal));
  attribute(gpu::kColourAttribute, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
  attachGeometry();
}

void WorldBuffers::update(const World& world, std::span<const std::uint32_t> deformedMeshes) {
  // After an upload that ran out of memory, nothing is taken to be there.
  const bool afresh = std::exchange(unfinished_, true);
  if (afresh) uploadedMaterials_.clear();
  if (afresh || world.meshes().size() != starts_.size()) uploadMeshes(world);
  for (const std::uint32_t id : deformedMeshes) uploadShape(id, *world.meshes()[id]);
  if (!std::ranges::equal(world.materials(), uploadedMaterials_)) uploadMaterials(world);
  uploadInstances(world, afresh);
  unfinished_ = false;
}

void WorldBuffers::attachGeometry() {
  glVertexArrayVertexBuffer(vertexArray_.id(), 0, vertices_.id(), 0, sizeof(Vertex));
  glVertexArrayElementBuffer(vertexArray_.id(), indices_.id());
}

// All meshes share one vertex and one index buffer, so that a single call can draw any of them.
void WorldBuffers::uploadMeshes(const World& world) {
  starts_.clear();
  MeshStart end;
  std::vector<std::uint32_t> indices;
  for (const auto& mesh : world.meshes()) {
    starts_.push_back(end);
    for (const std::uint32_t index : mesh->indices) indices.push_back(end.vertex + index);
    end.vertex += static_cast<std::uint32_t>(mesh->vertices.size());
    end.index += static_cast<std::uint32_t>(mesh->indices.size());
    end.meshlet += static_cast<std::uint32_t>(mesh->meshlets.size());
  }
  indices_.assign(indices);
  vertices_.reserve(end.vertex * sizeof(Vertex));
  meshlets_.reserve(end.meshlet * sizeof(gpu::Meshlet));
  meshes_.reserve(starts_.size() * sizeof(gpu::Mesh));
  for (std::uint32_t id = 0; id < starts_.size(); ++id) uploadShape(id, *world.meshes()[id]);
  attachGeometry();
}

// All of a mesh that deforming it can change.
void WorldBuffers::uploadShape(std::uint32_t id, const Mesh& mesh) {
  const MeshStart& start = starts_[id];
  std::vector<gpu::Meshlet> meshlets = mesh.meshlets;
  for (gpu::Meshlet& meshlet : meshlets) meshlet.firstIndex += start.index;
  const gpu::Mesh record{.centre = mesh.bounds.centre(),
                         .firstMeshlet = start.meshlet,
                         .halfSize = mesh.bounds.halfSize(),
                         .meshletCount = static_cast<std::uint32_t>(meshlets.size())};
  vertices_.write(mesh.vertices.data(), mesh.vertices.size() * sizeof(Vertex),
                  start.vertex * sizeof(Vertex));
  meshlets_.write(meshlets.data(), meshlets.size() * sizeof(gpu::Meshlet),
                  start.meshlet * sizeof(gpu::Meshlet));
  meshes_.write(&record, sizeof record, id * sizeof record);
}

void WorldBuffers::uploadMaterials(const World& world) {
  ++materialRevision_;
  uploadedMaterials_.resize(world.materials().size());
  alphaTextures_.resize(world.materials().size());
  std::vector<gpu::Material> records;
  for (const auto& material : world.materials()) {
    if (std::exchange(uploadedMaterials_[records.size()], material) != material) {
      alphaTextures_[records.size()] = createAlphaTexture(*material);
    }
    records.push_back({.alphaSize = material->mips[0].size,
                       .alphaMips = static_cast<std::uint32_t>(material->mips.size()),
                       .alphaMode = static_cast<std::uint32_t>(material->mode),
                       .cutoff = material->cutoff,
                       .plant = static_cast<std::uint32_t>(material->plant)});
  }
  materials_.assign(records);
}

void WorldBuffers::uploadInstances(const World& world, bool afresh) {
  records_.clear();
  recordIndices_.clear();
  const std::size_t count = world.instances().size();
  const bool outgrown = count * sizeof(gpu::Instance) > instances_.bytes();
  if (afresh || outgrown || !world.changesSince(world.commitCount() - 1)) {
    // With room to spare, so that a world that keeps growing seldom comes here.
    const auto most =
        static_cast<std::size_t>(gl::capabilities().maxStorageBytes) / sizeof(gpu::Instance);
    if (outgrown)
      instances_.reserve(std::max(count, std::min(count + count / 4, most)) *
                         sizeof(gpu::Instance));
    records_.reserve(count);
    for (const std::optional<Instance>& slot : world.instances())
      records_.push_back(recordOf(world, slot));
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);  // earlier scattering -> this copy
    instances_.assign(records_);
  } else if (!world.changes().empty()) {
    for (const InstanceChange& change : world.changes()) {
      records_.push_back(recordOf(world, world.instance(change.id)));
      recordIndices_.push_back(indexOf(change.id));
    }
    changed_.assign(records_);
    changedIndices_.assign(recordIndices_);
    scatter_.use()
        .bind("ChangedInstances", changed_)
        .bind("ChangedIndices", changedIndices_)
        .bind("Instances", instances_)
        .set("changedCount", static_cast<unsigned>(records_.size()))
        .dispatchOver(records_.size());
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);  // instances -> every pass
  }
}

void WorldBuffers::bindTo(gl::Pass& pass) const {
  glBindVertexArray(vertexArray_.id());
  pass.bind("Vertices", vertices_)
      .bind("Indices", indices_)
      .bind("Instances", instances_)
      .bind("Meshes", meshes_)
      .bind("Meshlets", meshlets_)
      .bind("Materials", materials_);
}

}  // namespace vsm
