#include "Syntax/TokenWindow.h"

#include <algorithm>

namespace al2lp::syntax {

void TokenWindow::startSentence() {
  lazyInit();
  first = measured = index();
  depth = 0;
  // The parser may look one token back.
  for (; freed + 1 < first; ++freed)
    _tokens[freed].reset();
}

void TokenWindow::consume() {
  // Prediction reads ahead and rewinds, so a token can come by more than once.
  if (index() == measured) {
    ++measured;
    depth += depthChange(LT(1));
    if (depth > nestingLimit)
      throw TooDeep{LT(1)};
  }
  BufferedTokenStream::consume();
}

void TokenWindow::skipSentence(const antlr4::Token *culprit) {
  seek(first);
  int openBrackets = 0;
  while (LA(1) != antlr4::Token::EOF) {
    if (index() > first && index() >= culprit->getTokenIndex() &&
        startsSentence(LT(1), openBrackets))
      return;
    openBrackets += depthChange(LT(1));
    BufferedTokenStream::consume();
  }
}

bool TokenWindow::startsSentence(const antlr4::Token *token, int openBrackets) const {
  const antlr4::Token *previous = before(token);
  const bool startsLine = previous->getLine() != token->getLine();
  if (startsLine && std::ranges::count(notation.headings, token->getType()) > 0)
    return true;
  if (notation.terminator)
    return previous->getType() == *notation.terminator;
  return startsLine && depthChange(token) >= 0 &&
         (openBrackets <= 0 || token->getCharPositionInLine() == 0);
}

const antlr4::Token *TokenWindow::before(const antlr4::Token *token) const {
  return token->getTokenIndex() > first ? get(token->getTokenIndex() - 1) : nullptr;
}

const antlr4::Token *TokenWindow::openBracket(const antlr4::Token *token) const {
  int opened = 0;
  while (token && opened < 1) {
    token = before(token);
    opened += token ? depthChange(token) : 0;
  }
  return token;
}

int TokenWindow::depthChange(const antlr4::Token *token) const {
  return static_cast<int>(std::ranges::count(notation.openers, token->getType()) -
                          std::ranges::count(notation.closers, token->getType()));
}

} // namespace al2lp::syntax
