#include "Gdl/Warnings.h"

#include "Analysis/Sizes.h"
#include "IR/Builtins.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Support/Catalogue/Gdl.h"
#include "Support/Catalogue/Warnings.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::gdl {
namespace {

void suggestRelation(Predicate missing, const DependencyGraph &graph, Diagnostic &warning) {
  std::vector<std::string_view> names{"true", "does", "distinct"};
  for (const Predicate defined : graph.predicates()) {
    if (graph.rulesFor(defined).empty() || defined.name == builtin::holds)
      continue;
    if (defined.name == missing.name) {
      warning.note({}, fmt::format("`{}` is defined with {}, not {}", missing.name,
                                   counted(defined.arity, "argument"), missing.arity));
      return;
    }
    names.push_back(defined.name.text());
  }
  if (const auto nearest = nearestSpelling(missing.name.text(), names))
    warning.note({}, fmt::format("did you mean `{}`?", *nearest));
}

/// For a fluent or a move that is read as if it were a relation.
bool suggestKeyword(Term read, Notation notation, const Domains &domains, Diagnostic &warning) {
  const auto occursAt = [&](Predicate predicate, std::size_t index) {
    return std::ranges::binary_search(domains.at(argumentOf(predicate, index)).shapes,
                                      shapeOf(read));
  };
  const auto suggest = [&](std::string_view kind, Term literal) {
    warning.note(
        {}, fmt::format("`{}` is a {}; write `{}`", read.name(), kind, spell(literal, notation)));
    return true;
  };
  if (occursAt({builtin::holds, 1}, 0))
    return suggest("fluent", Term::symbol(Name("true"), {read}));
  const std::vector<Term> &roles = domains.at(argumentOf(Predicate{builtin::role, 1}, 0)).shapes;
  const Term role = roles.size() == 1 && roles[0].isGround() ? roles[0] : Term::variable("Role");
  return occursAt({builtin::legal, 2}, 1) &&
         suggest("move", Term::symbol(Name("does"), {role, read}));
}

void warnOfUndefined(const Game &game, const DependencyGraph &graph, const Domains &domains,
                     Diagnostics &diagnostics) {
  for (const Predicate needed : {Predicate{builtin::legal, 2}, Predicate{builtin::terminal, 0}})
    if (graph.rulesFor(needed).empty())
      diagnostics.report(diag::undefinedRelation, {}, needed.name);
  PredicateSet reported;
  for (std::size_t index = 0; index < game.program.rules.size(); ++index)
    for (std::size_t place = 0; place < game.places[index].body.size(); ++place)
      forEachAtom(game.program.rules[index].body[place], [&](const Atom &read) {
        const Predicate predicate = read.predicate();
        if (!predicate.name.isBuiltin() && graph.rulesFor(predicate).empty() &&
            reported.size() < shownErrorLimit && reported.insert(predicate).second) {
          Diagnostic &warning = diagnostics.report(diag::undefinedRelation,
                                                   game.places[index].body[place], predicate.name);
          if (!suggestKeyword(read.term, game.notation, domains, warning))
            suggestRelation(predicate, graph, warning);
        }
      });
}

/// Each rule is judged as if all others could apply, so that one mistake gives one warning.
void warnOfDeadRule(const Game &game, std::size_t index, const DependencyGraph &graph,
                    const Domains &domains, Diagnostics &diagnostics) {
  const Rule &rule = game.program.rules[index];
  std::optional<SourceRange> culprit;
  for (std::size_t place = 0; place < rule.body.size(); ++place) {
    const Atom *read = positiveAtom(rule.body[place]);
    if (read == nullptr || domains.canHold(*read))
      continue;
    if (!read->term.name().isBuiltin() && graph.rulesFor(read->predicate()).empty())
      return;
    culprit = culprit.value_or(game.places[index].body[place]);
  }
  const auto isEmpty = [&](const auto &tightest) { return domains.at(tightest.second).size == 0; };
  if (culprit)
    diagnostics.report(diag::neverApplies, rule.origin).note(*culprit, "no rule makes this hold");
  else if (std::ranges::none_of(domains.tightestPositions(rule), isEmpty))
    diagnostics.report(diag::neverApplies, rule.origin)
        .note({}, "a variable stands at two places that have no value in common");
}

void warnOfDeadRules(const Game &game, const DependencyGraph &graph, const Domains &domains,
                     Diagnostics &diagnostics) {
  const std::vector<Rule> &rules = game.program.rules;
  for (std::size_t first = 0, end = 0; first < rules.size(); first = end) {
    // The alternatives of one sentence stand in a row.
    bool applies = false;
    for (; end < rules.size() && rules[end].origin == rules[first].origin; ++end)
      applies = applies || domains.canApply(end);
    if (!applies)
      warnOfDeadRule(game, first, graph, domains, diagnostics);
  }
}

/// Splitting a rule can spare instances but never heads, so those are counted.
void warnOfHugeRules(const Game &game, const Domains &domains, Diagnostics &diagnostics) {
  const Sizes sizes(game.program, domains, Sizes::Fluents::AsAtFirst);
  const PredicateSet timed = timedPredicates(game.program);
  const auto isHuge = [&](const Atom &atom) {
    return sizes.atomsOf(atom.predicate()) > diag::hugeInstances;
  };
  PredicateSet reported;
  for (const Rule &rule : game.program.rules) {
    if (rule.isFact() || !isHuge(*rule.head))
      continue;
    bool inherits = false;
    forEachReadAtom(rule, [&](const Atom &read) {
      inherits = inherits || (read.predicate() != rule.head->predicate() && isHuge(read));
    });
    if (const double heads = sizes.atomsFrom(rule);
        !inherits && heads > diag::hugeInstances && reported.insert(rule.head->predicate()).second)
      diagnostics.report(diag::hugeGrounding, rule.origin, "rule", diag::roundedEstimate(heads),
                         timed.contains(rule.head->predicate()) ? " in each step" : "");
  }
}

} // namespace

void warnOfMistakes(const Game &game, const DependencyGraph &graph, const Domains &domains,
                    Diagnostics &diagnostics) {
  warnOfUndefined(game, graph, domains, diagnostics);
  warnOfDeadRules(game, graph, domains, diagnostics);
  warnOfHugeRules(game, domains, diagnostics);
}

} // namespace al2lp::gdl
