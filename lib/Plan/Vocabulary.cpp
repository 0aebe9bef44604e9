#include "Plan/Vocabulary.h"

#include "Gdl/Notation.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace al2lp {

Vocabulary::Vocabulary(const Program &lowered, SourceSyntax syntax)
    : notation(syntax), timeless(lowered.policy == ActionPolicy::Timeless),
      players(lowered.scoring.roles), declared(lowered.functions) {
  for (std::size_t i = 0; i < declared.size(); ++i)
    positions.emplace(declared[i].name, i);
}

const Function *Vocabulary::function(Name name) const {
  const auto found = positions.find(name);
  return found == positions.end() ? nullptr : &declared[found->second];
}

void Vocabulary::putInOrder(Assignments &step) const {
  std::ranges::sort(step, {}, [&](const Assignment &action) {
    return std::pair(std::ranges::find(players, action.subject), action);
  });
}

std::string Vocabulary::spell(Term term) const {
  // The action language writes its values as infix GDL does.
  return gdl::spell(term,
                    notation == SourceSyntax::Kif ? gdl::Notation::Kif : gdl::Notation::Infix);
}

std::string Vocabulary::spellValue(const Assignment &assignment) const {
  const auto [subject, value] = assignment;
  if (value == trueValue)
    return spell(subject);
  return value == falseValue ? "not " + spell(subject) : spell(subject) + "=" + spell(value);
}

std::vector<std::string> Vocabulary::spellActions(const Assignments &step) const {
  std::vector<std::string> actions;
  for (const Assignment &action : step)
    actions.push_back(isGame() ? spell(action.value) : spellValue(action));
  return actions;
}

std::string Vocabulary::describe(const Assignments &step) const {
  if (step.empty())
    return "(idle)";
  std::vector<std::string> actions = spellActions(step);
  for (std::size_t i = 0; players.size() > 1 && i < step.size(); ++i)
    actions[i] = fmt::format("{}: {}", spell(step[i].subject), actions[i]);
  return fmt::to_string(fmt::join(actions, ", "));
}

} // namespace al2lp
