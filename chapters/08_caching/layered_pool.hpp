// Two pools with the same addresses. The static layer keeps the static casters, so that a dynamic
// caster costs only a redraw of the dynamic ones. The dynamic layer holds both kinds, and is the
// one that is sampled.
#pragma once

#include "04_page_table/page_storage.hpp"
#include "shaders/08_caching/cache.h"

namespace vsm {

/// A min-max depth pyramid (hierarchical Z-buffer, HZB) for each page of one layer. With it, a few
/// reads tell whether a box lies wholly above or below the depths in a page.
class PageHzb {
 public:
  /// Allocates the pyramids of at least `pageCount` pages. Existing ones keep their values.
  void reserve(std::size_t pageCount) {
    cells_.grow(sizeof(glm::vec2) * gpu::kHzbCellsPerPage * pageCount);
  }

  const gl::Buffer& cells() const { return cells_; }
  void bindTo(gl::Pass& pass) const { pass.bind("Hzb", cells_); }

 private:
  gl::Buffer cells_{"HZB"};
};

class LayeredPool {
 public:
  /// These change both layers, as PagePool's functions of the same names do.
  void resize(int pages) {
    dynamicLayer_.resize(pages);
    staticLayer_.resize(pages);
    staticHzb_.reserve(pageCount());
  }
  void grow(int pages) {
    dynamicLayer_.grow(pages);
    staticLayer_.grow(pages);
    staticHzb_.reserve(pageCount());
  }

  std::uint32_t pageCount() const { return dynamicLayer_.pageCount(); }
  const PagePool& dynamicLayer() const { return dynamicLayer_; }
  const PagePool& staticLayer() const { return staticLayer_; }
  const PageHzb& staticHzb() const { return staticHzb_; }

  void bindTo(gl::Pass& pass) const {
    pass.with(dynamicLayer_).bind("staticPool", staticLayer_.texture());
  }

 private:
  PagePool dynamicLayer_{"dynamic layer"};
  PagePool staticLayer_{"static layer"};
  PageHzb staticHzb_;
};

}  // namespace vsm
