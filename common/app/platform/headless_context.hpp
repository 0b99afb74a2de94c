// An OpenGL context with nothing on screen: through EGL, which needs no display server, or else in
// a hidden window.
#pragma once

#include <glad/gl.h>

namespace vsm {

class HeadlessContext {
 public:
  /// Makes it current on the first device that has a recent enough driver, and loads OpenGL.
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  static GLADapiproc getProcAddress(const char* name);
};

}  // namespace vsm
