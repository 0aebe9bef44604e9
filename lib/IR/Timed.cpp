#include "IR/Timed.h"

#include "IR/Builtins.h"
#include "IR/Walk.h"

#include <unordered_map>

namespace al2lp {

PredicateSet timedPredicates(const Program &program) {
  std::vector<Predicate> pending = program.timed;
  pending.push_back({builtin::does, 2});
  pending.push_back({builtin::acting, 0});
  for (const Function &function : program.functions)
    if (function.kind != FunctionKind::Static)
      pending.push_back(function.predicate());

  std::unordered_map<Predicate, std::vector<Predicate>> readers;
  for (const Rule &rule : program.rules) {
    if (!rule.head)
      continue;
    const Predicate head = rule.head->predicate();
    if (rule.section != Section::Static)
      pending.push_back(head);
    else if (!rule.isFact())
      forEachReadAtom(rule, [&](const Atom &read) { readers[read.predicate()].push_back(head); });
  }

  PredicateSet timed;
  while (!pending.empty()) {
    const Predicate predicate = pending.back();
    pending.pop_back();
    if (const auto found = readers.find(predicate);
        timed.insert(predicate).second && found != readers.end())
      pending.insert(pending.end(), found->second.begin(), found->second.end());
  }
  return timed;
}

} // namespace al2lp
