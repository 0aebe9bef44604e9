#pragma once

#include "IR/Term.h"

#include <map>
#include <optional>

namespace al2lp {

/// What a game's plays are judged by. A program that is no game has no roles.
struct Scoring {
  /// In the order of the source.
  std::vector<Term> roles;
  /// A play's score is the lowest of these roles' scores.
  std::vector<Term> countedRoles;
  /// Each value that `goal` may give, with each term that spells it. A play may reach fewer.
  std::multimap<int, Term> scores;
  /// The least score that a plan must reach.
  std::optional<int> target;

  /// The values of the scores, lowest first.
  [[nodiscard]] std::vector<int> values() const {
    std::vector<int> distinct;
    for (auto next = scores.begin(); next != scores.end(); next = scores.upper_bound(next->first))
      distinct.push_back(next->first);
    return distinct;
  }
  /// Whether every score is still of interest, since no target is set.
  [[nodiscard]] bool isOpen() const { return !countedRoles.empty() && !target; }
};

} // namespace al2lp
