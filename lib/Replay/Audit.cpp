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
  if (claimed && run.cost && (run.cost > claimed || (candidate.cheapest && run.cost < claimed)))
    return Finding{fmt::format("it costs {} and not {}", *run.cost, *claimed)};
  const bool shortest = candidate.shortest || run.steps.empty();
  const bool best = candidate.cheapest && run.cost;
  return Solution{std::move(run), shortest, best};
}

} // namespace al2lp
