#include "common/app/platform/headless_context.hpp"

#include "common/gl/context.hpp"

// After glad, whose copy of khrplatform.h they share.
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>

namespace vsm {
namespace {

bool openDevice(EGLDeviceEXT device) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (!eglInitialize(display, nullptr, nullptr)) return false;
  eglBindAPI(EGL_OPENGL_API);

  for (const EGLint minor : {6, 5}) {
    const auto attributes =
        std::to_array<EGLint>({EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, minor,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                               EGL_CONTEXT_OPENGL_DEBUG, EGL_TRUE, EGL_NONE});
    EGLContext context =
        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return true;
  }
  eglTerminate(display);
  return false;
}

}  // namespace

HeadlessContext::HeadlessContext() {
  const auto queryDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (queryDevices) queryDevices(devices.size(), devices.data(), &count);
  if (count == 0) {
    throw std::runtime_error(
        "EGL finds no graphics driver; install your GPU's, or Mesa (libegl-mesa0)");
  }

  // Drivers list their GPUs before any software renderer.
  for (EGLint i = 0; i < count; ++i) {
    if (!openDevice(devices.at(i))) continue;
    gl::load(eglGetProcAddress);
    gl::collectErrors();
    return;
  }
  throw std::runtime_error(std::string("the graphics driver is too old: ") + gl::kDriverAdvice);
}

HeadlessContext::~HeadlessContext() {
  EGLDisplay display = eglGetCurrentDisplay();
  eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display);  // and the context with it
}

GLADapiproc HeadlessContext::getProcAddress(const char* name) { return eglGetProcAddress(name); }

}  // namespace vsm
