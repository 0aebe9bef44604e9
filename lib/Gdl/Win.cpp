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
  std::vector<Term> roles = rolesOf(game.program);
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

/// `:- not goal(role,75), not goal(role,100).` Scores are symbols, so they are listed.
Rule requireScore(Term role, std::span<const int> scores, Notation notation) {
  Rule rule{.section = Section::Goal,
            .note = Name(fmt::format("{} scores at least {}", spell(role, notation), scores[0]))};
  for (const int score : scores)
    rule.body.emplace_back(negative(atom(builtin::goal, {role, Term::integer(score)})));
  return rule;
}

} // namespace

bool addWin(Game &game, const Aim &aim, const Domains &domains, Diagnostics &diagnostics) {
  const std::vector<Term> roles = rolesAskedFor(game, aim.role, diagnostics);
  if (roles.empty())
    return false;
  const auto remark = [&](const DiagnosticKind &kind, const auto &argument) {
    game.program.remarks.push_back(diagnostics.report(kind, {}, argument).message);
  };
  if (rolesOf(game.program).size() > 1)
    remark(diag::cooperativePlay,
           roles.size() > 1 ? "the lowest score of all roles"
                            : fmt::format("the score of `{}`", spell(roles[0], game.notation)));

  std::vector<int> scores = possibleScores(domains);
  int target = aim.score.value_or(fullScore);
  if (!aim.score && !scores.empty() && scores.back() < target) {
    target = scores.back();
    remark(diag::lowerTarget, target);
  }
  std::erase_if(scores, [&](int score) { return score < target; });
  if (scores.empty()) {
    diagnostics.report(diag::scoreOutOfReach, {}, target);
    scores.push_back(target);
  }
  for (const Term role : roles)
    game.program.rules.push_back(requireScore(role, scores, game.notation));
  return true;
}

} // namespace al2lp::gdl
