#include "Replay/Blame.h"

#include "Gdl/Scores.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace al2lp {
namespace {

/// Takes sentences out of a program in ways that lose no solution.
class Relaxation {
public:
  explicit Relaxation(const Program &program) : program(&program) {
    for (const Function &function : program.functions)
      if (function.kind == FunctionKind::Action)
        actions.insert(function.predicate());
  }

  /// Every action is free to be chosen, so a rule that derives one only demands it.
  [[nodiscard]] bool isDemand(const Rule &rule) const {
    return rule.isConstraint() || actions.contains(rule.head->predicate());
  }

  [[nodiscard]] bool restricts(const Rule &rule) const {
    return rule.origin.isKnown() && (isDemand(rule) || (rule.choice && rule.choice->lower > 0));
  }

  [[nodiscard]] Program without(const std::set<SourceRange> &sentences) const {
    Program relaxed = *program;
    const auto isDropped = [&](const Rule &rule) {
      return restricts(rule) && sentences.contains(rule.origin);
    };
    std::erase_if(relaxed.rules,
                  [&](const Rule &rule) { return isDropped(rule) && isDemand(rule); });
    for (Rule &rule : relaxed.rules)
      if (isDropped(rule))
        rule.choice->lower.reset();
    return relaxed;
  }

private:
  const Program *program;
  PredicateSet actions;
};

/// A sentence that gives a function its value has constraints only to keep that in range.
std::string roleOf(const Rule &rule, const std::map<SourceRange, Name> &givenBy) {
  // A rule for a given step has a goal rule that makes the plan that long.
  if (rule.section == Section::Goal)
    return mentionsNow(rule) ? "this rule must hold" : "this goal must hold";
  if (rule.choice)
    return "this choice must be made";
  if (const auto given = givenBy.find(rule.origin); rule.isConstraint() && given != givenBy.end())
    return fmt::format("this rule must keep `{}` within its range", given->second);
  return "this rule must hold";
}

std::map<SourceRange, Name> functionsGiven(const Program &program) {
  PredicateSet functions;
  for (const Function &function : program.functions)
    functions.insert(function.predicate());
  std::map<SourceRange, Name> givenBy;
  for (const Rule &rule : program.rules)
    if (rule.head && !rule.isFact() && functions.contains(rule.head->predicate()))
      givenBy.emplace(rule.origin, rule.head->term.name());
  return givenBy;
}

/// Drops all of `suspects` if it can, and otherwise tries each half. What is left is a minimal
/// unsatisfiable subset.
void dropNeedless(std::span<const SourceRange> suspects, std::set<SourceRange> &dropped,
                  const Relaxation &relaxation, const StillFails &stillFails) {
  std::set<SourceRange> trial = dropped;
  trial.insert(suspects.begin(), suspects.end());
  if (stillFails(relaxation.without(trial))) {
    dropped = std::move(trial);
  } else if (suspects.size() > 1) {
    dropNeedless(suspects.subspan(suspects.size() / 2), dropped, relaxation, stillFails);
    dropNeedless(suspects.first(suspects.size() / 2), dropped, relaxation, stillFails);
  }
}

} // namespace

std::vector<Finding::Cause> blame(const Program &lowered, const StillFails &stillFails) {
  const Relaxation relaxation(lowered);
  const std::map<SourceRange, Name> givenBy = functionsGiven(lowered);
  std::map<SourceRange, std::string> roles;
  for (const Rule &rule : lowered.rules)
    if (relaxation.restricts(rule))
      roles.try_emplace(rule.origin, roleOf(rule, givenBy));
  std::vector<SourceRange> suspects;
  suspects.reserve(roles.size());
  for (const auto &[origin, role] : roles)
    suspects.push_back(origin);

  std::set<SourceRange> dropped;
  if (!suspects.empty())
    dropNeedless(suspects, dropped, relaxation, stillFails);
  std::vector<Finding::Cause> causes;
  for (const auto &[origin, role] : roles)
    if (!dropped.contains(origin))
      causes.push_back({origin, role});
  return causes;
}

std::vector<Finding::Cause> blameGame(const Program &game, std::optional<int> target) {
  const std::vector<Term> &roles = game.scoring.countedRoles;
  const auto isWanted = [&](const Atom &goal) {
    const Term role = goal.arguments()[0];
    const std::optional<int> score = gdl::valueOfScore(goal.arguments()[1]);
    return (!role.isGround() || std::ranges::count(roles, role) > 0) && (!score || score >= target);
  };
  std::map<SourceRange, std::string> found;
  for (const Rule &rule : game.rules)
    if (rule.head && rule.head->term.name() == builtin::terminal)
      found.emplace(rule.origin, "this rule would end the game");
    else if (rule.head && rule.head->term.name() == builtin::goal && isWanted(*rule.head))
      found.emplace(rule.origin, "this rule would give the score");

  std::vector<Finding::Cause> causes;
  causes.reserve(found.size());
  for (const auto &[origin, role] : found)
    causes.push_back({origin, role});
  return causes;
}

} // namespace al2lp
