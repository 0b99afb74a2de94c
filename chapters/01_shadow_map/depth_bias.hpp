// Five depth bias methods against self-shadowing. Too little bias causes shadow acne. Too much
// detaches shadows from their casters (peter-panning) and leaks light through thin walls.
#pragma once

#include "common/core/setting.hpp"
#include "common/gl/pass.hpp"

namespace vsm {

struct DepthBias {
  // These act on the caster, and its material can scale the first two.
  float constantMetres = 0.002f;
  float slopeTexels = 0.5f;
  bool backFacesOnly = false;
  // These act on the receiver.
  float normalTexels = 0.1f;
  bool receiverPlane = true;

  void declare(SettingList& list) {
    list.add(
        constantMetres,
        {"bias.constant", "Constant bias: caster offset away from the light, in metres.", 0, 1});
    list.add(slopeTexels,
             {"bias.slope", "Slope-scaled bias: the caster's depth slope over this many texels.", 0,
              16});
    list.add(backFacesOnly, {"bias.back_faces", "Every material casts with its back faces only."});
    list.add(normalTexels,
             {"bias.normal", "Normal offset: receiver offset along its normal, in texels.", 0, 8});
    list.add(receiverPlane,
             {"bias.receiver_plane",
              "Receiver-plane bias: compare with the plane at each texel's centre."});
  }

  void bindTo(gl::Pass& pass) const {
    pass.set("normalOffsetTexels", normalTexels).set("receiverPlaneBias", receiverPlane);
  }
};

}  // namespace vsm
