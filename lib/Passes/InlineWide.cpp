// Puts the few rules of a wide predicate in place of the atoms that read it, so that it is
// never listed in full:
//
//   apart(X,Y) :- cell(X), cell(Y), X != Y.      far(B) :- at(A), apart(A,B).      become
//   far(B) :- at(A), cell(A), cell(B), A != B.
//
// A predicate that is not recursive holds exactly where one of its bodies does.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "IR/Edit.h"
#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Common/WidePredicates.h"
#include "Passes/Pass.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace al2lp {
namespace {

/// How many rules one reader may become.
constexpr double copyLimit = 8;
/// Inlining along a chain multiplies, so it stops once it has added this many terms.
constexpr std::size_t growthLimit = 20'000;

std::size_t termCount(const Program &program) {
  std::size_t count = 0;
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) { forEachSubterm(atom.term, [&](Term) { ++count; }); });
  return count;
}

/// In a state, a rule that leaves a variable out of its head saves its readers work.
bool canStandIn(const Rule &definition) {
  return isPlain(definition) &&
         (definition.section == Section::Static ||
          (definition.section == Section::Always &&
           variablesOf(definition).size() == variablesOf(definition.head->term).size()));
}

bool reads(const Literal &literal, Predicate predicate) {
  const Atom *read = positiveAtom(literal);
  return read != nullptr && !read->primed && read->predicate() == predicate;
}

bool canTake(const Rule &reader, Predicate wide, std::size_t definitions) {
  double count = 0;
  forEachReadAtom(reader, [&](const Atom &read) { count += read.predicate() == wide ? 1 : 0; });
  const auto positives = static_cast<double>(std::ranges::count_if(
      reader.body, [&](const Literal &literal) { return reads(literal, wide); }));
  return count == 0 ||
         (count == positives && isPlain(reader) && std::pow(definitions, count) <= copyLimit);
}

Rule renamedApart(Rule definition, const Rule &reader) {
  NameSupply names = variableNames(reader);
  Substitution renaming;
  for (const Term variable : variablesOf(definition))
    renaming.emplace(variable, Term::variable(names.fresh(variable.name().text())));
  substitute(definition, renaming);
  return definition;
}

void addInlined(Rule reader, std::span<const Rule> definitions, std::vector<Rule> &rules) {
  const auto read = std::ranges::find_if(reader.body, [&](const Literal &literal) {
    return reads(literal, definitions.front().head->predicate());
  });
  if (read == reader.body.end()) {
    rules.push_back(std::move(reader));
    return;
  }
  for (const Rule &original : definitions) {
    const Rule definition = renamedApart(original, reader);
    const auto unifier = unify(definition.head->term, positiveAtom(*read)->term);
    if (!unifier)
      continue;
    Rule copy = reader;
    const auto place = copy.body.erase(copy.body.begin() + (read - reader.body.begin()));
    copy.body.insert(place, definition.body.begin(), definition.body.end());
    substitute(copy, *unifier);
    for (const Literal &literal : std::exchange(copy.body, {}))
      addOnce(copy.body, literal);
    addInlined(std::move(copy), definitions, rules);
  }
}

bool inlinePredicate(Predicate wide, Program &program) {
  const auto defines = [&](const Rule &rule) {
    return rule.head && rule.head->predicate() == wide;
  };
  std::vector<Rule> definitions;
  std::ranges::copy_if(program.rules, std::back_inserter(definitions), defines);
  if (definitions.empty() || !std::ranges::all_of(definitions, canStandIn) ||
      !std::ranges::all_of(program.rules, [&](const Rule &reader) {
        return canTake(reader, wide, definitions.size());
      }))
    return false;
  for (Rule &rule : std::exchange(program.rules, {}))
    if (!defines(rule))
      addInlined(std::move(rule), definitions, program.rules);
  return true;
}

} // namespace

bool inlineWide(Program &program, PassContext &context) {
  if (program.stage != Stage::Expanded)
    return false;
  const DependencyGraph graph(program);
  const Domains domains(program, Domains::Heads::Applicable);
  const std::size_t largest = termCount(program) + growthLimit;
  bool changed = false;
  for (const Predicate wide : widePredicates(program, graph, domains, context.options))
    if (!graph.isRecursive(wide) && termCount(program) <= largest)
      changed = inlinePredicate(wide, program) || changed;
  return changed;
}

} // namespace al2lp
