// Removes every use of a predicate that no rule defines, since iclingo complains of it:
//
//   a :- b, not missing.      becomes      a :- b.
//   c :- missing.             is dropped
//
// Such a predicate has no true atom, so the solutions stay the same.

#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>
#include <unordered_set>

namespace al2lp {
namespace {

class Definitions {
public:
  /// Follows the loss of rules through the program: without them, more may be undefined.
  explicit Definitions(const Program &program) {
    std::unordered_map<Predicate, std::vector<const Rule *>> needers;
    for (const Rule &rule : program.rules) {
      if (!rule.head)
        continue;
      ++ruleCounts[rule.head->predicate()];
      forEachNeeded(rule, [&](Predicate needed) { needers[needed].push_back(&rule); });
    }
    std::vector<Predicate> pending;
    for (const auto &[needed, rules] : needers)
      if (lacks(needed))
        pending.push_back(needed);
    std::unordered_set<const Rule *> lost;
    while (!pending.empty()) {
      const Predicate undefined = pending.back();
      pending.pop_back();
      for (const Rule *rule : needers[undefined])
        if (lost.insert(rule).second && --ruleCounts[rule->head->predicate()] == 0)
          pending.push_back(rule->head->predicate());
    }
  }

  [[nodiscard]] bool lacks(Predicate predicate) const {
    const auto found = ruleCounts.find(predicate);
    return found == ruleCounts.end() || found->second == 0;
  }

  [[nodiscard]] bool lacksAnyOf(const Literal &literal) const {
    bool lacking = false;
    forEachAtom(literal, [&](const Atom &read) { lacking = lacking || lacks(read.predicate()); });
    return lacking;
  }

private:
  static void forEachNeeded(const Rule &rule, const std::function<void(Predicate)> &visit) {
    for (const Literal &literal : rule.body)
      if (const Atom *read = positiveAtom(literal))
        visit(read->predicate());
    if (rule.choice)
      for (const Atom &condition : rule.choice->conditions)
        visit(condition.predicate());
  }

  std::unordered_map<Predicate, std::size_t> ruleCounts;
};

/// The bodies, of which any one must hold, that say what an aggregate over nothing says.
std::vector<std::vector<Literal>> overNothing(const Aggregate &aggregate) {
  const Term zero = Term::integer(0);
  if (aggregate.result)
    return {{Comparison{*aggregate.result, Relation::Equal, zero}}};
  const Term lower = aggregate.lower.value_or(zero);
  const Term upper = aggregate.upper.value_or(zero);
  std::vector<std::vector<Literal>> bodies;
  if (aggregate.negated) {
    if (!lower.isInteger() || lower.value() > 0)
      bodies.push_back({Comparison{lower, Relation::Greater, zero}});
    if (!upper.isInteger() || upper.value() < 0)
      bodies.push_back({Comparison{upper, Relation::Less, zero}});
  } else {
    bodies.push_back({Comparison{lower, Relation::LessEqual, zero},
                      Comparison{upper, Relation::GreaterEqual, zero}});
  }
  return bodies;
}

/// Appends what is left of `rule` to `kept`.
void keepRest(Rule rule, const Definitions &definitions, std::vector<Rule> &kept) {
  std::erase_if(rule.body, [&](const Literal &literal) {
    const auto *plain = std::get_if<AtomLiteral>(&literal);
    return plain && plain->negated && definitions.lacksAnyOf(literal);
  });
  const auto undefined = std::ranges::find_if(
      rule.body, [&](const Literal &literal) { return definitions.lacksAnyOf(literal); });
  if (undefined == rule.body.end()) {
    kept.push_back(std::move(rule));
  } else if (const auto *aggregate = std::get_if<Aggregate>(&*undefined)) {
    auto bodies = overNothing(*aggregate);
    // `Definitions` counts on this rule, so it stays though it never applies.
    if (bodies.empty() && rule.head)
      bodies.push_back({Comparison{Term::integer(0), Relation::NotEqual, Term::integer(0)}});
    rule.body.erase(undefined);
    for (const std::vector<Literal> &body : bodies) {
      Rule variant = rule;
      variant.body.insert(variant.body.end(), body.begin(), body.end());
      keepRest(std::move(variant), definitions, kept);
    }
  }
}

} // namespace

bool dropUndefined(Program &program, PassContext & /*context*/) {
  const Definitions definitions(program);
  const auto lacks = [&](Predicate predicate) { return definitions.lacks(predicate); };
  bool changed = std::erase_if(program.shown, lacks) + std::erase_if(program.minimized, lacks) > 0;

  std::vector<Rule> kept;
  kept.reserve(program.rules.size());
  for (Rule &rule : program.rules) {
    forEachReadAtom(rule, [&](const Atom &read) { changed = changed || lacks(read.predicate()); });
    if (rule.choice && std::ranges::any_of(rule.choice->conditions, lacks, &Atom::predicate)) {
      if (rule.choice->lower.value_or(0) <= 0)
        continue;
      rule.head.reset();
      rule.choice.reset();
    }
    keepRest(std::move(rule), definitions, kept);
  }
  program.rules = std::move(kept);
  return changed;
}

} // namespace al2lp
