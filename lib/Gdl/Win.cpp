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

/// The spellings of each value.
using Scores = std::multimap<int, Term>;

/// `:- not goal(role,75), not goal(role,100).` Scores are symbols, so they are listed.
Rule requireScore(Term role, const Scores &scores, Notation notation) {
  Rule rule{.section = Section::Goal,
            .note = Name(fmt::format("{} scores at least {}", spell(role, notation),
                                     scores.begin()->first))};
  for (const auto &[value, spelling] : scores)
    rule.body.emplace_back(negative(atom(builtin::goal, {role, spelling})));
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

  Scores scores;
  for (const Term term : termsOfScores(game.program, domains))
    if (const std::optional<int> value = valueOfScore(term))
      scores.emplace(*value, term);
  int target = aim.score.value_or(fullScore);
  if (!aim.score && !scores.empty() && scores.rbegin()->first < target) {
    target = scores.rbegin()->first;
    remark(diag::lowerTarget, target);
  }
  scores.erase(scores.begin(), scores.lower_bound(target));
  if (scores.empty()) {
    diagnostics.report(diag::scoreOutOfReach, {}, target);
    scores.emplace(target, Term::integer(target));
  }
  for (const Term role : roles)
    game.program.rules.push_back(requireScore(role, scores, game.notation));
  return true;
}

} // namespace al2lp::gdl
