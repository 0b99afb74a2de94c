// The size of the valley scene, and how much of it is in the world at a time.
#pragma once

#include "common/core/setting.hpp"

namespace vsm {

struct ValleySettings {
  int sizeKm = 16;
  int seed = 1;
  float viewKm = 12;
  float detail = 1;

  bool operator==(const ValleySettings&) const = default;

  void declare(SettingList& list) {
    list.add(sizeKm,
             {"valley.size", "Kilometres each way. It is read when the scene is loaded.", 2, 32});
    list.add(seed, {"valley.seed", "Each gives another land. It is read when the scene is loaded.",
                    0, 1000});
    list.add(viewKm, {"valley.view", "Kilometres beyond which chunks stream out.", 0.1, 24});
    list.add(detail, {"valley.detail",
                      "Scales the distances at which chunks swap to coarse stand-ins.", 0.1, 8});
  }
};

}  // namespace vsm
