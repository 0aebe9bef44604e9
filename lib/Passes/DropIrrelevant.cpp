// Keeps only what constraints, choices, unstratified loops, costs and shown atoms depend on. It
// follows constants from where they are read into the heads. If only `goal(robot,100)` is read:
//
//   goal(robot,0) :- lost.            is dropped
//   goal(R,S) :- score(R,S).          becomes      goal(robot,100) :- score(robot,100).
//
// What goes is stratified and read by nothing that stays, so it extends each solution of the rest
// in exactly one way.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Interface.h"
#include "IR/Edit.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// Past this many matches against its heads, all of a predicate is taken to be needed.
constexpr std::size_t matchBudget = 200'000;

const Term wildcard = Term::variable("_");

/// The term with what is known of its variables, and wildcards for the rest.
Term patternOf(Term term, const Substitution &known) {
  if (term.isVariable()) {
    const auto value = known.find(term);
    return value == known.end() ? wildcard : value->second;
  }
  if (isComputed(term))
    return wildcard;
  return mapArguments(term, [&](Term argument) { return patternOf(argument, known); });
}

/// Whether an instance of `head` may fit the pattern. `values` gets the constants that it takes.
bool match(Term head, Term pattern, Substitution &values) {
  if (pattern == wildcard || isComputed(head))
    return true;
  if (head.isVariable())
    return !pattern.isValue() || values.try_emplace(head, pattern).first->second == pattern;
  if (head.arguments().empty() || pattern.arguments().empty())
    return head == pattern;
  return head.name() == pattern.name() &&
         std::ranges::equal(head.arguments(), pattern.arguments(),
                            [&](Term part, Term wanted) { return match(part, wanted, values); });
}

/// Which rules are needed, each with the variables that are needed for one constant only.
class Demand {
public:
  explicit Demand(const Program &program) : needed(program.rules.size()), rules(program.rules) {
    const DependencyGraph graph(program);
    const Interface interface(program);

    for (const Predicate predicate : graph.predicates()) {
      const bool isRoot = interface.contains(predicate) || graph.isUnstratified(predicate);
      for (const std::size_t index : graph.rulesFor(predicate))
        if (isRoot || rules[index].choice)
          need(index, {});
        else
          heads[predicate].add(rules[index].head->term, index);
    }
    for (std::size_t index = 0; index < rules.size(); ++index)
      if (rules[index].isConstraint())
        need(index, {});
    while (!pending.empty()) {
      const std::size_t index = pending.back();
      pending.pop_back();
      const Substitution known = *needed[index];
      forEachReadAtom(rules[index], [&](const Atom &read) { ask(read, known); });
    }
  }

  std::vector<std::optional<Substitution>> needed;

private:
  struct Heads {
    void add(Term head, std::size_t rule) {
      all.push_back(rule);
      if (isConstant(head))
        constant.emplace(head, rule);
      else
        general.push_back(rule);
    }

    std::vector<std::size_t> all;
    std::vector<std::size_t> general;
    std::unordered_multimap<Term, std::size_t> constant;
    std::size_t matches = 0;
  };

  void ask(const Atom &read, const Substitution &known) {
    Heads &candidates = heads[read.predicate()];
    const Term pattern = patternOf(read.term, known);
    if (candidates.matches > matchBudget || !asked.insert(pattern).second)
      return;
    for (auto [same, end] = candidates.constant.equal_range(pattern); same != end; ++same)
      need(same->second, {});
    const auto &toMatch = pattern.isValue() ? candidates.general : candidates.all;
    for (const std::size_t index : toMatch)
      if (Substitution values; match(rules[index].head->term, pattern, values))
        need(index, std::move(values));
    candidates.matches += toMatch.size();
    if (candidates.matches > matchBudget)
      for (const std::size_t index : candidates.all)
        need(index, {});
  }

  void need(std::size_t index, Substitution values) {
    std::optional<Substitution> &known = needed[index];
    const auto differs = [&](const auto &binding) {
      const auto value = values.find(binding.first);
      return value == values.end() || value->second != binding.second;
    };
    if (!known) {
      std::erase_if(values, [&](const auto &binding) {
        return isCalculatedWith(binding.first, rules[index]);
      });
      known = std::move(values);
    } else if (std::erase_if(*known, differs) == 0) {
      return;
    }
    pending.push_back(index);
  }

  const std::vector<Rule> &rules;
  std::unordered_map<Predicate, Heads> heads;
  std::unordered_set<Term> asked;
  std::vector<std::size_t> pending;
};

} // namespace

bool dropIrrelevant(Program &program, PassContext & /*context*/) {
  if (program.stage != Stage::Expanded)
    return false;
  const auto needed = Demand(program).needed;
  bool specialised = false;
  for (std::size_t index = 0; index < needed.size(); ++index)
    if (needed[index] && !needed[index]->empty()) {
      substitute(program.rules[index], *needed[index]);
      specialised = true;
    }
  return keepRules(program, [&](std::size_t index) { return needed[index].has_value(); }) ||
         specialised;
}

} // namespace al2lp
