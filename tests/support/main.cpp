// All tests share one headless context, and any error that OpenGL reports fails the test.
#include <gtest/gtest.h>

#include "common/app/platform/headless_context.hpp"
#include "common/gl/context.hpp"
#include "tests/support/process.hpp"

namespace {

class FailOnGlError : public testing::EmptyTestEventListener {
  void OnTestEnd(const testing::TestInfo& /*test*/) override {
    EXPECT_NO_THROW(vsm::gl::throwIfError());
  }
};

}  // namespace

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  const vsm::HeadlessContext context;
  const vsm::gl::Capabilities& driver = vsm::gl::capabilities();
  std::printf("Testing on %s, OpenGL %s\n", driver.renderer.c_str(), driver.version.c_str());
  if (std::getenv("VSM_REQUIRE_BINDLESS") && !(driver.gl46 && driver.bindless)) {
    std::puts(
        "This run is meant to test OpenGL 4.6 with bindless textures, and the driver has none");
    return 1;
  }
  vsm::test::programFolder() = std::filesystem::absolute(argv[0]).parent_path();
  testing::UnitTest::GetInstance()->listeners().Append(new FailOnGlError);
  return RUN_ALL_TESTS();
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 1;
}
