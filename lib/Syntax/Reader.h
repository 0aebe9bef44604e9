#pragma once

#include "Support/Diagnostics.h"
#include "Syntax/ByteStream.h"
#include "Syntax/TokenWindow.h"

#include <Lexer.h>
#include <Parser.h>
#include <misc/IntervalSet.h>

#include <functional>

namespace al2lp::syntax {

/// Thrown at the first token of a sentence that does not fit.
struct Mismatch {
  const antlr4::Token *token;
  antlr4::misc::IntervalSet expected;
};

/// Gives a language's own hint for a token that does not fit, or nothing.
using Advisor = std::function<std::string(const antlr4::Token *)>;

std::string_view spellingOf(const antlr4::Parser &parser, std::size_t keyword);

/// The part of `readSentences` that is the same for all grammars.
bool runParser(antlr4::Parser &parser, TokenWindow &tokens, const Notation &notation,
               Diagnostics &diagnostics, const std::function<void()> &readSentence,
               const Advisor &advise = {});

/// Parses a file with `rule`, one sentence after another, and hands each well-formed tree to
/// `visit`. The tree and its tokens are freed when `visit` returns. The result says whether the
/// syntax was right.
///
/// The grammar must be SLL, drop blanks with `-> skip`, and end in a token for any other byte
/// (`Stray : . ;`). Where a sentence has no terminator, a rule such as `file : sentence* EOF`
/// must say what can follow it. Write operator chains as lists: left recursion makes deep trees.
template <class Lexer, class Parser, class Context, class Visit>
bool readSentences(FileId file, const Sources &sources, Diagnostics &diagnostics,
                   const Notation &notation, Context *(Parser::*rule)(), Visit visit) {
  ByteStream bytes(file, sources.text(file));
  Lexer lexer(&bytes);
  TokenWindow tokens(lexer, notation);
  Parser parser(&tokens);
  return runParser(parser, tokens, notation, diagnostics, [&] { visit(*(parser.*rule)()); });
}

} // namespace al2lp::syntax
