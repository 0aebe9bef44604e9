#include "Ground/Invariants/JointMoves.h"

#include "Ground/Invariants/GuessMutexes.h"
#include "Ground/Invariants/Induction.h"

#include <algorithm>
#include <set>

namespace al2lp::ground {
namespace {

/// For each role, the actions that it may have.
using Menu = std::vector<std::vector<std::size_t>>;

/// What the roles may do under each value of a variable.
struct Turns {
  MutexGroup variable;
  std::vector<Menu> menus = {};
  double jointMoves = 0;
};

class TurnFinder {
public:
  explicit TurnFinder(const Task &system)
      : system(system), movesByRole(actionsByRole(system)), evaluator(system.circuit, legality()) {}

  /// A variable with no atom has one value, which says nothing.
  Turns turnsBy(const MutexGroup &variable) {
    States states(system.atoms.size());
    for (std::size_t value = 0; value < variable.atoms.size(); ++value)
      states[variable.atoms[value]] = Truth::exactly(lane(value));
    evaluator.run(states);
    Turns turns{variable, std::vector<Menu>(variable.valueCount(), Menu(movesByRole.size()))};
    for (std::size_t role = 0; role < movesByRole.size(); ++role)
      for (const std::size_t action : movesByRole[role])
        forEachLane(evaluator[system.actions[action].legal].possibly &
                        firstLanes(variable.valueCount()),
                    [&](std::size_t value) { turns.menus[value][role].push_back(action); });
    for (const Menu &menu : turns.menus) {
      double combinations = 1;
      for (const std::vector<std::size_t> &moves : menu)
        combinations *= static_cast<double>(moves.size());
      turns.jointMoves += combinations;
    }
    return turns;
  }

  [[nodiscard]] std::size_t cost() const { return evaluator.cost() + system.atoms.size(); }

private:
  [[nodiscard]] Signals legality() const {
    Signals legal;
    for (const Action &action : system.actions)
      legal.push_back(action.legal);
    return legal;
  }

  const Task &system;
  Menu movesByRole;
  Evaluator evaluator;
};

void addCombinations(const Menu &menu, JointMove &move, std::set<JointMove> &moves) {
  if (move.size() == menu.size()) {
    moves.insert(move);
    return;
  }
  for (const std::size_t action : menu[move.size()]) {
    move.push_back(action);
    addCombinations(menu, move, moves);
    move.pop_back();
  }
}

std::vector<JointMove> movesIn(const Turns &turns) {
  std::set<JointMove> moves;
  for (const Menu &menu : turns.menus)
    if (JointMove move; std::ranges::none_of(menu, &Menu::value_type::empty))
      addCombinations(menu, move, moves);
  return {moves.begin(), moves.end()};
}

/// The guessed variables that leave at most so many joint moves, with the fewest first.
std::vector<Turns> guessTurns(const Task &system, TurnFinder &finder, double most, Ledger &ledger) {
  std::vector<MutexGroup> guesses = guessMutexes(system, sampleStates(system), ledger);
  std::erase_if(guesses, [](const MutexGroup &guess) {
    return !guess.exactlyOne || guess.atoms.size() > laneCount;
  });
  // A variable for whose turn it is has about as many values as there are roles, and is alone.
  std::ranges::stable_sort(guesses, {}, &MutexGroup::valueCount);
  std::vector<Turns> candidates;
  Budget budget(limit::turns, ledger);
  for (const MutexGroup &guess : guesses) {
    if (Turns turns = finder.turnsBy(guess); turns.jointMoves <= most)
      candidates.push_back(std::move(turns));
    if (!budget.spend(finder.cost()))
      break;
  }
  std::ranges::stable_sort(candidates, {}, &Turns::jointMoves);
  candidates.resize(std::min(candidates.size(), limit::turnVariablesToProve));
  return candidates;
}

} // namespace

std::optional<std::vector<JointMove>> jointMovesOf(Task &system, Ledger &ledger) {
  if (system.policy == ActionPolicy::AtMostOne) {
    std::vector<JointMove> moves(1);
    for (std::size_t action = 0; action < system.actions.size(); ++action)
      moves.push_back({action});
    return moves;
  }
  TurnFinder finder(system);
  const Turns anyTurn = finder.turnsBy({});
  const auto moves = static_cast<double>(system.actions.size());
  if (anyTurn.jointMoves <= moves)
    return movesIn(anyTurn);

  const double most = (limit::jointMovesPerMove * moves) + limit::extraJointMoves;
  for (const Turns &turns :
       guessTurns(system, finder, std::min(most, anyTurn.jointMoves - 1), ledger))
    if (alwaysHasOneValue(system, turns.variable, ledger)) {
      system.mutexes.push_back(turns.variable);
      return movesIn(turns);
    }
  if (anyTurn.jointMoves <= most)
    return movesIn(anyTurn);
  ledger.stoodDown("the roles are not seen to take turns");
  return std::nullopt;
}

} // namespace al2lp::ground
