#include "Replay/Audit.h"

#include <fmt/format.h>

namespace al2lp {

std::variant<Solution, Finding> audit(const Candidate &candidate, const Replayer &replayer) {
  auto [run, obstacle] = replayer.replay(candidate.answer);
  if (obstacle)
    return std::move(*obstacle);
  if (candidate.target ? run.score < candidate.target : !run.goalMet)
    return Finding{"it does not meet the goal"};
  const std::optional<std::int64_t> claimed = candidate.answer.cost;
  if (claimed && run.cost > claimed)
    return Finding{fmt::format("it costs {} and not {}", *run.cost, *claimed)};
  const bool isEmpty = run.steps.empty();
  return Solution{.run = std::move(run), .shortest = isEmpty};
}

} // namespace al2lp
