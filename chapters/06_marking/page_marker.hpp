// Determines from the camera's depth buffer which pages this frame will read.
#pragma once

#include "06_marking/page_requests.hpp"
#include "common/gl/program.hpp"

namespace vsm {

class PageMarker {
 public:
  explicit PageMarker(const gl::Hooks& hooks);

  /// Replaces `receivers` with those that the frame's depth buffer shows.
  void markPixels(const Frame& frame, const Maps& maps, PageReceivers& receivers);

  /// Replaces the requests of `maps` with the pages that `receivers` need.
  void requestPages(const Frame& frame, const Maps& maps, const PageReceivers& receivers,
                    PageRequests& requests);

 private:
  gl::Program clearReceivers_, findReceivers_, requestReceivers_, requestCoarse_;
};

}  // namespace vsm
