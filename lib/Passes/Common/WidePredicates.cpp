#include "Passes/Common/WidePredicates.h"

#include "Analysis/Interface.h"
#include "Analysis/Sizes.h"
#include "IR/Queries.h"

#include <algorithm>
#include <ranges>

namespace al2lp {

bool isPlain(const Rule &rule) {
  return !rule.choice && !calculates(rule) &&
         std::ranges::none_of(rule.body, [](const Literal &literal) {
           return std::holds_alternative<Aggregate>(literal);
         });
}

std::vector<Predicate> widePredicates(const Program &program, const DependencyGraph &graph,
                                      const Domains &domains, const PassOptions &options) {
  const double wideAtoms = options.eager ? 1 : 5'000;
  constexpr std::size_t workBudget = 100'000;
  const Sizes sizes(program, domains, Sizes::Fluents::Full);
  const auto isFact = [&](std::size_t index) { return program.rules[index].isFact(); };
  const Interface interface(program);
  const auto components = graph.components();
  std::vector<Predicate> wide;
  for (const std::vector<Predicate> &component : components | std::views::reverse)
    if (const Predicate predicate = component[0];
        component.size() == 1 && sizes.atomsOf(predicate) >= wideAtoms &&
        wide.size() * program.rules.size() <= workBudget && !interface.contains(predicate) &&
        !std::ranges::all_of(graph.rulesFor(predicate), isFact))
      wide.push_back(predicate);
  return wide;
}

} // namespace al2lp
