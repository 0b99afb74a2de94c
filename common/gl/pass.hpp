// One use of a program: bind its inputs by the names that the shader gives them, then run it.
//
//   program.use().with(frame, table).bind("pool", texture).set("bias", 0.5f).dispatchOver(size);
//
// A name that the shader does not use is skipped, so an object can offer all that it has. An input
// that the shader uses and nobody bound is an error. Barriers are the caller's business.
#pragma once

#include <bitset>
#include <glm/glm.hpp>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/gl/interface.hpp"
#include "common/gl/stream_buffer.hpp"
#include "common/gl/texture.hpp"

namespace vsm::gl {

/// Is told of every pass, for a dump of the frame.
class PassWatcher {
 public:
  virtual ~PassWatcher() = default;
  /// Everything is bound, and nothing has run. `groups` is 0 for a draw or an indirect dispatch.
  virtual void before(const Interface& program, glm::ivec2 groups) = 0;
  /// That pass is over. It may be said more than once.
  virtual void after() = 0;
};

class Pass {
 public:
  /// For debugging: every barrier is issued before and after each dispatch and run of draws.
  static inline bool everyBarrier = false;
  static inline PassWatcher* watcher = nullptr;

  explicit Pass(const Interface& program) : interface_(program) {}
  Pass(const Pass&) = default;
  Pass& operator=(const Pass&) = delete;
  ~Pass();

  const Interface& programInterface() const { return interface_; }

  /// Lets each object bind its own buffers and textures.
  template <class... Objects>
  Pass& with(const Objects&... objects) {
    (objects.bindTo(*this), ...);
    return *this;
  }

  /// A uniform or storage block.
  Pass& bind(std::string_view block, const Buffer& buffer);
  Pass& bind(std::string_view block, const StreamBuffer& buffer);
  /// A sampler or an image, whichever the shader declares.
  Pass& bind(std::string_view name, const Texture& texture);
  /// For a buffer or a texture that somebody else owns.
  Pass& bindBuffer(std::string_view block, GLuint buffer);
  Pass& bindSampler(std::string_view name, GLuint texture);

  Pass& set(std::string_view name, bool value) { return set(name, value ? 1 : 0); }
  Pass& set(std::string_view name, int value);
  Pass& set(std::string_view name, unsigned value);
  Pass& set(std::string_view name, float value);
  Pass& set(std::string_view name, glm::ivec2 value);
  Pass& set(std::string_view name, glm::ivec3 value);
  Pass& set(std::string_view name, glm::vec2 value);
  Pass& set(std::string_view name, glm::vec3 value);
  Pass& set(std::string_view name, const glm::mat4& value);

  /// Throws unless every input is bound. The dispatches call it; call it before a draw.
  void check() const { begin({0, 0}); }

  void dispatchGroups(glm::ivec2 groups) const;
  void dispatchGroups(std::size_t groups) const { dispatchGroups({static_cast<int>(groups), 1}); }
  /// Enough groups for one thread per item. The shader must skip the threads left over.
  void dispatchOver(glm::ivec2 items) const;
  void dispatchOver(std::size_t items) const { dispatchOver({static_cast<int>(items), 1}); }
  /// The group counts are three words of `arguments`.
  void dispatchIndirect(const Buffer& arguments, std::size_t offsetBytes = 0) const;

 private:
  /// Finds an input and notes it as bound. Null if the shader has no use for it.
  const Interface::Input* claim(std::string_view name);
  void begin(glm::ivec2 groups) const;

  const Interface& interface_;
  std::bitset<128> bound_;
  mutable bool begun_ = false;
};

/// An object that binds its own buffers, textures and uniforms, for a pass that need not know its
/// type.
class Bindable {
 public:
  virtual ~Bindable() = default;
  virtual void bindTo(Pass& pass) const = 0;
};

/// Shader inputs by name. A stage that declares a hook cannot know what the supplied file reads, so
/// it takes those values in this form.
struct ShaderInputs {
  struct Sampler {
    GLuint texture = 0;
    bool operator==(const Sampler&) const = default;
  };
  struct Block {
    GLuint buffer = 0;
    bool operator==(const Block&) const = default;
  };
  using Value = std::variant<int, float, glm::vec2, glm::vec3, glm::mat4, Sampler, Block>;

  bool operator==(const ShaderInputs&) const = default;
  void bindTo(Pass& pass) const;

  std::map<std::string, Value> values;
};

}  // namespace vsm::gl
