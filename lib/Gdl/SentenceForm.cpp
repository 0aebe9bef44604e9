#include "Gdl/SentenceForm.h"

#include "Gdl/Alternatives.h"
#include "Gdl/Keywords.h"
#include "IR/Builtins.h"
#include "Support/Catalogue/Gdl.h"

#include <fmt/format.h>

#include <array>

namespace al2lp::gdl {
namespace {

void checkArity(const Expression &atom, std::size_t arity, Diagnostics &diagnostics) {
  constexpr std::array counts{"no arguments", "one argument", "two arguments"};
  if (atom.arguments.size() != arity)
    diagnostics.report(diag::keywordArity, atom.range, atom.word, counts.at(arity),
                       atom.arguments.size());
}

void checkTerms(std::span<const Expression> terms, Diagnostics &diagnostics) {
  for (const Expression &term : terms) {
    if (term.isVariable && !term.arguments.empty())
      diagnostics.report(diag::malformedSentence, term.range, "a variable cannot name a function");
    // In KIF, a missing `)` puts the next rule here, and a spare one further on hides that.
    if (term.is(keyword::rule) && !term.arguments.empty() && !term.arguments[0].arguments.empty() &&
        findKeyword(term.arguments[0].word))
      diagnostics.report(diag::misplacedKeyword, term.range, term.word, "inside another sentence");
    checkTerms(term.arguments, diagnostics);
  }
}

/// Returns the keyword that names the atom's relation, or null.
const Keyword *checkAtom(const Expression &atom, Diagnostics &diagnostics) {
  if (atom.isVariable) {
    diagnostics.report(diag::malformedSentence, atom.range, "a variable cannot name a relation");
    return nullptr;
  }
  checkTerms(atom.arguments, diagnostics);
  if (atom.is(keyword::rule))
    diagnostics.report(diag::misplacedKeyword, atom.range, atom.word, "inside another sentence");
  const Keyword *keyword = findKeyword(atom.word);
  if (keyword)
    checkArity(atom, keyword->predicate.arity, diagnostics);
  return keyword;
}

void checkFormula(const Expression &formula, Diagnostics &diagnostics) {
  if (formula.is(keyword::negation))
    checkArity(formula, 1, diagnostics);
  if (formula.is(keyword::distinct))
    checkArity(formula, 2, diagnostics);
  if (isConnective(formula)) {
    for (const Expression &operand : formula.arguments)
      checkFormula(operand, diagnostics);
  } else if (const Keyword *keyword = checkAtom(formula, diagnostics);
             keyword && !keyword->readable) {
    diagnostics.report(diag::misplacedKeyword, formula.range, formula.word, "in a rule's body");
  }
}

void checkHead(const Expression &head, bool hasBody, Diagnostics &diagnostics) {
  const Keyword *keyword = checkAtom(head, diagnostics);
  if (isConnective(head) || head.is(keyword::distinct) || (keyword && !keyword->section))
    diagnostics.report(diag::misplacedKeyword, head.range, head.word, "a fact or a rule's head");
  else if (keyword && keyword->predicate.name == builtin::role && hasBody)
    diagnostics.report(diag::misplacedKeyword, head.range, head.word, "derived by a rule")
        .note({}, "state each role as a fact");
  else if (head.word.text() == "sees" && head.arguments.size() == 2)
    diagnostics.report(diag::hiddenInformation, head.range);
}

} // namespace

bool checkForm(const Expression &head, std::span<const Expression> body, Diagnostics &diagnostics) {
  const std::size_t errorsBefore = diagnostics.errorCount();
  checkHead(head, !body.empty(), diagnostics);
  for (const Expression &formula : body)
    checkFormula(formula, diagnostics);
  return diagnostics.errorCount() == errorsBefore;
}

} // namespace al2lp::gdl
