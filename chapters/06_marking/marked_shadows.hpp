// Chapter 06's technique: only the pages that some pixel needs are mapped and drawn.
#pragma once

#include "04_page_table/hard_projection.hpp"
#include "04_page_table/page_mapper.hpp"
#include "04_page_table/page_rasteriser.hpp"
#include "06_marking/page_marker.hpp"

namespace vsm {

class MarkedShadows {
 public:
  struct Settings {
    ClipmapSettings clipmap;
    MarkingSettings marking;
    PoolSettings pool;
    BiasSettings bias;

    void declare(SettingList& list) { list.include(clipmap, marking, pool, bias); }
    void bindTo(gl::Pass& pass) const { pass.with(bias); }
  };

  /// Switches that each disable one mechanism, to demonstrate its purpose.
  struct BreakIt {
    bool widening = false;
    bool timing = false;

    void declare(SettingList& list) {
      list.add(widening,
               {"break.widening",
                "Disable page dilation and coarse pages: request only sampled pixels' pages."});
      list.add(timing,
               {"break.timing", "Allocate the previous frame's requests instead of this frame's."});
    }
  };
  BreakIt broken;

  /// The chapter's hook table, which every stage and debug view is built with.
  static const gl::Hooks& getHooks();

  void render(const Frame& frame, const Settings& settings, const gl::Texture& visibility);

  void bindTo(gl::Pass& pass) const { pass.with(clipmap_, table_, pool_, receivers_, requests_); }

 private:
  Clipmap clipmap_;
  PageTable table_;
  PagePool pool_;
  PageReceivers receivers_;
  PageRequests requests_;
  std::vector<VirtualPage> previousRequests_;
  PageMarker marker_{getHooks()};
  PageMapper mapper_;
  PageRasteriser rasteriser_{getHooks()};
  HardProjection projection_{getHooks()};
};

}  // namespace vsm
