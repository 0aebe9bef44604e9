#pragma once

#include <cstdint>
#include <string_view>

/// Every limit on the work that goes into a ground task, with its reason. None is in seconds, so
/// that the output does not depend on the machine. Past one, an analysis finds less.
///
/// Work is counted in wires: one is the evaluation of one operand of a gate, some 3 ns.
namespace al2lp::ground {

struct Limit {
  /// What `--stats` calls it.
  std::string_view name;
  std::int64_t amount;
};

/// How large a step may be, and still be ground.
struct StepLimits {
  Limit groundRules;
  Limit choices;
  Limit joining;
  Limit specialising;
};

} // namespace al2lp::ground

namespace al2lp::ground::limit {

// Grounding.

/// A larger step would delay the printed program by more than its analysis saves the solver.
inline constexpr StepLimits stepToEncode{{"ground rules in a step", 250'000},
                                         {"ground fluents and actions", 8'000},
                                         {"work of grounding a step", 15'000'000},
                                         {"work of deriving operators", 25'000'000}};
/// With several roles the solver mostly finds a cooperative play at once, so only a small step
/// repays its analysis.
inline constexpr StepLimits stepOfRolesToEncode{{"ground rules in a step of several roles", 4'000},
                                                {"ground fluents and moves of several roles", 400},
                                                {"work of grounding several roles' step", 240'000},
                                                {"work of deriving joint moves", 120'000}};
/// Where the task itself is asked for, it may take a few seconds and a gigabyte.
inline constexpr StepLimits stepToSearch{{"ground rules in a step", 2'000'000},
                                         {"ground fluents and actions", 200'000},
                                         {"work of grounding a step", 60'000'000},
                                         {"work of deriving operators", 150'000'000}};
// Before it yields a rule to count, the grounder does work that grows with the square of each of
// these three.
inline constexpr Limit timedRules{"rules of a step", 2'000};
inline constexpr Limit aggregates{"aggregates", 1'000};
inline constexpr Limit bodyLength{"literals in a body", 1'000};
/// The grounder takes some 15 KB for each rule that is not a fact.
inline constexpr Limit rules{"rules besides facts", 10'000};
/// Where roles take turns, there are about as many joint moves as moves. A few more also let small
/// simultaneous games have operators.
inline constexpr double jointMovesPerMove = 4;
inline constexpr double extraJointMoves = 500;
inline constexpr Limit turns{"work of finding whose turn it is", 30'000'000};
/// Each costs a proof or two, and the best one nearly always holds.
inline constexpr std::size_t turnVariablesToProve = 2;

/// It allows some thousands of steps. Where there are more, the actions are independent, and ASP
/// does better than search.
inline constexpr Limit enumerating{"work of listing the possible steps", 20'000'000};
inline constexpr std::size_t wiresPerModel = 3'000;
inline constexpr std::int64_t conflictsToEnumerate = 20'000;

// Random walks, which only weed out guesses.

inline constexpr std::size_t samplingWork = 1'000'000;
/// Shorter walks refute too few guesses, and longer ones hardly any more.
inline constexpr std::size_t fewestSamplingRounds = 16;
inline constexpr std::size_t mostSamplingRounds = 100;
/// Each try to make one more choice true costs an evaluation of the step.
inline constexpr std::size_t triesToChoose = 12;

// Proofs by the solver.

inline constexpr Limit proving{"work of a proof", 60'000'000};
/// The solver takes longer to load a larger circuit than a whole proof may take.
inline constexpr Limit wiresToProve{"wires in a proof", 80'000};

// Passes.

inline constexpr Limit relaxedReachability{"work of relaxed reachability", 30'000'000};
inline constexpr Limit mutexCases{"work of proving mutex groups by cases", 60'000'000};
/// A group that needs more splits or cases is quicker to leave to the solver.
inline constexpr std::size_t splitsForAMutex = 3;
inline constexpr std::size_t casesForAMutex = 2'000;
/// An atom has a pattern of agreeing arguments for each subset of them.
inline constexpr std::size_t widestPatternedAtom = 6;
/// Each pair of families is tried, and each pair of loose atoms.
inline constexpr std::size_t familiesToPair = 40;
inline constexpr std::size_t atomsForCliques = 200;
inline constexpr Limit simplifying{"work of simplifying by cases", 20'000'000};
/// Later rounds gain next to nothing.
inline constexpr int simplifyingRounds = 3;
inline constexpr Limit factoring{"work of factoring", 3'000'000};
/// Each operand of a conjunction is looked up with a copy of the others.
inline constexpr std::size_t longestFactoredConjunction = 6;
/// Each operator gets a condition over all tokens.
inline constexpr Limit tokenConditions{"operators times tokens", 2'000'000};

// Guidance for the solver.

inline constexpr Limit clock{"work of following a clock", 3'000'000};
inline constexpr Limit tokenDistances{"work of pattern databases for tokens", 30'000'000};
/// The output has a row for each abstract state.
inline constexpr Limit tokenStates{"abstract states of tokens", 20'000};
/// Three did not speed up Sokoban.
inline constexpr std::size_t tokensInAPattern = 2;
/// With more operators, two tokens and their mover would use up the budget.
inline constexpr std::size_t operatorsForTokenPairs = 16;
/// The companions' values multiply the states of a pattern.
inline constexpr std::size_t companionValues = 150;
inline constexpr Limit projecting{"work of projection heuristics", 20'000'000};
inline constexpr Limit projectionStates{"abstract states of a variable", 4'000};
/// Each distance of a variable costs the output a condition over its values.
inline constexpr Limit wiresForDistances{"values times distances of a variable", 2'000};
inline constexpr Limit landmarks{"work of counting landmarks", 30'000'000};
/// Each write that is counted costs the output a counter.
inline constexpr int writesCounted = 6;
/// A proof about two steps costs far more than one about a single step.
inline constexpr Limit wiresToPruneMoves{"wires for move pruning", 4'000};
inline constexpr Limit operatorsToPruneMoves{"operators for move pruning", 130};
/// With more, operators are paired in classes.
inline constexpr std::size_t operatorsToPair = 8;
inline constexpr Limit classesToCommute{"classes for partial-order reduction", 40};
/// The solver grounds all of these at each step.
inline constexpr Limit existsStepGates{"gates of an exists-step", 150'000};
/// Each slot of an exists-step tests the state's constraints anew.
inline constexpr Limit existsStep{"work of building an exists-step", 50'000'000};

} // namespace al2lp::ground::limit
