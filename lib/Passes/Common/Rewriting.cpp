#include "Passes/Common/Rewriting.h"

#include "Analysis/Sizes.h"
#include "IR/Builtins.h"
#include "IR/Walk.h"

#include <algorithm>
#include <ranges>

namespace al2lp {

Interface::Interface(const Program &program) : listed(program.shown.begin(), program.shown.end()) {
  listed.insert(program.minimized.begin(), program.minimized.end());
}

bool Interface::contains(Predicate predicate) const {
  const Name name = predicate.name;
  return (name.isBuiltin() && name != builtin::holds && name != builtin::goal) ||
         listed.contains(predicate);
}

bool keepRules(Program &program, const std::function<bool(std::size_t)> &keep) {
  std::vector<Rule> kept;
  kept.reserve(program.rules.size());
  for (std::size_t index = 0; index < program.rules.size(); ++index)
    if (keep(index))
      kept.push_back(std::move(program.rules[index]));
  std::swap(program.rules, kept);
  return program.rules.size() < kept.size();
}

void addOnce(std::vector<Literal> &body, const Literal &literal) {
  if (std::ranges::count(body, literal) == 0)
    body.push_back(literal);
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

Reshaper::Reshaper(Program &program) : program(program), names(program) {
  const auto note = [&](Predicate predicate) { namesakes[predicate.name].insert(predicate); };
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) { note(atom.predicate()); });
  for (const auto *listed : {&program.timed, &program.shown, &program.minimized})
    std::ranges::for_each(*listed, note);
}

Atom Reshaper::shorten(const Atom &atom, std::span<const Term> kept) {
  const Predicate original = atom.predicate();
  const auto [entry, isNew] = shortened.try_emplace(original, original.name);
  if (isNew) {
    if (original.name.isBuiltin() || namesakes[original.name].size() > 1)
      entry->second = names.fresh("some_" + original.name.text());
    std::ranges::replace(program.timed, original, Predicate{entry->second, kept.size()});
  }
  return {Term::symbol(entry->second, kept), atom.primed};
}

} // namespace al2lp
