#include "Gdl/Parse.h"

#include "Support/Catalogue/Gdl.h"
#include "Syntax/Reader.h"

#include <InfixLexer.h>
#include <InfixParser.h>

#include <set>

namespace al2lp::gdl {
namespace {

using grammar::InfixLexer;
using grammar::InfixParser;

class SentenceConverter {
public:
  Expression convert(InfixParser::SentenceContext &tree) {
    return join(keyword::rule, tree.disjunction(), tree);
  }

private:
  Expression convert(InfixParser::DisjunctionContext &tree) {
    return join(keyword::disjunction, tree.conjunction(), tree);
  }

  Expression convert(InfixParser::ConjunctionContext &tree) {
    return join(keyword::conjunction, tree.negation(), tree);
  }

  Expression convert(InfixParser::NegationContext &tree) {
    Expression result = tree.term() ? convert(*tree.term()) : convert(*tree.disjunction());
    // Three negations are as one, so a long row of them need not nest.
    const std::size_t written = tree.Not().size();
    for (std::size_t kept = written > 2 ? 2 - written % 2 : written; kept > 0; --kept) {
      Expression negation{keyword::negation, false, {}, syntax::rangeOf(&tree)};
      negation.arguments.push_back(std::move(result));
      result = std::move(negation);
    }
    return result;
  }

  Expression convert(InfixParser::TermContext &tree) {
    std::string word(syntax::textOf(tree.start));
    // Each `_` is a variable of its own, with a name that no author can write.
    if (word == "_")
      word += "#" + std::to_string(++anonymousVariables);
    Expression term{Name(word), tree.Variable() != nullptr, {}, syntax::rangeOf(&tree)};
    for (InfixParser::TermContext *argument : tree.term())
      term.arguments.push_back(convert(*argument));
    return term;
  }

  template <class Operand>
  Expression join(Name connective, const std::vector<Operand *> &operands,
                  const antlr4::ParserRuleContext &tree) {
    if (operands.size() == 1)
      return convert(*operands.front());
    Expression joined{connective, false, {}, syntax::rangeOf(&tree)};
    for (Operand *operand : operands)
      joined.arguments.push_back(convert(*operand));
    return joined;
  }

  std::size_t anonymousVariables = 0;
};

} // namespace

void parseInfix(FileId file, const Sources &sources, Diagnostics &diagnostics,
                const SentenceVisitor &visit) {
  const syntax::Notation notation{.openers = {InfixLexer::Open},
                                  .closers = {InfixLexer::Close},
                                  .expectations = {{InfixLexer::Comma, "`,`"},
                                                   {InfixLexer::Word, "a term"},
                                                   {InfixLexer::Close, "`)`"}},
                                  .commentMarks = "%"};

  std::vector<Expression> sentences;
  syntax::readSentences<InfixLexer>(
      file, sources, diagnostics, notation, &InfixParser::sentence,
      [&](InfixParser::SentenceContext &tree) {
        if (const auto *newer = tree.NewerOperator(0))
          diagnostics.report(diag::newerDialect, syntax::rangeOf(newer), syntax::textOf(newer))
              .note({}, "describe each move's effects by rules for `next`, over `true` and `does`");
        else
          sentences.push_back(SentenceConverter().convert(tree));
      });

  // Nothing ends a sentence, so one on the line of a syntax error may be only part of a sentence.
  std::set<std::uint32_t> brokenLines;
  for (const Diagnostic &error : diagnostics.sorted())
    if (error.range.file == file)
      brokenLines.insert(sources.position(error.range).line);
  for (const Expression &sentence : sentences)
    if (!brokenLines.contains(
            sources.position({file, sentence.range.end, sentence.range.end}).line))
      visit(sentence);
}

} // namespace al2lp::gdl
