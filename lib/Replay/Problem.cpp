#include "Replay/Problem.h"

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
  Program retargeted = program;
  retargeted.scoring.target = target;
  return retargeted;
}

std::optional<int> Problem::scoreIn(const State &state) const {
  std::map<Term, std::optional<int>> highest;
  for (const Term role : program.scoring.countedRoles)
    highest.try_emplace(role);
  for (const auto &[role, score] : state.scores)
    if (const auto found = highest.find(role); found != highest.end() && score.isInteger())
      found->second = std::max<std::optional<int>>(found->second, score.value());
  return std::ranges::min(std::views::values(highest));
}

} // namespace al2lp
