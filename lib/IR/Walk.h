#pragma once

#include "IR/Rule.h"

#include <functional>

/// Ways to visit and rewrite the parts of a rule.
namespace al2lp {

/// Visits a term and then each term inside it.
void forEachSubterm(Term term, const std::function<void(Term)> &visit);

/// Visits the atoms that a literal reads.
void forEachAtom(const Literal &literal, const std::function<void(const Atom &)> &visit);
/// Visits the atoms that a rule reads: those of its body and the conditions of its choice.
void forEachReadAtom(const Rule &rule, const std::function<void(const Atom &)> &visit);
/// Visits the head, and then the atoms that are read.
void forEachAtom(const Rule &rule, const std::function<void(const Atom &)> &visit);
void rewriteAtoms(Rule &rule, const std::function<void(Atom &)> &rewrite);

/// Visits each outermost term: arguments of atoms, sides of comparisons, weights and bounds.
void forEachTerm(const Literal &literal, const std::function<void(Term)> &visit);
void forEachTerm(const Rule &rule, const std::function<void(Term)> &visit);
void rewriteTerms(Literal &literal, const std::function<Term(Term)> &rewrite);
void rewriteTerms(Rule &rule, const std::function<Term(Term)> &rewrite);

/// A term with `rewrite` applied to each of its arguments.
Term mapArguments(Term term, const std::function<Term(Term)> &rewrite);

/// Each variable once, in order of first appearance.
std::vector<Term> variablesOf(Term term);
std::vector<Term> variablesOf(const Literal &literal);
std::vector<Term> variablesOf(const Rule &rule);

} // namespace al2lp
