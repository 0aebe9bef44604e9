#pragma once

#include "Driver/Compile.h"
#include "Plan/Vocabulary.h"

namespace al2lp {

/// A checked program, with what it takes to lower it again and to talk about its plans.
struct Problem {
  Problem(Lowered lowered, std::vector<FileId> files, const Sources &sources,
          SourceOptions options);

  /// The same game, won by a score of at least `target`.
  [[nodiscard]] Program withTarget(int target) const;
  /// The score that counts in a game's state, if it has one.
  [[nodiscard]] std::optional<int> scoreIn(const State &state) const;

  Program program;
  Vocabulary vocabulary;
  std::vector<FileId> files;
  const Sources *sources;
  SourceOptions options;
};

} // namespace al2lp
