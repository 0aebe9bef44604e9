#include "Passes/Common/ScoreRules.h"

#include "IR/Builtins.h"
#include "IR/Text.h"

#include <fmt/format.h>

#include <ranges>

namespace al2lp {

void addScoreRules(Program &program) {
  const Scoring &scoring = program.scoring;
  const std::ranges::subrange enough(scoring.scores.lower_bound(*scoring.target),
                                     scoring.scores.end());
  const int least = enough.empty() ? *scoring.target : enough.front().first;
  for (const Term role : scoring.countedRoles) {
    const bool isWord = role.isSymbol() && role.arguments().empty();
    Rule rule{.section = Section::Goal,
              .note = Name(fmt::format("{} scores at least {}",
                                       isWord ? role.name().text() : toText(role), least))};
    for (const auto &[value, spelling] : enough)
      rule.body.emplace_back(negative(atom(builtin::goal, {role, spelling})));
    program.rules.push_back(std::move(rule));
  }
}

} // namespace al2lp
