#include "Search/Targets.h"

#include <algorithm>

namespace al2lp {

Targets::Targets(const Problem &problem) : problem(&problem), scores{problem.options.goal} {
  if (!problem.vocabulary.isGame() || problem.options.goal)
    return;
  const std::vector<int> possible = problem.program.scoring.values();
  scores.assign(possible.begin(), possible.end());
  if (scores.empty())
    scores.emplace_back(problem.program.scoring.target);
}

std::size_t Targets::firstAbove(int score) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(scores, score) - scores.begin());
}

bool Targets::isHighest(int score) const {
  return score >= problem->program.scoring.scores.rbegin()->first;
}

Program Targets::programFor(std::size_t target) const {
  return scores[target] ? problem->withTarget(*scores[target]) : problem->program;
}

} // namespace al2lp
