#include "Backend/Identifier.h"

#include <fmt/format.h>

#include <array>
#include <cctype>

namespace al2lp {
namespace {

bool isWordCharacter(unsigned char character) {
  return std::isalnum(character) != 0 || character == '_';
}

std::string wordFor(unsigned char sign) {
  static constexpr std::string_view signs = "+-*/<>=.";
  static constexpr std::array words{"plus", "minus",   "times", "slash",
                                    "less", "greater", "equal", "dot"};
  const std::size_t index = signs.find(static_cast<char>(sign));
  return index == std::string_view::npos ? fmt::format("x{:02x}", sign) : words.at(index);
}

/// Spells out each sign, and makes sure that the result starts with a letter.
std::string inWords(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool wordFollows = i + 1 < text.size() && isWordCharacter(text[i + 1]);
    if (isWordCharacter(text[i]))
      result += text[i];
    else if (text[i] == '-' && i > 0 && isWordCharacter(text[i - 1]) && wordFollows)
      result += '_';
    else
      result += (i > 0 ? "_" : "") + wordFor(text[i]) + (wordFollows ? "_" : "");
  }
  return std::isalpha(static_cast<unsigned char>(result[0])) != 0 ? result : "n" + result;
}

} // namespace

std::string symbolIdentifier(std::string_view text) {
  std::string result = inWords(text);
  result[0] = static_cast<char>(std::tolower(result[0]));
  return result == "not" ? "not_" : result;
}

std::string variableIdentifier(std::string_view text) {
  std::string result = inWords(text.substr(text.starts_with('?') ? 1 : 0));
  result[0] = static_cast<char>(std::toupper(result[0]));
  return result;
}

} // namespace al2lp
