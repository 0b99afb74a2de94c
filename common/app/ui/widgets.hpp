// Pieces that several panels use.
#pragma once

#include "common/core/setting.hpp"

namespace vsm {

/// For the item just drawn.
void tooltip(const std::string& text);

/// A checkbox, a list or a slider, as the setting's declaration calls for.
void drawSetting(const Setting& setting);

}  // namespace vsm
