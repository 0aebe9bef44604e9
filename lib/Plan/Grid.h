#pragma once

#include "Plan/Vocabulary.h"

#include <map>

namespace al2lp {

/// A function over two small ordered sets, with its values in each state of a run.
struct Grid {
  /// A row and a column.
  using Place = std::pair<Term, Term>;

  Predicate function;
  std::vector<Term> rows = {};
  std::vector<Term> columns = {};
  /// With pieces, `function` gives their rows and this one their columns.
  std::optional<Predicate> partner = {};
  std::size_t block = 0;
  bool isBoolean = false;
  /// Only the places that hold something: a value that is not false, blank or the default.
  std::vector<std::map<Place, Term>> frames = {};
};

/// The grids among the functions of one kind. A static one has one frame.
std::vector<Grid> declaredGrids(const Run &run, const Vocabulary &vocabulary, FunctionKind kind);

/// The only two fluents that give each piece a row and a column, as the grid that the pieces stand
/// on. Nothing if two pieces ever share a place.
std::optional<Grid> gridOfPieces(const Run &run, const Vocabulary &vocabulary);

/// Whether, of two coordinates, the first is by its name the column.
bool columnComesFirst(Name first, Name second);

/// A game declares nothing, so its grids are guessed from the fluents that the run has.
std::vector<Grid> guessedGrids(const Run &run);

/// The members of a sort in order, or none if it is too large for a board.
std::vector<Term> smallSort(const Run &run, Name sort);

} // namespace al2lp
