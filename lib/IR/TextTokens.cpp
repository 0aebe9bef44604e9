#include "IR/TextTokens.h"

namespace al2lp::tokens {

std::string unquote(const antlr4::tree::TerminalNode *string) {
  const std::string_view text = syntax::textOf(string);
  std::string result;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool escaped = text[at] == '\\';
    if (escaped)
      ++at;
    if (!escaped || text[at] != 'x') {
      result += text[at];
    } else {
      result += static_cast<char>(std::stoi(std::string(text.substr(at + 1, 2)), nullptr, 16));
      at += 2;
    }
  }
  return result;
}

} // namespace al2lp::tokens
