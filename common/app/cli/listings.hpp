// The text of --list and --doctor.
#pragma once

#include "common/app/chapter.hpp"

namespace vsm {

/// The scenes, and the chapter's views and settings.
void printList(const Chapter& chapter);

/// What the current context's GPU and driver can do.
void printDoctor();

}  // namespace vsm
