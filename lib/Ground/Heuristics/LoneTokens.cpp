#include "Ground/Heuristics/LoneTokens.h"

#include "Ground/Heuristics/Projection.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace al2lp::ground {
namespace {

/// The atoms of one predicate, in ascending order.
using Board = std::vector<AtomIndex>;

/// An operator, as far as it touches a board.
struct Move {
  Signal precondition;
  /// Each place on the board that it may change, with the value afterwards.
  std::vector<std::pair<std::uint32_t, Signal>> changes = {};
};

std::optional<std::uint32_t> placeOn(const Board &board, AtomIndex atom) {
  const auto place = std::ranges::lower_bound(board, atom);
  return place != board.end() && *place == atom ? std::optional(place - board.begin())
                                                : std::nullopt;
}

std::vector<Move> movesOn(const Task &task, const Board &board) {
  std::vector<Move> moves;
  for (const Operator &op : task.operators) {
    Move move{op.precondition};
    for (const auto &[atom, value] : op.effects)
      if (const auto place = placeOn(board, atom))
        move.changes.emplace_back(*place, value);
    if (move.changes.size() > 1)
      moves.push_back(std::move(move));
  }
  return moves;
}

/// For each place, those from which a lone token may get there in one step.
std::optional<Predecessors> stepsOn(const Task &task, const Board &board, Budget &budget) {
  const std::vector<Move> moves = movesOn(task, board);
  Signals roots;
  for (const Move &move : moves) {
    roots.push_back(move.precondition);
    roots.append_range(move.changes | std::views::values);
  }
  Evaluator evaluator(task.circuit, roots);
  Predecessors predecessors(board.size());
  States states(task.atoms.size());
  for (std::size_t first = 0; first < board.size(); first += laneCount) {
    if (!budget.spend(evaluator.cost() + board.size() + (8 * roots.size())))
      return std::nullopt;
    const auto laneOf = [&](std::size_t place) {
      return place >= first && place < first + laneCount ? lane(place - first) : 0;
    };
    for (const auto [place, atom] : std::views::enumerate(board))
      states[atom] = Truth::exactly(laneOf(place));
    evaluator.run(states);

    std::vector<Lanes> sources(board.size());
    for (const Move &move : moves) {
      Lanes leaving = 0;
      for (const auto &[place, value] : move.changes)
        leaving |= laneOf(place) & ~evaluator[value].surely;
      leaving &= evaluator[move.precondition].possibly;
      for (const auto &[place, value] : move.changes)
        sources[place] |= leaving & evaluator[value].possibly;
    }
    for (std::size_t place = 0; place < board.size(); ++place)
      forEachLane(sources[place],
                  [&](std::size_t bit) { predecessors[place].push_back(first + bit); });
  }
  return predecessors;
}

std::vector<TokenDistance> distancesOn(const Board &board, const Predecessors &predecessors,
                                       std::vector<std::uint32_t> goals) {
  const std::vector<int> distances = distancesTo(std::move(goals), predecessors);
  const int longest = std::ranges::max(
      distances | std::views::filter([](int steps) { return steps != unreachable; }));
  if (longest < 2)
    return {};
  std::vector<TokenDistance> found;
  for (const auto [atom, steps, sources] : std::views::zip(board, distances, predecessors))
    if (steps != 0 && (steps != unreachable || !sources.empty()))
      found.push_back({atom, std::min(steps, longest + 1)});
  return found;
}

} // namespace

std::vector<TokenDistance> loneTokenDistances(const Task &task, std::span<const AtomIndex> goals,
                                              Budget &budget) {
  const auto predicateOf = [&](AtomIndex atom) { return Atom{task.atoms[atom].name}.predicate(); };
  std::map<Predicate, Board> boards;
  for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
    boards[predicateOf(atom)].push_back(atom);
  std::map<Predicate, std::vector<std::uint32_t>> places;
  for (const AtomIndex goal : goals)
    places[predicateOf(goal)].push_back(*placeOn(boards[predicateOf(goal)], goal));

  std::vector<TokenDistance> found;
  for (auto &[predicate, wanted] : places)
    if (const Board &board = boards[predicate]; board.size() > wanted.size() && !budget.isSpent())
      if (const auto predecessors = stepsOn(task, board, budget))
        found.append_range(distancesOn(board, *predecessors, std::move(wanted)));
  return found;
}

} // namespace al2lp::ground
