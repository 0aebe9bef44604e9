#include "Syntax/Reader.h"

#include "Support/Catalogue/Syntax.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Spelling.h"
#include "Syntax/WrongFiles.h"

#include <ANTLRErrorStrategy.h>
#include <RecognitionException.h>
#include <Vocabulary.h>
#include <atn/ParserATNSimulator.h>
#include <fmt/format.h>

#include <algorithm>

namespace al2lp::syntax {
namespace {

using antlr4::Token;

/// Prefix operators nest without brackets, so the depth of grammar rules has a limit too.
constexpr int ruleDepthLimit = 8 * nestingLimit;
constexpr std::size_t longestQuotedToken = 40;

/// Thrown at the operator that takes a chain past the limit, before the rest of it is read.
struct TooLong {
  const Token *token;
};

/// Gives up a sentence at its first fault.
class AbandonSentence final : public antlr4::ANTLRErrorStrategy {
public:
  explicit AbandonSentence(const Notation &notation) : notation(notation) {}

  Token *recoverInline(antlr4::Parser *parser) override {
    throw Mismatch{parser->getCurrentToken(), parser->getExpectedTokens()};
  }
  void reportError(antlr4::Parser *parser, const antlr4::RecognitionException &error) override {
    // The parser knows what it expects only of its current token, not of those it looked ahead to.
    if (error.getOffendingToken() != parser->getCurrentToken())
      throw Mismatch{error.getOffendingToken(), {}};
    recoverInline(parser);
  }
  void sync(antlr4::Parser *parser) override {
    if (parser->getContext()->depth() > ruleDepthLimit)
      throw TooDeep{parser->getCurrentToken()};
    // Operands and operators alternate.
    if (parser->getContext()->children.size() / 2 > termDepthLimit &&
        std::ranges::count(notation.chains, parser->getContext()->getRuleIndex()) > 0)
      throw TooLong{parser->getCurrentToken()};
  }
  void reset(antlr4::Parser * /*parser*/) override {}
  void recover(antlr4::Parser * /*parser*/, std::exception_ptr /*error*/) override {}
  bool inErrorRecoveryMode(antlr4::Parser * /*parser*/) override { return false; }
  void reportMatch(antlr4::Parser * /*parser*/) override {}

private:
  const Notation &notation;
};

std::string describe(const Token *token) {
  if (token->getType() == Token::EOF)
    return "end of file";
  const std::string_view text = textOf(token);
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < ' ' || byte > '~')
    return fmt::format("byte 0x{:02X}", byte);
  return fmt::format("`{}{}`", withoutControls(text.substr(0, longestQuotedToken)),
                     text.size() > longestQuotedToken ? "..." : "");
}

std::string describe(const antlr4::misc::IntervalSet &expected, const Notation &notation) {
  std::string words;
  for (const Notation::Phrase &phrase : notation.expectations) {
    if (!expected.contains(phrase.token) || phrase.words == words ||
        (phrase.unless && expected.contains(*phrase.unless)))
      continue;
    if (!words.empty())
      return fmt::format("{} or {}", words, phrase.words);
    words = phrase.words;
  }
  return words;
}

void report(const Mismatch &mismatch, const TokenWindow &tokens, const Notation &notation,
            const Advisor &advise, Diagnostics &diagnostics) {
  const Token *token = mismatch.token;
  const Token *previous = tokens.before(token);
  const bool atEnd = token->getType() == Token::EOF;
  const bool endIsMissing = notation.terminator && mismatch.expected.contains(*notation.terminator);
  SourceRange range = rangeOf(token);
  if (previous && (atEnd || (endIsMissing && previous->getLine() != token->getLine())))
    range.begin = range.end = rangeOf(previous).end;

  const std::string expected = describe(mismatch.expected, notation);
  Diagnostic &error = diagnostics.report(
      diag::syntax, range,
      expected.empty() ? fmt::format("unexpected {}", describe(token))
                       : fmt::format("expected {}, found {}", expected, describe(token)));
  if (atEnd || token->getType() == notation.terminator)
    if (const Token *bracket = tokens.openBracket(token))
      error.note(rangeOf(bracket), fmt::format("this {} is never closed", describe(bracket)));
  if (std::string advice = advise ? advise(token) : ""; !advice.empty())
    error.note({}, std::move(advice));
}

WrongFiles wrongFilesFor(const antlr4::Parser &parser, const TokenWindow &tokens,
                         const Notation &notation, Diagnostics &diagnostics) {
  const auto &bytes = static_cast<const ByteStream &>(*tokens.getTokenSource()->getInputStream());
  std::vector<std::string_view> headings;
  headings.reserve(notation.headings.size());
  for (const std::size_t heading : notation.headings)
    headings.push_back(spellingOf(parser, heading));
  return {bytes.file(), bytes.text(), notation.commentMarks, std::move(headings), diagnostics};
}

} // namespace

std::string_view spellingOf(const antlr4::Parser &parser, std::size_t keyword) {
  const std::string_view quoted = parser.getVocabulary().getLiteralName(keyword);
  return quoted.substr(1, quoted.size() - 2);
}

bool runParser(antlr4::Parser &parser, TokenWindow &tokens, const Notation &notation,
               Diagnostics &diagnostics, const std::function<void()> &readSentence,
               const Advisor &advise) {
  parser.removeErrorListeners();
  parser.setErrorHandler(std::make_shared<AbandonSentence>(notation));
  parser.getInterpreter<antlr4::atn::ParserATNSimulator>()->setPredictionMode(
      antlr4::atn::PredictionMode::SLL);
  const WrongFiles wrongFiles = wrongFilesFor(parser, tokens, notation, diagnostics);
  if (wrongFiles.reportUtf16() || wrongFiles.reportPddl())
    return false;

  bool wellFormed = true;
  for (tokens.startSentence(); tokens.LA(1) != Token::EOF; tokens.startSentence()) {
    if (diagnostics.errorCount() > shownErrorLimit)
      return false;
    try {
      readSentence();
    } catch (const Mismatch &mismatch) {
      const SourceRange culprit = rangeOf(mismatch.token);
      if (wellFormed && (wrongFiles.reportOtherLanguage(culprit) || wrongFiles.reportAsp(culprit)))
        return false;
      if (!reportCharacter(culprit.file, wrongFiles.text, culprit.begin, diagnostics))
        report(mismatch, tokens, notation, advise, diagnostics);
      tokens.skipSentence(mismatch.token);
      wellFormed = false;
    } catch (const TooDeep &tooDeep) {
      diagnostics.report(diag::nestingTooDeep, rangeOf(tooDeep.token), nestingLimit);
      return false;
    } catch (const TooLong &tooLong) {
      diagnostics.report(diag::termTooDeep, rangeOf(tooLong.token), termDepthLimit);
      return false;
    }
    parser.getTreeTracker().reset();
  }
  const Token *last = tokens.LT(-1);
  return !wrongFiles.reportMissingText(last ? rangeOf(last).end : 0) && wellFormed;
}

} // namespace al2lp::syntax
