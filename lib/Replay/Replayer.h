#pragma once

#include "Replay/Answer.h"
#include "Replay/Problem.h"

#include <memory>

namespace al2lp {

/// Carries out plans on the unoptimised rules, one step at a time. Threads may share it.
class Replayer {
public:
  virtual ~Replayer() = default;

  /// Where the program leaves a choice, it is made in the plan's favour.
  [[nodiscard]] virtual Replay replay(const Answer &answer) const = 0;
};

/// Where an answer comes from, and so how much of a solution it fixes.
struct Claim {
  /// What the solver was asked to show. Without it, an answer is only actions.
  std::optional<Shown> shown = {};
  /// Whether the answer has those values. If not, the replay supplies them.
  bool hasValues = true;
};

/// `problem` must outlive the result.
std::unique_ptr<Replayer> makeGameReplayer(const Problem &problem);
std::unique_ptr<Replayer> makeActionReplayer(const Problem &problem, Claim claim);

/// Plays a game by each role's first legal move, for so many states at most. Reports a state that
/// is not terminal, and in which a role cannot move.
std::optional<Finding> findDeadEnd(const Problem &game, std::size_t states);

inline std::unique_ptr<Replayer> makeReplayer(const Problem &problem, Claim claim = {}) {
  return problem.vocabulary.isGame() ? makeGameReplayer(problem)
                                     : makeActionReplayer(problem, claim);
}

} // namespace al2lp
