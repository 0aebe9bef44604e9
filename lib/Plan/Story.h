#pragma once

#include "Plan/Board.h"

namespace al2lp {

/// A run in words and pictures: what the text and the page both show.
struct Story {
  /// A state, and how it came about.
  struct Scene {
    /// Empty in the first scene.
    std::string action = {};
    std::vector<std::string> changes = {};
    /// The fluents that no board shows.
    std::vector<std::string> facts = {};
  };

  std::vector<Scene> scenes;
  std::vector<Board> boards;
  /// The shown static values.
  std::vector<std::string> values;
};

Story tell(const Run &run, const Vocabulary &vocabulary);

/// One sentence on a solution's length, score and cost, and on what is proved about them.
std::string verdict(const Solution &solution, const Vocabulary &vocabulary);

std::string_view statusName(Status status);

} // namespace al2lp
