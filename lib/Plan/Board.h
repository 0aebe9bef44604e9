#pragma once

#include "Plan/Vocabulary.h"

#include <unordered_set>

namespace al2lp {

/// A board has at most this many rows, and as many columns.
inline constexpr std::size_t boardSizeLimit = 40;

/// A picture of some functions in each state of a run.
struct Board {
  enum class Ground : std::uint8_t { Plain, Wall, Target };
  struct Key {
    std::string sign;
    std::string meaning;
  };

  /// The function whose values fill the cells. A board of signs has a legend instead.
  std::string title = {};
  std::vector<Key> legend = {};
  std::vector<std::string> rows = {};
  std::vector<std::string> columns = {};
  /// Rows and columns come in groups of this many, as in a sudoku.
  std::size_t block = 0;
  /// One for each cell, row by row.
  std::vector<Ground> ground = {};
  /// For each state, what each cell holds.
  std::vector<std::vector<std::string>> frames = {};
};

struct Boards {
  std::vector<Board> boards;
  /// The functions that they show, by name and number of arguments.
  std::unordered_set<Predicate> drawn;
};

/// The signs of a wall and of a target, in legends and in text.
inline constexpr std::string_view wallSign = "#";
inline constexpr std::string_view targetSign = "_";

Boards drawBoards(const Run &run, const Vocabulary &vocabulary);

} // namespace al2lp
