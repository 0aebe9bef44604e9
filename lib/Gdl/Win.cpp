#include "Gdl/Win.h"

#include "Gdl/Scores.h"
#include "IR/Builtins.h"
#include "Support/Catalogue/Gdl.h"
#include "Support/Spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace al2lp::gdl {
namespace {

/// A role that is itself called `all` can only be meant along with the others.
std::vector<Term> rolesAskedFor(const Game &game, const std::optional<std::string> &asked,
                                Diagnostics &diagnostics) {
  const std::vector<Term> &roles = game.program.scoring.roles;
  if (!asked)
    return {roles.front()};
  if (*asked == "all")
    return roles;
  const std::string wanted = game.notation == Notation::Kif ? foldCase(*asked) : *asked;
  std::vector<std::string> names;
  for (const Term role : roles)
    if (names.emplace_back(spell(role, game.notation)) == wanted)
      return {role};
  diagnostics.report(diag::unknownRole, {}, *asked)
      .note({}, fmt::format("its roles are `{}`", fmt::join(names, "`, `")));
  return {};
}

std::vector<Term> rolesOf(const Program &game) {
  std::vector<Term> roles;
  std::unordered_set<Term> seen;
  for (const Rule &rule : game.rules)
    if (rule.isFact() && rule.head->predicate() == Predicate{builtin::role, 1} &&
        seen.insert(rule.head->term).second)
      roles.push_back(rule.head->arguments()[0]);
  return roles;
}

} // namespace

bool addWin(Game &game, const Aim &aim, const Domains &domains, Diagnostics &diagnostics) {
  Scoring &scoring = game.program.scoring;
  scoring.roles = rolesOf(game.program);
  const std::vector<Term> &roles = scoring.countedRoles =
      rolesAskedFor(game, aim.role, diagnostics);
  if (roles.empty())
    return false;
  const auto remark = [&](const DiagnosticKind &kind, const auto &argument) {
    game.program.remarks.push_back(diagnostics.report(kind, {}, argument).message);
  };
  if (scoring.roles.size() > 1)
    remark(diag::cooperativePlay,
           roles.size() > 1 ? "the lowest score of all roles"
                            : fmt::format("the score of `{}`", spell(roles[0], game.notation)));

  auto &scores = scoring.scores;
  for (const Term term : termsOfScores(game.program, domains))
    if (const std::optional<int> value = valueOfScore(term))
      scores.emplace(*value, term);
  int target = aim.score.value_or(fullScore);
  if (!aim.score && !scores.empty() && scores.rbegin()->first < target) {
    target = scores.rbegin()->first;
    remark(diag::lowerTarget, target);
  }
  if (scores.lower_bound(target) == scores.end())
    diagnostics.report(diag::scoreOutOfReach, {}, target);
  scoring.target = target;
  return true;
}

} // namespace al2lp::gdl
