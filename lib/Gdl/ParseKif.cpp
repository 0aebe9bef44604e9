#include "Gdl/Parse.h"

#include "Gdl/Notation.h"
#include "Support/Catalogue/Gdl.h"
#include "Support/Spelling.h"
#include "Syntax/Reader.h"

#include <KifLexer.h>
#include <KifParser.h>

#include <span>

namespace al2lp::gdl {
namespace {

using grammar::KifLexer;
using grammar::KifParser;

std::optional<Expression> convert(KifParser::ExpressionContext &tree, Diagnostics &diagnostics) {
  const SourceRange range = syntax::rangeOf(&tree);
  if (tree.start->getType() != KifLexer::Open) {
    const bool isVariable = tree.start->getType() == KifLexer::Variable;
    const std::string_view text = syntax::textOf(tree.start).substr(isVariable ? 1 : 0);
    return Expression{Name(foldCase(text)), isVariable, {}, range};
  }

  const std::vector<KifParser::ExpressionContext *> items = tree.expression();
  if (items.empty() || items.front()->start->getType() == KifLexer::Open) {
    diagnostics.report(diag::malformedSentence, items.empty() ? range : syntax::rangeOf(items[0]),
                       "expected a name after `(`");
    return {};
  }
  std::optional<Expression> list = convert(*items.front(), diagnostics);
  list->range = range;
  for (KifParser::ExpressionContext *item : std::span(items).subspan(1)) {
    std::optional<Expression> argument = convert(*item, diagnostics);
    if (!argument)
      return {};
    list->arguments.push_back(std::move(*argument));
  }
  return list;
}

} // namespace

void parseKif(FileId file, const Sources &sources, Diagnostics &diagnostics,
              const SentenceVisitor &visit) {
  const syntax::Notation notation{
      .openers = {KifLexer::Open},
      .closers = {KifLexer::Close},
      .expectations = {{KifLexer::Word, "a term"}, {KifLexer::Close, "`)`"}},
      .commentMarks = ";"};
  const auto read = [&](KifParser::ExpressionContext &tree) {
    // Read as a fact, it would leave the rest of its line in force.
    if (syntax::textOf(tree.start).starts_with('%'))
      diagnostics.report(diag::malformedSentence, syntax::rangeOf(&tree),
                         "a comment in KIF starts with `;`, not `%`");
    else if (const auto sentence = convert(tree, diagnostics))
      visit(*sentence);
  };
  syntax::readSentences<KifLexer>(file, sources, diagnostics, notation, &KifParser::expression,
                                  read);
}

} // namespace al2lp::gdl
