#pragma once

#include "Replay/Games/Demand.h"
#include "Replay/Replayer.h"
#include "Replay/Unrolling.h"

/// The pipelines that lead from a lowered program to one that validates plans. They leave out the
/// optimiser, whose faults validation must be able to notice, and verify the IR after each pass.
namespace al2lp::pipelines {

enum class Constraints : std::uint8_t { Kept, Dropped };

/// A program of the action language whose actions are not chosen, but read from `factsOf` an
/// answer.
SolverProgram ofActions(Program lowered, Claim claim, Constraints constraints = Constraints::Kept);

/// A game whose rules derive the next state from the facts of this one.
Program stepwise(Program game);
/// A stepwise game with no relation that is a product of sets. Nothing if it had none.
std::optional<Program> withoutProducts(Program stepwise);
/// A stepwise game that derives the `large` relations only on demand. `owners` gains the relation
/// that each predicate helps to derive, by its stamped arity.
SolverProgram ofGame(Program stepwise, const PredicateSet &large, Owners &owners);

} // namespace al2lp::pipelines
