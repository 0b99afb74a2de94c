// The switch for a driver that is suspected of needing a barrier which the code leaves out.
#pragma once

#include "common/core/setting.hpp"

namespace vsm {

struct BarrierSettings {
  bool every = false;

  void declare(SettingList& list) {
    list.add(every, {"gl.every_barrier",
                     "Put every memory barrier around every pass. The picture must not change."});
  }
};

}  // namespace vsm
