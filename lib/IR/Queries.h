#pragma once

#include "IR/Program.h"

/// Small questions about the parts of a rule.
namespace al2lp {

/// The atom of a literal that is neither negated nor an aggregate, or null.
inline const Atom *positiveAtom(const Literal &literal) {
  const auto *plain = std::get_if<AtomLiteral>(&literal);
  return plain != nullptr && !plain->negated ? &plain->atom : nullptr;
}

/// Whether the grounder works out what it stands for: it is arithmetic, or the step number.
bool isComputed(Term term);

/// Whether something computed stands anywhere in it.
bool calculates(Term term);
bool calculates(const Rule &rule);

/// Whether it has no variable and nothing computed, so that it equals only itself.
bool isConstant(Term term);

/// Whether it may stand for several values, or for none.
bool hasInterval(Term term);

bool occursIn(Term variable, Term term);
bool occursIn(Term variable, const Literal &literal);
/// How often a term stands anywhere in a rule.
std::size_t occurrences(Term term, const Rule &rule);

bool mentionsNow(const Rule &rule);

/// Whether nothing but its own value can be put for the variable: it stands in arithmetic, which
/// may be undefined for other terms, or it is the result of a sum.
bool isCalculatedWith(Term variable, const Rule &rule);

/// The literals that put `arguments` inside the domain of `function`.
std::vector<Literal> domainGuards(const Function &function, std::span<const Term> arguments);

} // namespace al2lp
