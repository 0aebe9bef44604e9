#pragma once

#include "Replay/Replayer.h"

#include <variant>

namespace al2lp {

/// What a solver says of its answer.
struct Candidate {
  Answer answer;
  /// For a game: the least score that it was asked for.
  std::optional<int> target = {};
};

/// The solution that replaying a candidate gives, or else what is wrong with the candidate.
std::variant<Solution, Finding> audit(const Candidate &candidate, const Replayer &replayer);

} // namespace al2lp
