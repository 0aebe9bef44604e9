#include "Search/Targets.h"

#include "Gdl/Scores.h"

#include <algorithm>

namespace al2lp {

Targets::Targets(const Problem &problem) : problem(&problem), scores{problem.options.goal} {
  if (!problem.vocabulary.isGame() || problem.options.goal)
    return;
  const std::vector<int> possible = gdl::possibleScores(problem.program);
  scores.assign(possible.begin(), possible.end());
  if (scores.empty())
    scores.emplace_back(gdl::fullScore);
}

std::size_t Targets::firstAbove(int score) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(scores, score) - scores.begin());
}

bool Targets::isHighest(int score) const {
  return score >= gdl::possibleScores(problem->program).back();
}

Program Targets::programFor(std::size_t target) const {
  const bool isAsLowered =
      target + 1 == size() && (problem->options.goal || scores[target] <= gdl::fullScore);
  return isAsLowered ? problem->program : problem->withTarget(*scores[target]);
}

} // namespace al2lp
