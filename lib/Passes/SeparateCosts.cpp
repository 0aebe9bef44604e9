// clingo adds a plan's costs in 64 bits. But it first merges the costs whose atoms it finds to be
// equivalent, and refuses a merged one past 32 bits. So where costs are that large, each is paid
// through a choice that is forced:
//
//   #minimize cost/1.      becomes      #minimize paid_cost/1.
//   cost(W) :- body.                    cost(W) :- body.
//                                       {paid_cost(W)} :- cost(W).
//                                       :- cost(W), not paid_cost(W).
//
// The two atoms hold together in every answer, but clingo takes no choice for an equivalence.

#include "IR/NameSupply.h"
#include "Passes/Common/CostBits.h"

#include <set>

namespace al2lp {

bool separateCosts(Program &program, PassContext &context) {
  if (context.options.target != Target::Clingo || program.minimized.empty() ||
      program.stage != Stage::Stamped ||
      bitsOfTotal(program.greatestCost - program.leastCost, program, context.options) <= wordBits)
    return false;
  NameSupply names(program);
  std::unordered_map<Predicate, Name> paid;
  for (Predicate &cost : program.minimized) {
    const Name name = names.fresh("paid_" + cost.name.text());
    paid.emplace(cost, name);
    cost.name = name;
  }
  std::set<std::pair<Section, Atom>> costs;
  for (const Rule &rule : program.rules) {
    if (!rule.head || !paid.contains(rule.head->predicate()))
      continue;
    std::vector<Term> arguments = numberedVariables(rule.head->arguments().size());
    if (rule.section != Section::Static)
      arguments.back() = rule.head->arguments().back();
    costs.emplace(rule.section, atom(rule.head->term.name(), arguments));
  }
  const Name note("Each cost is paid apart, as clingo would merge some into too large a one.");
  for (const auto &[section, cost] : costs) {
    const Atom payment = atom(paid.at(cost.predicate()), cost.arguments());
    program.rules.push_back({section, payment, {positive(cost)}, Choice(), {}, note});
    program.rules.push_back({section, {}, {positive(cost), negative(payment)}, {}, {}, note});
  }
  return true;
}

} // namespace al2lp
