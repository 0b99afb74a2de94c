#include "library/glsl_names.hpp"

#include <algorithm>
#include <locale>
#include <utility>
#include <vector>

namespace vsm {
namespace {

struct Token {
  std::string_view text;
  bool inDirective = false;
  bool isField = false;  ///< A struct member, distinct from any global of the same name.

  bool isName() const {
    return !text.empty() && (text[0] == '_' || std::isalpha(text[0], std::locale::classic()));
  }
  bool isOneOf(std::string_view characters) const {
    return text.size() == 1 && characters.find(text[0]) != std::string_view::npos;
  }
};

/// Splits `glsl` into identifiers, numbers and punctuation characters, and skips comments. An empty
/// sentinel token is added at each end.
std::vector<Token> tokenise(std::string_view glsl) {
  const auto isWordCharacter = [](char c) {
    return c == '_' || std::isalnum(c, std::locale::classic());
  };
  std::vector<Token> tokens(1);
  bool inDirective = false;
  while (!glsl.empty()) {
    std::size_t length = 1;
    if (glsl.starts_with("//")) {
      length = glsl.find('\n');
    } else if (glsl.starts_with("/*")) {
      length = std::min(glsl.find("*/", 2), glsl.size()) + 2;
    } else if (glsl.starts_with('\\')) {
      length = std::min(glsl.find('\n'), glsl.size()) + 1;  // line continuation
    } else if (std::isspace(glsl[0], std::locale::classic())) {
      inDirective = inDirective && glsl[0] != '\n';
    } else {
      if (isWordCharacter(glsl[0]))
        length = std::ranges::find_if_not(glsl, isWordCharacter) - glsl.begin();
      inDirective = inDirective || glsl[0] == '#';
      tokens.push_back({glsl.substr(0, length), inDirective, tokens.back().text == "."});
    }
    glsl.remove_prefix(std::min(length, glsl.size()));
  }
  tokens.emplace_back();
  return tokens;
}

/// Returns whether `token` is the name in a declaration, as in `vec3 name;` or `float a, name[2]`.
bool isDeclaredName(const Token& before, const Token& token, const Token& after) {
  const bool keyword = token.text == "layout" || before.text.ends_with("highp") ||
                       before.text == "mediump" || before.text == "lowp";
  return token.isName() && !keyword && (before.isName() || before.isOneOf(",]}")) &&
         after.isOneOf("({[=,;");
}

/// Returns whether the token at index `i` is the element type in `vec2[4] name`.
bool isArrayType(const std::vector<Token*>& code, std::size_t i) {
  std::size_t end = i + 1;
  while (code[end]->isOneOf("[")) {
    while (end + 2 < code.size() && !code[end]->isOneOf("]")) ++end;
    ++end;
  }
  return end > i + 1 && code[end]->isName();
}

/// Finds the global names, and marks the fields that structs and named blocks declare.
std::set<std::string> findGlobalNames(std::vector<Token>& tokens) {
  std::set<std::string> names;
  std::vector<Token*> code;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].inDirective) code.push_back(&tokens[i]);
    if (tokens[i].inDirective && tokens[i - 1].text == "define") names.emplace(tokens[i].text);
  }

  int braceDepth = 0;
  int bracketDepth = 0;
  bool inStruct = false;
  bool inBlock = false;
  std::vector<Token*> members;
  for (std::size_t i = 1; i + 1 < code.size(); ++i) {
    Token& token = *code[i];
    if (braceDepth == 0 && token.text == "{") {
      inStruct = i >= 2 && code[i - 2]->text == "struct";
      inBlock = !inStruct && code[i - 1]->isName() && !code[i - 2]->isOneOf(":");
    }
    braceDepth += token.isOneOf("{") - token.isOneOf("}");
    bracketDepth += token.isOneOf("([") - token.isOneOf(")]");
    if (bracketDepth == 0 && isDeclaredName(*code[i - 1], token, *code[i + 1]) &&
        !isArrayType(code, i)) {
      if (braceDepth == 0) names.emplace(token.text);
      if (braceDepth == 1 && (inStruct || inBlock)) members.push_back(&token);
    }
    if (braceDepth == 0 && token.text == "}") {
      // The members of a block without an instance name are globals.
      for (Token* member : std::exchange(members, {})) {
        member->isField = inStruct || code[i + 1]->isName();
        if (!member->isField) names.emplace(member->text);
      }
    }
  }
  return names;
}

}  // namespace

std::set<std::string> globalNames(const std::string& glsl) {
  std::vector<Token> tokens = tokenise(glsl);
  return findGlobalNames(tokens);
}

std::string withGlobalsPrefixed(const std::string& glsl, const std::string& prefix) {
  std::vector<Token> tokens = tokenise(glsl);
  const std::set<std::string> names = findGlobalNames(tokens);
  std::string renamed;
  const char* copied = glsl.data();
  for (const Token& token : tokens) {
    if (token.isField || token.text.starts_with("vsm") || !names.contains(std::string(token.text)))
      continue;
    renamed.append(copied, token.text.data()).append(prefix);
    copied = token.text.data();
  }
  return renamed.append(copied, glsl.data() + glsl.size());
}

}  // namespace vsm
