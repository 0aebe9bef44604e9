#pragma once

#include "Replay/Answer.h"
#include "Search/Subject.h"
#include "StateSpace/StateSpaceEngine.h"

/// The engines of `solve`. Each works on a subject, which must outlive it.
namespace al2lp {

struct AspSettings {
  /// Engines that race have different lanes, which pick their encodings and clingo's options.
  std::size_t lane = 0;
  /// Aims at the lowest score that is still open, and not at the highest.
  bool climbs = false;
  SolverProgram::Joins joins = SolverProgram::Joins::Plain;
  /// The solver knows only that a play reaches its target. This gives the real score.
  std::function<int(const Answer &)> scoreOf = {};
};

/// Compiles the program and tries one length after another, as clingo's own loop does.
std::unique_ptr<engine::Engine> makeAspEngine(const Subject &subject, const Vocabulary &vocabulary,
                                              AspSettings settings = {});

/// The state-space engine, on the subject's task.
std::unique_ptr<engine::Engine> makeSearchEngine(const Subject &subject,
                                                 statespace::Settings settings = {});

/// Finds no plan, but proves targets out of reach.
std::unique_ptr<engine::Engine> makeProver(const Subject &subject);

/// Finds no plan, but bounds the length of the cheapest.
std::unique_ptr<engine::Engine> makeCostProver(const Subject &subject);

/// An engine's plan as the replay takes it.
Answer answerOf(const engine::FoundPlan &plan, const Vocabulary &vocabulary);

} // namespace al2lp
