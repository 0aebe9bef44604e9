// Splits a rule where that makes its grounding smaller. The literals that use some variable become
// a rule of their own, whose head leaves the variable out:
//
//   hit(R,C) :- queen(A,B), sum(A,B,D), sum(R,C,D).      becomes
//   hit(R,C) :- some_queen(D), sum(R,C,D).
//   some_queen(D) :- queen(A,B), sum(A,B,D).
//
// Repeating this follows a tree decomposition of the body. Putting each new predicate's one rule
// back in gives the original, so the solutions stay the same.

#include "Passes/SplitRules.h"

#include "Analysis/Sizes.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/DomainLists.h"
#include "Passes/Common/Helpers.h"
#include "Passes/Common/RuleParts.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// A rule with fewer instances stays as it was written.
constexpr double smallRule = 24;
constexpr double hugeRule = 100'000;
/// Estimates of tests can be far out, so a rule that could have this many is split if that is
/// cheap.
constexpr double riskyRule = 10'000'000;
constexpr double largePart = 5'000;
/// The parts together may cost at most this share of the whole.
constexpr double worthwhileShare = 0.9;
/// A static rule is ground once, and mostly leaves the solver nothing.
constexpr double staticWeight = 0.2;
/// How many literals the search for one rule's splits may look at.
constexpr std::size_t searchBudget = 400'000;

/// The divisor may be safe only for the values that one literal binds together.
bool dividesByVariable(const Rule &rule) {
  bool found = false;
  for (const Literal &literal : rule.body)
    forEachTerm(literal, [&](Term outer) {
      forEachSubterm(outer, [&](Term term) {
        found = found || (term.isOperation() && !term.arguments().back().isGround() &&
                          (term.op() == Operator::Divide || term.op() == Operator::Modulo));
      });
    });
  return found;
}

std::string nameFor(std::span<const Literal> part, const Helpers &helpers) {
  const Atom *telling = nullptr;
  for (const Literal &literal : part)
    if (const Atom *atom = positiveAtom(literal);
        atom != nullptr && (telling == nullptr ||
                            (helpers.isStatic(positive(*telling)) && !helpers.isStatic(literal))))
      telling = atom;
  const std::string name = telling == nullptr ? "value" : telling->term.name().text();
  // A part of a part is named after the same relation, and gets the next number.
  return name.starts_with("some_") ? name.substr(0, name.find_last_not_of("_0123456789") + 1)
                                   : "some_" + name;
}

class Splitter {
public:
  /// Rules with fewer instances than `smallest` stay whole.
  Splitter(const Program &program, const Program &model, double smallest)
      : smallest(smallest), domains(model, Domains::Heads::Applicable),
        sizes(model, domains, Sizes::Fluents::Full),
        typical(model, domains, Sizes::Fluents::AsAtFirst),
        worst(model, domains, Sizes::Fluents::Full, Sizes::Tests::PassAll), names(program),
        lists(domains, names), helpers(program, names) {}

  /// Returns whether any rule was split.
  bool run(Program &program) {
    for (Rule &rule : program.rules)
      add(std::move(rule));
    std::ranges::move(lists.takeRules(), std::back_inserter(rules));
    program.rules = std::move(rules);
    return changed;
  }

private:
  void add(Rule rule) {
    if (!rule.body.empty() && !dividesByVariable(rule)) {
      findBounds(rule);
      budget = searchBudget;
      split(std::move(rule));
    } else {
      rules.push_back(std::move(rule));
    }
  }

  /// Finds the domains that may bind a variable in a part that only tests it.
  void findBounds(const Rule &rule) {
    bounds.clear();
    const bool needsIntegers = calculates(rule);
    for (const auto &[variable, position] : domains.tightestPositions(rule))
      if (lists.canList(position) &&
          (!needsIntegers || std::ranges::all_of(domains.at(position).shapes, &Term::isInteger)))
        bounds.emplace(variable, position);
  }

  void split(Rule rule) {
    while (std::optional<RulePart> part = bestPart(rule)) {
      for (const Term variable : part->unbound) {
        const Position position = bounds.at(variable);
        const Name list = lists.predicateFor(position);
        for (Sizes *estimate : {&sizes, &typical, &worst})
          estimate->defineSet(list, domains.at(position).size);
        part->literals.emplace_back(positive(atom(list, {variable})));
      }
      const std::string name = nameFor(part->literals, helpers);
      std::vector<Rule> added;
      const Atom helper = helpers.define(rule, part->shared, std::move(part->literals), name,
                                         "Part of the next rule, to ground less.", added);
      if (!added.empty()) {
        for (Sizes *estimate : {&sizes, &typical, &worst})
          estimate->define(added);
        split(std::move(added.front()));
      }
      rule.body = std::move(part->rest);
      rule.body.emplace_back(positive(helper));
      changed = true;
    }
    rules.push_back(std::move(rule));
  }

  std::optional<RulePart> bestPart(const Rule &rule) {
    const double likely = sizes.join(rule.body).instances;
    std::optional<RulePart> part =
        likely < smallest ? std::nullopt : bestPartBy(sizes, likely, rule);
    if (part)
      return part;
    const double possible = worst.join(rule.body).instances;
    if (possible >= riskyRule && possible > likely)
      part = bestPartBy(worst, possible, rule);
    if (!part)
      return std::nullopt;
    const auto [own, rest] = costsOf(*part, sizes);
    return own + rest <= likely + largePart ? part : std::nullopt;
  }

  std::optional<RulePart> bestPartBy(Sizes &estimate, double whole, const Rule &rule) {
    const bool isTimed = rule.section != Section::Static;
    const RuleParts parts(rule, [&](const Literal &literal) { return helpers.isStatic(literal); });
    std::optional<RulePart> best;
    double leastOwnCost = 0;
    for (const Term variable : parts.privateVariables())
      for (const auto filters : {RuleParts::Filters::Static, RuleParts::Filters::All}) {
        if (budget < rule.body.size())
          return best;
        budget -= rule.body.size();
        std::optional<RulePart> part = parts.around(variable, filters);
        if (!part ||
            !std::ranges::all_of(part->unbound, [&](Term v) { return bounds.contains(v); }))
          continue;
        const auto [own, rest] = costsOf(*part, estimate);
        const double ownCost = part->isStatic && isTimed ? own * staticWeight : own;
        if (ownCost + rest < whole * worthwhileShare && (!best || ownCost < leastOwnCost) &&
            !losesFilter(*part, rule)) {
          leastOwnCost = ownCost;
          best = std::move(part);
        }
      }
    return best;
  }

  /// Whether, while the state is sparse, the part alone is large and the whole rule is not.
  [[nodiscard]] bool losesFilter(const RulePart &part, const Rule &rule) const {
    const double alone = typical.join(part.literals).instances;
    return !part.isStatic && alone > largePart && alone > typical.join(rule.body).instances;
  }

  /// The instances of the part, and of what is left of the rule.
  std::pair<double, double> costsOf(const RulePart &part, Sizes &estimate) const {
    Rule helper{.head = atom(Name::builtin("part"), part.shared), .body = part.literals};
    for (const Term variable : part.unbound) {
      const Name set = Name::builtin("bound" + std::to_string(helper.body.size()));
      estimate.defineSet(set, domains.at(bounds.at(variable)).size);
      helper.body.emplace_back(positive(atom(set, {variable})));
    }
    estimate.define({&helper, 1});
    std::vector<Literal> rest = part.rest;
    rest.emplace_back(positive(*helper.head));
    return {estimate.join(helper.body).instances, estimate.join(rest).instances};
  }

  double smallest;
  const Domains domains;
  Sizes sizes;
  Sizes typical;
  Sizes worst;
  NameSupply names;
  DomainLists lists;
  Helpers helpers;
  std::vector<Rule> rules;
  bool changed = false;
  /// These two belong to the rule that is being split.
  std::unordered_map<Term, Position> bounds;
  std::size_t budget = 0;
};

} // namespace

bool splitRules(Program &program, PassContext &context) {
  return program.stage == Stage::Expanded &&
         Splitter(program, program, context.options.eager ? 0 : smallRule).run(program);
}

void splitHugeRules(Program &program, const Program &model) {
  Splitter(program, model, hugeRule).run(program);
}

} // namespace al2lp
