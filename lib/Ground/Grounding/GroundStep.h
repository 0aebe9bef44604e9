#pragma once

#include "Ground/Grounding/Layers.h"
#include "Ground/Grounding/Stratify.h"
#include "Ground/Ledger.h"

#include <map>

namespace al2lp::ground {

/// One step as a stratified ground program, with its atoms sorted by layer and by their names.
struct GroundStep {
  struct Choice {
    Guess guess;
    Layer layer;
  };

  GroundProgram program;
  /// A guessed atom stands here as its guess. The static layer is left out.
  std::map<Layer, std::map<Term, GroundAtom>> layers;
  /// What is chosen besides the carried atoms and the actions. Each has its name in its layer.
  std::vector<Choice> choices;

  /// 0 if there is no such atom.
  GroundAtom find(Layer layer, Term name);
  /// The same, for a layer of one atom.
  GroundAtom only(Layer layer);
};

/// Grounds one step of an expanded program. Where there is no result, the ledger says why.
std::optional<GroundStep> groundStep(const Program &expanded, const StepLimits &limits,
                                     Ledger &ledger);

} // namespace al2lp::ground
