#include "Replay/Problem.h"

#include "Gdl/Scores.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace al2lp {
namespace {

SourceSyntax syntaxOf(Language language) {
  if (language == Language::Fal)
    return SourceSyntax::Fal;
  return language == Language::Infix ? SourceSyntax::Infix : SourceSyntax::Kif;
}

} // namespace

Problem::Problem(Lowered lowered, std::vector<FileId> files, const Sources &sources,
                 SourceOptions options)
    : program(std::move(lowered.program)), vocabulary(program, syntaxOf(lowered.language)),
      files(std::move(files)), sources(&sources), options(std::move(options)) {}

Program Problem::withTarget(int target) const {
  SourceOptions retargeted = options;
  retargeted.goal = target;
  Diagnostics reportedBefore;
  std::optional<Lowered> lowered = lower(files, *sources, retargeted, reportedBefore);
  if (!lowered)
    throw InternalError("a game that was lowered once failed with another target");
  return std::move(lowered->program);
}

std::optional<int> Problem::scoreIn(const State &state) const {
  std::map<Term, std::optional<int>> highest;
  for (const Term role : gdl::rolesThatCount(program))
    highest.try_emplace(role);
  for (const auto &[role, score] : state.scores)
    if (const auto found = highest.find(role); found != highest.end() && score.isInteger())
      found->second = std::max<std::optional<int>>(found->second, score.value());
  return std::ranges::min(std::views::values(highest));
}

} // namespace al2lp
