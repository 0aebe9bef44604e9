// A function with values gets a board to itself. Boolean ones over the same sets share a board, on
// which static functions become walls and targets, and a pair of coordinates becomes a figure.

#include "Plan/Board.h"

#include "Plan/Grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace al2lp {
namespace {

using Places = std::set<Grid::Place>;

/// Two fluents whose values are a row and a column.
struct Figure {
  Term row;
  Term column;
};

bool includes(const std::vector<Term> &whole, const std::vector<Term> &part) {
  return std::ranges::all_of(part, [&](Term term) { return std::ranges::count(whole, term) > 0; });
}

/// What `look` sees at each place of a grid, row by row.
template <class Look> auto scan(const Grid &grid, Look look) {
  std::vector<decltype(look(Grid::Place()))> cells;
  for (const Term row : grid.rows)
    for (const Term column : grid.columns)
      cells.push_back(look(Grid::Place{row, column}));
  return cells;
}

/// The side of a block, if the board ends as a solved sudoku: each block has each value once.
std::size_t sudokuBlock(const Board &board) {
  const std::size_t side = board.rows.size();
  const auto block = static_cast<std::size_t>(std::sqrt(side));
  const std::vector<std::string> &cells = board.frames.back();
  if (board.columns.size() != side || block * block != side ||
      std::set(cells.begin(), cells.end()).size() != side)
    return 0;
  std::set<std::tuple<std::size_t, std::size_t, std::string>> placed;
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    placed.emplace(cell / side / block, cell % side / block, cells[cell]);
  return placed.size() == cells.size() ? block : 0;
}

class Painter {
public:
  Painter(const Run &run, const Vocabulary &vocabulary) : run(&run), vocabulary(&vocabulary) {}

  Boards paint() {
    const std::vector<Grid> grids = mainGrids();
    for (const Grid &grid : grids) {
      if (result.drawn.contains(grid.function))
        continue;
      result.boards.push_back(grid.isBoolean ? signBoard(grid, grids) : valueBoard(grid));
    }
    return std::move(result);
  }

private:
  [[nodiscard]] std::vector<Grid> mainGrids() const {
    if (vocabulary->isGame())
      return guessedGrids(*run);
    if (!vocabulary->isTimeless()) {
      std::vector<Grid> grids = declaredGrids(*run, *vocabulary, FunctionKind::Fluent);
      if (std::optional<Grid> pieces =
              grids.empty() ? gridOfPieces(*run, *vocabulary) : std::nullopt)
        grids.push_back(std::move(*pieces));
      return grids;
    }
    std::vector<Grid> grids = declaredGrids(*run, *vocabulary, FunctionKind::Static);
    std::erase_if(grids, [&](const Grid &grid) {
      return std::ranges::none_of(run->values, [&](const Assignment &shown) {
        return shown.subject.name() == grid.function.name;
      });
    });
    return grids;
  }

  [[nodiscard]] Board emptyBoard(const Grid &grid) const {
    Board board;
    for (const Term row : grid.rows)
      board.rows.push_back(vocabulary->spell(row));
    for (const Term column : grid.columns)
      board.columns.push_back(vocabulary->spell(column));
    board.ground.resize(grid.rows.size() * grid.columns.size());
    board.frames.assign(grid.frames.size(), std::vector<std::string>(board.ground.size()));
    return board;
  }

  Board valueBoard(const Grid &grid) {
    Board board = emptyBoard(grid);
    board.title = grid.function.name.text();
    if (grid.partner) {
      board.title += ", " + grid.partner->name.text();
      result.drawn.insert(*grid.partner);
    }
    for (std::size_t i = 0; i < grid.frames.size(); ++i)
      board.frames[i] = scan(grid, [&](Grid::Place place) {
        const auto found = grid.frames[i].find(place);
        return found == grid.frames[i].end() ? std::string() : vocabulary->spell(found->second);
      });
    board.block = grid.block > 0 ? grid.block : sudokuBlock(board);
    result.drawn.insert(grid.function);
    return board;
  }

  Board signBoard(const Grid &first, const std::vector<Grid> &grids) {
    Board board = emptyBoard(first);
    Places visited;
    for (const Grid &grid : grids) {
      if (!grid.isBoolean || grid.rows != first.rows || grid.columns != first.columns)
        continue;
      addLayer(board, grid, signFor(grid.function.name, board), grid.function.name.text(), visited);
      result.drawn.insert(grid.function);
    }
    if (vocabulary->isGame() || vocabulary->isTimeless())
      return board;
    if (const auto figure = findFigure(first))
      addLayer(
          board, trackOf(*figure, first), "@",
          fmt::format("{}, {}", vocabulary->spell(figure->row), vocabulary->spell(figure->column)),
          visited);
    addScenery(board, first, visited);
    return board;
  }

  /// The initial of the name's last word, or else the first free letter.
  static std::string signFor(Name name, const Board &board) {
    const std::string &text = name.text();
    for (const char letter : text.substr(text.find_last_of('_') + 1) + "abcdefghijklmnopqrstuvwxyz")
      if (std::string sign(1, letter);
          letter >= 'a' && letter <= 'z' &&
          std::ranges::count(board.legend, sign, &Board::Key::sign) == 0)
        return sign;
    return text;
  }

  static void addLayer(Board &board, const Grid &grid, const std::string &sign,
                       const std::string &meaning, Places &visited) {
    board.legend.push_back({sign, meaning});
    for (std::size_t i = 0; i < grid.frames.size(); ++i) {
      const auto held = scan(grid, [&](Grid::Place at) { return grid.frames[i].contains(at); });
      for (std::size_t cell = 0; cell < held.size(); ++cell)
        board.frames[i][cell] += held[cell] ? sign : "";
      for (const auto &cell : grid.frames[i])
        visited.insert(cell.first);
    }
  }

  /// The only two fluents that range over the board's sides, as `x` and `y` or `at(r)` and `at(c)`.
  [[nodiscard]] std::optional<Figure> findFigure(const Grid &grid) const {
    std::vector<Term> sides = grid.rows;
    sides.insert(sides.end(), grid.columns.begin(), grid.columns.end());
    std::vector<Term> coordinates;
    for (const Function &function : vocabulary->functions()) {
      const std::vector<Term> range = smallSort(*run, function.range);
      if (function.kind != FunctionKind::Fluent || !includes(sides, range) ||
          !(includes(range, grid.rows) || includes(range, grid.columns)))
        continue;
      if (function.domain.empty())
        coordinates.push_back(Term::symbol(function.name));
      else if (function.domain.size() == 1)
        for (const Term axis : smallSort(*run, function.domain[0]))
          coordinates.push_back(Term::symbol(function.name, {axis}));
    }
    if (coordinates.size() != 2)
      return std::nullopt;
    const bool swapped = columnComesFirst(nameOf(coordinates[0]), nameOf(coordinates[1]));
    return Figure{coordinates[swapped ? 1 : 0], coordinates[swapped ? 0 : 1]};
  }

  static Name nameOf(Term coordinate) {
    return (coordinate.arguments().empty() ? coordinate : coordinate.arguments()[0]).name();
  }

  [[nodiscard]] Grid trackOf(const Figure &figure, const Grid &board) const {
    Grid track{board.function, board.rows, board.columns};
    for (const State &state : run->states) {
      const auto valueOf = [&](Term subject) {
        const auto found = std::ranges::find(state.fluents, subject, &Assignment::subject);
        return found == state.fluents.end() ? vocabulary->function(subject.name())->defaultValue
                                            : found->value;
      };
      auto &frame = track.frames.emplace_back();
      if (const auto row = valueOf(figure.row), column = valueOf(figure.column); row && column)
        frame[{*row, *column}] = trueValue;
    }
    return track;
  }

  /// A large set that holds all visited places is the floor, and one that holds none is the walls.
  void addScenery(Board &board, const Grid &grid, const Places &visited) {
    const auto pieces = static_cast<std::size_t>(
        std::ranges::count_if(board.frames.front(), [](auto &cell) { return !cell.empty(); }));
    for (const Grid &scenery : declaredGrids(*run, *vocabulary, FunctionKind::Static)) {
      if (!scenery.isBoolean || !includes(scenery.rows, grid.rows) ||
          !includes(scenery.columns, grid.columns))
        continue;
      const auto holds = [&](Grid::Place place) { return scenery.frames[0].contains(place); };
      const bool isLarge = scenery.frames[0].size() > pieces;
      const bool isFloor = isLarge && std::ranges::all_of(visited, holds);
      // A target that is never visited is one that the plan has yet to reach.
      const bool isNoTarget =
          isLarge || run->goalMet || scenery.function.name.text().contains("wall");
      const bool isWall = isFloor || (isNoTarget && std::ranges::none_of(visited, holds));
      if (addGround(board, isWall ? Board::Ground::Wall : Board::Ground::Target,
                    scan(grid, [&](Grid::Place place) { return holds(place) != isFloor; }),
                    (isFloor ? "not " : "") + scenery.function.name.text()))
        result.drawn.insert(scenery.function);
    }
  }

  /// Each kind of ground has one meaning, so only the first function of a kind is drawn.
  static bool addGround(Board &board, Board::Ground ground, const std::vector<bool> &covered,
                        const std::string &meaning) {
    if (std::ranges::count(board.ground, ground) > 0 || std::ranges::count(covered, true) == 0)
      return false;
    for (std::size_t cell = 0; cell < covered.size(); ++cell)
      if (covered[cell])
        board.ground[cell] = ground;
    board.legend.push_back(
        {std::string(ground == Board::Ground::Wall ? wallSign : targetSign), meaning});
    return true;
  }

  const Run *run;
  const Vocabulary *vocabulary;
  Boards result;
};

} // namespace

Boards drawBoards(const Run &run, const Vocabulary &vocabulary) {
  return run.states.empty() ? Boards() : Painter(run, vocabulary).paint();
}

} // namespace al2lp
