#pragma once

#include "IR/Builtins.h"
#include "IR/Term.h"
#include "Support/Source.h"

#include <limits>
#include <optional>
#include <unordered_map>

/// Plans and what they lead to, in the author's names.
namespace al2lp {

/// A function or an action with its value, or a role with its move or score. A game's fluent is a
/// function whose value is `true`.
struct Assignment {
  Term subject;
  Term value;

  auto operator<=>(const Assignment &) const = default;
};

using Assignments = std::vector<Assignment>;

/// The actions of each step. A game's moves are in the order of its roles.
using Plan = std::vector<Assignments>;

/// Each list is sorted, and leaves out default values but those of fluents without arguments.
struct State {
  Assignments fluents = {};
  Assignments events = {};
  /// The fluents and events that `#show` or `--show all` asks for.
  Assignments shown = {};
  /// The rest is for games.
  bool terminal = false;
  Assignments legal = {};
  Assignments scores = {};
};

/// A plan, carried out as far as it is possible.
struct Run {
  Plan steps = {};
  /// One more than there are steps, or none if there is no initial state.
  std::vector<State> states = {};
  /// The shown values of static functions.
  Assignments values = {};
  /// The static functions of two arguments, from which boards are drawn.
  Assignments scenery = {};
  /// The members of the domains and ranges that are small enough for a board.
  std::unordered_map<Name, std::vector<Term>> sorts = {};
  bool goalMet = false;
  std::optional<int> score = {};
  std::optional<std::int64_t> cost = {};
};

/// Why something cannot be done, with the sentences to blame.
struct Finding {
  struct Cause {
    SourceRange origin;
    std::string message;
  };

  std::string message;
  std::vector<Cause> causes = {};
};

struct Replay {
  Run run;
  /// Why the step after those of the run is impossible.
  std::optional<Finding> obstacle = {};
};

inline constexpr int anyLength = std::numeric_limits<int>::max();

struct Solution {
  Run run;
  /// This and `best` are true only if al2lp holds the proof.
  bool shortest = false;
  /// No play scores more, or no plan that was asked for costs less.
  bool best = false;
  /// The same claims where they rest on the word of an external solver, whose options are unknown.
  bool shortestAccordingToSolver = false;
  bool bestAccordingToSolver = false;
  /// Costs were compared among plans of up to this many steps, and not only of one length.
  std::optional<int> costsComparedUpTo = {};
};

enum class Status : std::uint8_t { Solved, Unsolvable, Limit };

struct Outcome {
  Status status = Status::Solved;
  /// At a limit, the best so far.
  std::vector<Solution> solutions = {};
  /// The proof, or how far the search got.
  std::optional<Finding> finding = {};
};

} // namespace al2lp
