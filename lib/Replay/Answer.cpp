#include "Replay/Answer.h"

#include "IR/Builtins.h"

#include <algorithm>
#include <map>

namespace al2lp {

std::optional<Answer> readAnswer(std::span<const Term> shown, int length,
                                 const SolverProgram &script, const Vocabulary &vocabulary) {
  Answer answer;
  std::map<Term, Assignments> steps;
  for (const Term spelled : shown) {
    if (!spelled.isSymbol())
      return std::nullopt;
    const Term atom = script.names.readAtom(spelled).term;
    const auto arguments = atom.arguments();
    if (atom.name() == builtin::does || atom.name() == builtin::numberedDoes)
      steps[arguments[2]].push_back({arguments[0], arguments[1]});
    else if (atom.name() == builtin::value || atom.name() == builtin::valueAt)
      answer.values.push_back(atom);
    else if (!vocabulary.isGame())
      return std::nullopt;
  }

  const bool skipsNumbers = script.kept == PlanPromise::Any;
  answer.steps.resize(skipsNumbers ? 0 : static_cast<std::size_t>(length));
  for (auto &[number, step] : steps) {
    vocabulary.putInOrder(step);
    if (skipsNumbers)
      answer.steps.push_back(std::move(step));
    else if (number.isInteger() && number.value() >= 1 && number.value() <= length)
      answer.steps[static_cast<std::size_t>(number.value() - 1)] = std::move(step);
    else
      return std::nullopt;
  }
  return answer;
}

int stepsShownIn(std::span<const Term> shown, const SolverProgram &script) {
  int steps = 0;
  for (const Term spelled : shown) {
    if (spelled.arguments().empty() || !spelled.arguments().back().isInteger())
      continue;
    const Name name = script.names.readAtom(spelled).term.name();
    const int time = spelled.arguments().back().value();
    if (name == builtin::does || name == builtin::valueAt)
      steps = std::max(steps, name == builtin::does ? time : time - 1);
  }
  return steps;
}

} // namespace al2lp
