// Shader loading, and glslang's verdict on every shader.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <regex>
#include <set>
#include <sstream>

#include "04_page_table/paged_shadows.hpp"
#include "10_smrt/soft_shadows.hpp"
#include "13_moving_sun/moving_sun_shadows.hpp"
#include "14_local_lights/many_light_shadows.hpp"
#include "15_compute_raster/clustered_shadows.hpp"
#include "16_complete_vsm/complete_shadows.hpp"
#include "common/app/viewer/views.hpp"
#include "common/gl/context.hpp"
#include "common/gl/profiler.hpp"
#include "common/gl/program.hpp"
#include "tests/support/process.hpp"
#include "tests/support/studio.hpp"

namespace vsm::test {
namespace {

class ShaderFiles : public testing::Test {
 protected:
  void SetUp() override { gl::readShadersFrom(sandbox / ""); }
  void TearDown() override { gl::readShadersFrom({}); }

  /// Saves a file as an editor would, later than any save before.
  void save(const std::string& name, const std::string& text) {
    const auto when = std::filesystem::file_time_type::clock::now() + std::chrono::seconds(++saves);
    std::filesystem::last_write_time(sandbox.write(name, text), when);
    gl::pollShaderFolder();
  }

  static std::string errorOf(const std::function<void()>& action) {
    try {
      action();
    } catch (const std::exception& error) {
      return error.what();
    }
    return "no error";
  }

  static std::uint32_t resultOf(gl::Program& program) {
    const gl::Buffer result("result");
    program.use().bind("Result", result).dispatchGroups(1);
    return result.read<std::uint32_t>(1).front();
  }

  static constexpr const char* kMain =
      "#include \"value.glsl\"\n#include \"value.glsl\"\nlayout(local_size_x = 1) in;\n"
      "layout(std430) buffer Result { uint result; };\nvoid main() { result = value(); }\n";
  Sandbox sandbox;
  int saves = 0;
};

TEST_F(ShaderFiles, IncludeOnceAndFollowHooks) {
  save("main.comp", kMain);
  save("value.glsl", "\xEF\xBB\xBF#include NUMBER\r\nuint value() { return kNumber; }\r\n");
  save("seven.glsl", "const uint kNumber = 7u;");
  gl::Program program("main.comp", {{"NUMBER", "seven.glsl"}});
  EXPECT_EQ(resultOf(program), 7U);
}

TEST_F(ShaderFiles, TheHookTableSelectsTheFile) {
  save("main.comp", kMain);
  save("value.glsl", "#include NUMBER\n#include NUMBER\nuint value() { return kNumber; }\n");
  save("one.glsl", "const uint kNumber = 1u;");
  save("two.glsl", "const uint kNumber = 2u;");
  const gl::Hooks table{{"NUMBER", "one.glsl"}, {"UNUSED", "absent.glsl"}};
  gl::Program plain("main.comp", table);
  gl::Program overridden("main.comp", gl::overrideHooks(table, {{"NUMBER", "two.glsl"}}));
  EXPECT_EQ(resultOf(plain), 1U);
  EXPECT_EQ(resultOf(overridden), 2U);
  EXPECT_EQ(gl::ShaderSource("main.comp", table, true).files(),
            (std::vector<std::string>{"main.comp", "value.glsl", "one.glsl"}));
  EXPECT_EQ(errorOf([] { gl::Program("main.comp").use(); }),
            "shaders/value.glsl:1: no file was supplied for the hook NUMBER");
}

TEST_F(ShaderFiles, AHookCanBeGivenAsText) {
  save("main.comp", kMain);
  save("value.glsl", "#include NUMBER\nuint value() { return kNumber; }\n");
  save("base.glsl", "const uint kBase = 40u;");
  const gl::ShaderFile valid("text.glsl",
                             "#include \"base.glsl\"\nconst uint kNumber = kBase + 2u;");
  gl::Program program("main.comp", {{"NUMBER", valid}});
  EXPECT_EQ(resultOf(program), 42U);

  const gl::Hooks invalid{{"NUMBER", {"text.glsl", "\nconst uint kNumber = undeclared;"}}};
  const std::string message = errorOf([&] { gl::Program("main.comp", invalid).use(); });
  EXPECT_TRUE(message.starts_with("shaders/text.glsl:2")) << message;
}

TEST_F(ShaderFiles, AnUnusedStorageBlockIsLeftOut) {
  save("main.comp", kMain);
  save("value.glsl",
       "layout(std430) buffer Unused { uint unused[]; };\nuint value() { return 2u; }");
  EXPECT_EQ(gl::ShaderSource("main.comp", {}, true).text().find("Unused"), std::string::npos);
  gl::Program program("main.comp");
  EXPECT_EQ(resultOf(program), 2U);
}

TEST(ShaderDirectives, NoShaderReplacesRenamesOrUndefinesAnything) {
  const std::regex forbidden(R"(#\s*(pragma\s+replaces|undef\b|include\s*("[^"]*"|\w+)\s+as\b))");
  ASSERT_GT(gl::embeddedShaders().size(), 100U);
  for (const auto& [file, text] : gl::embeddedShaders()) {
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
      EXPECT_FALSE(line.find('#') != std::string::npos && std::regex_search(line, forbidden))
          << file << ": " << line;
    }
  }
}

TEST(OpenGl, EachCommandSeesWhatWasStreamedBeforeIt) {
  gl::StreamBuffer stream("stream");
  std::vector<gl::Buffer> copies;
  for (std::uint32_t i = 0; i < 100; ++i) {
    stream.assign(std::vector(1 + 3 * i, i));
    stream.copyTo(copies.emplace_back("copy"));
  }
  for (std::uint32_t i = 0; i < 100; ++i)
    EXPECT_EQ(copies[i].read<std::uint32_t>(1 + 3 * i).back(), i);
}

TEST_F(ShaderFiles, ErrorsNameTheTrueFileAndLine) {
  save("main.comp", kMain);
  save("value.glsl", "// one\n// two\nuint value() { return nonsense; }\n");
  const std::string message = errorOf([] { gl::Program("main.comp").use(); });
  EXPECT_TRUE(message.starts_with("shaders/value.glsl:3")) << message;

  save("value.glsl", "\n#include \"absent.glsl\"\n");
  EXPECT_EQ(errorOf([] { gl::Program("main.comp").use(); }),
            "shaders/value.glsl:2: there is no shader file absent.glsl");
}

TEST_F(ShaderFiles, EveryVendorsLogIsLocated) {
  save("main.comp", kMain);
  save("value.glsl", "one\ntwo\n");
  const gl::ShaderSource source("main.comp", {}, true);
  EXPECT_EQ(source.locate("0:3(9): error: x"), "shaders/value.glsl:2: error: x");
  EXPECT_EQ(source.locate("0(4) : error C1008: x"), "shaders/main.comp:3: error C1008: x");
  EXPECT_EQ(source.locate("ERROR: 0:2: x"), "shaders/value.glsl:1: x");
}

TEST_F(ShaderFiles, ReloadKeepsTheLastGoodProgram) {
  save("main.comp", kMain);
  save("value.glsl", "uint value() { return 1u; }");
  gl::Program program("main.comp");
  save("value.glsl", "uint value() { return 2u; }");
  EXPECT_EQ(resultOf(program), 2U);

  save("value.glsl", "this edit is meant to fail");
  EXPECT_EQ(resultOf(program), 2U);
  EXPECT_TRUE(gl::reloadError().starts_with("shaders/value.glsl:1"));

  save("value.glsl", "uint value() { return 3u; }");
  EXPECT_EQ(resultOf(program), 3U);
  EXPECT_EQ(gl::reloadError(), "");
}

TEST_F(ShaderFiles, AnInputLeftUnboundIsNamed) {
  save("main.comp", kMain);
  save("value.glsl", "uniform uint forgotten;\nuint value() { return forgotten; }");
  gl::Program program("main.comp");
  EXPECT_NE(errorOf([&] { resultOf(program); }).find("forgotten"), std::string::npos);
}

TEST(OpenGl, ErrorsAreCaught) {
  glBindBuffer(GL_TEXTURE_2D, 0);
  EXPECT_THROW(gl::throwIfError(), std::runtime_error);
}

TEST(OpenGl, ReportsArriveInFrameOrder) {
  gl::Profiler profiler;
  for (std::uint64_t frame = 0; frame < 10; ++frame) {
    profiler.count("number", frame);
    profiler.endFrame();
  }
  const auto reports = profiler.takeAllReports();
  ASSERT_EQ(reports.size(), 10U);
  for (std::size_t frame = 0; frame < 10; ++frame)
    EXPECT_EQ(reports[frame].counts.at("number"), frame);
}

/// The hook tables that the library builds its programs and a host's sampling GLSL with.
std::vector<gl::Hooks> getLibraryTables() {
  const gl::Hooks hostCasters{
      {"CUSTOM_CASTERS", "library/host_casters.glsl"},
      {"HOST_GLSL",
       {"library/caster_glsl.glsl",
        "vec3 vsmDeform(VsmVertex vertex) { return vertex.position + 0.1 * vertex.normal; }\n"
        "float vsmAlpha(uint material, vec2 uv) { return fract(uv.x); }\n"
        "const bool kHostDeforms = true;\nconst bool kHostCutsHoles = true;\n"}}};
  const gl::Hooks sunSampling{{"MAP_BLOCK", "04_page_table/map_storage_block.glsl"},
                              {"SHADOW_SAMPLER", "10_smrt/map_sampler.glsl"}};
  return {CompleteShadows::getHooks(), CompleteShadows::getLocalLightHooks(),
          gl::overrideHooks(CompleteShadows::getHooks(), hostCasters),
          gl::overrideHooks(CompleteShadows::getLocalLightHooks(), hostCasters),
          gl::overrideHooks(CompleteShadows::getHooks(), sunSampling)};
}

/// With the library's, these tables name every file that supplies one of a chapter's hooks.
std::vector<gl::Hooks> getEarlierTables() {
  return {PagedShadows::getHooks(),
          SoftShadows::getHooks(),
          MovingSunShadows::getHooks(),
          ManyLightShadows::getHooks(),
          ManyLightShadows::getLocalLightHooks(),
          gl::overrideHooks(ManyLightShadows::getLocalLightHooks(),
                            {{"LIGHT_SHADOW", "14_local_lights/shadow_atlas.glsl"}}),
          ClusteredShadows::getHooks()};
}

/// The files that have a main(), and shaders that include the files that only a host includes.
std::vector<gl::ShaderFile> getRootShaders() {
  std::vector<gl::ShaderFile> files{
      {"library/sun.frag", "#include \"library/sample_sun.glsl\"\nvoid main() {}"},
      {"library/lights.frag", "#include \"library/sample_lights.glsl\"\nvoid main() {}"}};
  for (const auto& [file, text] : gl::embeddedShaders()) {
    if (!file.ends_with(".glsl") && !file.ends_with(".h")) files.emplace_back(file);
  }
  return files;
}

struct ShaderVariant {
  gl::ShaderFile root;
  gl::Hooks hooks;
  std::string requiredBy;  ///< A chapter that is known to build exactly this variant, if any.

  gl::ShaderSource expand(bool glsl460 = true) const { return {root, hooks, glsl460}; }
  std::string getExtension() const { return root.name.substr(root.name.rfind('.')); }
};

/// Appends a variant for each way to fill the per-program hooks that `hooks` lacks. A file offers
/// itself with the words "Supplies HOOK". If any other hook is missing, there is no variant.
void collectVariants(const gl::ShaderFile& root, const gl::Hooks& hooks,
                     std::vector<ShaderVariant>& variants) {
  static const std::set<std::string> kPerProgramHooks{"CASTER_ALPHA",  "SHADOW_LOOKUP",
                                                      "LOCAL_LIGHTS",  "SKY_MODEL",
                                                      "SURFACE_HOLES", "SURFACE_DETAIL"};
  try {
    const gl::ShaderSource source(root, hooks, true);
    variants.push_back({root, hooks});
  } catch (const std::runtime_error& error) {
    static const std::regex kMissingHook("the hook (\\w+)");
    std::cmatch hook;
    ASSERT_TRUE(std::regex_search(error.what(), hook, kMissingHook)) << error.what();
    if (!kPerProgramHooks.contains(hook[1])) return;
    for (const auto& [supplier, text] : gl::embeddedShaders()) {
      if (text.find("Supplies " + hook[1].str()) != std::string::npos)
        collectVariants(root, gl::overrideHooks(hooks, {{hook[1], supplier}}), variants);
    }
  }
}

/// Keeps the first of the variants that expand to the same text.
void eraseDuplicates(std::vector<ShaderVariant>& variants) {
  std::set<std::string> texts;
  std::vector<ShaderVariant> distinct;
  for (const ShaderVariant& variant : variants) {
    if (texts.insert(variant.expand().text()).second) distinct.push_back(variant);
  }
  variants = std::move(distinct);
}

std::vector<ShaderVariant> findVariants(const gl::ShaderFile& root,
                                        const std::vector<gl::Hooks>& tables) {
  std::vector<ShaderVariant> variants;
  for (const gl::Hooks& table : tables) collectVariants(root, table, variants);
  eraseDuplicates(variants);
  return variants;
}

/// The debug views and probes of a chapter. They supply the hooks VIEW and INSPECTOR.
void appendDebugVariants(const Chapter& chapter, std::vector<ShaderVariant>& variants) {
  const auto append = [&](const std::string& file, const gl::Hooks& hooks) {
    if (!file.empty() && !hooks.empty())
      variants.push_back({file, gl::overrideHooks(chapter.hooks, hooks), chapter.name});
  };
  for (const DebugView& view : allViews(chapter)) {
    append("common/debug_view.comp", view.hooks);
    append(view.gatherShader, view.hooks);
  }
  for (const Probes* probes : {&chapter.probes, &chapter.lightProbes}) {
    append("common/inspect.comp", probes->hooks);
    append(probes->projection, probes->hooks);
  }
}

/// Compiles each variant as GLSL 4.60 and 4.50. Returns the errors of each, which are empty if it
/// compiles. One process compiles them all, because glslang takes longer to start than to compile.
std::vector<std::string> compileVariants(const Sandbox& sandbox,
                                         const std::vector<ShaderVariant>& variants) {
  std::map<std::string, std::pair<std::size_t, bool>> variantOfFile;
  for (std::size_t index = 0; index < variants.size(); ++index) {
    for (const bool glsl460 : {true, false}) {
      const std::string name = fmt::format("variant_{}_{}{}", index, glsl460 ? 460 : 450,
                                           variants[index].getExtension());
      sandbox.write(name, variants[index].expand(glsl460).text());
      variantOfFile[name] = {index, glsl460};
    }
  }

  // glslang prints the name of each file, and then that file's messages.
  const Outcome outcome = sandbox.run("glslangValidator variant_*");
  std::vector<std::string> errors(variants.size());
  std::pair<std::size_t, bool> current;
  std::istringstream log(outcome.out);
  for (std::string line; std::getline(log, line);) {
    if (const auto file = variantOfFile.extract(line)) current = file.mapped();
    if (line.starts_with("ERROR") && errors[current.first].empty())
      errors[current.first] = variants[current.first].expand(current.second).locate(line);
  }
  EXPECT_EQ(variantOfFile.size(), 0U) << "glslang has skipped files: " << outcome.err;
  return errors;
}

TEST(Glslang, AcceptsEveryShader) {
  const Sandbox sandbox;
  if (sandbox.run("command -v glslangValidator").exitCode != 0)
    GTEST_SKIP() << "install glslang-tools";

  std::vector<ShaderVariant> variants;
  for (Chapter (*describe)() : allChapters()) appendDebugVariants(describe(), variants);
  std::vector<gl::Hooks> tables = getLibraryTables();
  std::ranges::copy(getEarlierTables(), std::back_inserter(tables));
  for (const gl::ShaderFile& root : getRootShaders())
    std::ranges::copy(findVariants(root, tables), std::back_inserter(variants));
  eraseDuplicates(variants);

  // A variant may pair a shader with a table that it is never built with, but each file must be in
  // a variant that compiles.
  std::map<std::string, std::string> unproven;
  for (const auto& [file, text] : gl::embeddedShaders()) unproven[file] = "no shader includes it";
  const std::vector<std::string> errors = compileVariants(sandbox, variants);
  for (std::size_t index = 0; index < variants.size(); ++index) {
    const ShaderVariant& variant = variants[index];
    EXPECT_TRUE(variant.requiredBy.empty() || errors[index].empty())
        << variant.root.name << " in " << variant.requiredBy << ": " << errors[index];
    const gl::ShaderSource source = variant.expand();
    for (const std::string& file : source.files()) {
      if (errors[index].empty()) unproven.erase(file);
      if (unproven.contains(file)) unproven[file] = errors[index];
    }
  }
  for (const auto& [file, reason] : unproven) ADD_FAILURE() << file << ": " << reason;
}

/// Returns how many of the variants compile to valid SPIR-V.
int countVulkanVariants(const Sandbox& sandbox, const std::vector<ShaderVariant>& variants) {
  int acceptedCount = 0;
  for (const ShaderVariant& variant : variants) {
    const std::string text = variant.expand().text();
    if (text.find("GL_ARB_bindless_texture") != std::string::npos) continue;  // OpenGL's own
    const std::string name = "shader" + variant.getExtension();
    sandbox.write(name, text);
    const Outcome outcome =
        sandbox.run("glslangValidator --target-env vulkan1.1 -R --amb --aml -o out.spv " + name +
                    " && spirv-val --target-env vulkan1.1 out.spv");
    acceptedCount += outcome.exitCode == 0 ? 1 : 0;
    // A variant whose files do not belong together fails for OpenGL too.
    EXPECT_TRUE(outcome.exitCode == 0 || sandbox.run("glslangValidator " + name).exitCode != 0)
        << variant.root.name << outcome.out << outcome.err;
  }
  return acceptedCount;
}

TEST(Glslang, CompilesTheLibrarysShadersForVulkan) {
  const Sandbox sandbox;
  if (sandbox.run("command -v glslangValidator && command -v spirv-val").exitCode != 0)
    GTEST_SKIP() << "install glslang-tools and spirv-tools";

  // Every shader from chapter 04 on, of which the library uses a part. Those that its tables cannot
  // build are built with an earlier chapter's.
  static const std::regex kOfTheLibrary(R"((0[4-9]|1\d|library|common/scatter).*)");
  int compiled = 0;
  for (const gl::ShaderFile& root : getRootShaders()) {
    if (!std::regex_match(root.name, kOfTheLibrary)) continue;
    EXPECT_TRUE(countVulkanVariants(sandbox, findVariants(root, getLibraryTables())) > 0 ||
                countVulkanVariants(sandbox, findVariants(root, getEarlierTables())) > 0)
        << root.name;
    ++compiled;
  }
  EXPECT_GT(compiled, 60);
}

TEST(Layers, TheBuildRefusesALaterChapterAndAStageThatUsesTheApp) {
  const Sandbox sandbox;
  const std::string check =
      "'" VSM_CMAKE "' -DROOT=\"$PWD\" -P '" VSM_SOURCE_FOLDER "/cmake/check_layers.cmake'";
  sandbox.write("chapters/06_b/stage.cpp", "#include \"05_a/stage.hpp\"\n");
  EXPECT_EQ(sandbox.run(check).exitCode, 0);
  sandbox.write("chapters/06_b/stage.cpp", "#include \"07_c/stage.hpp\"\n");
  EXPECT_NE(sandbox.run(check).exitCode, 0);
  sandbox.write("chapters/06_b/stage.cpp", "#include <imgui.h>\n");
  EXPECT_NE(sandbox.run(check).exitCode, 0);
}

}  // namespace
}  // namespace vsm::test
