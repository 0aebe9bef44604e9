#include "Gdl/Scores.h"

#include "IR/Builtins.h"
#include "IR/Walk.h"

namespace al2lp::gdl {

std::vector<Term> rolesOf(const Program &game) {
  std::vector<Term> roles;
  std::unordered_set<Term> seen;
  for (const Rule &rule : game.rules)
    if (rule.isFact() && rule.head->predicate() == Predicate{builtin::role, 1} &&
        seen.insert(rule.head->term).second)
      roles.push_back(rule.head->arguments()[0]);
  return roles;
}

std::set<Term> rolesThatCount(const Program &game) {
  std::set<Term> roles;
  for (const Rule &rule : game.rules)
    if (rule.section == Section::Goal)
      forEachReadAtom(rule, [&](const Atom &goal) { roles.insert(goal.arguments()[0]); });
  return roles;
}

std::vector<int> possibleScores(const Program &game) {
  return possibleScores(Domains(game, Domains::Heads::All));
}

std::vector<int> possibleScores(const Domains &domains) {
  const Domain &values = domains.at(argumentOf(Predicate{builtin::goal, 2}, 1));
  std::set<int> scores;
  for (const Term shape : values.shapes)
    if (shape.isInteger())
      scores.insert(shape.value());
  for (int score = 0; values.open && score <= fullScore; ++score)
    scores.insert(score);
  return {scores.begin(), scores.end()};
}

} // namespace al2lp::gdl
