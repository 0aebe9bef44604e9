#pragma once

#include "Syntax/Notation.h"

#include <BufferedTokenStream.h>
#include <Token.h>

namespace al2lp::syntax {

/// Thrown at the token where a sentence nests past the limit.
struct TooDeep {
  const antlr4::Token *token;
};

/// The tokens of the current sentence. It limits nesting before the parser can look that far.
class TokenWindow final : public antlr4::BufferedTokenStream {
public:
  TokenWindow(antlr4::TokenSource &lexer, const Notation &notation)
      : BufferedTokenStream(&lexer), notation(notation) {}

  /// Frees the tokens of earlier sentences.
  void startSentence();
  void consume() override;
  /// Moves to the next sentence after an error at `culprit`.
  void skipSentence(const antlr4::Token *culprit);

  /// The token before `token` in its sentence, or null.
  [[nodiscard]] const antlr4::Token *before(const antlr4::Token *token) const;
  /// The innermost bracket of the sentence that is still open at `token`, or null.
  [[nodiscard]] const antlr4::Token *openBracket(const antlr4::Token *token) const;

private:
  [[nodiscard]] int depthChange(const antlr4::Token *token) const;
  [[nodiscard]] bool startsSentence(const antlr4::Token *token, int openBrackets) const;

  const Notation &notation;
  std::size_t first = 0;
  std::size_t freed = 0;
  /// `depth` counts the brackets left open by the tokens from `first` up to `measured`.
  std::size_t measured = 0;
  int depth = 0;
};

} // namespace al2lp::syntax
