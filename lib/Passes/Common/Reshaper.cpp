#include "Passes/Common/Reshaper.h"

#include "IR/Walk.h"

#include <algorithm>

namespace al2lp {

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
