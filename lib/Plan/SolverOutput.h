#pragma once

#include "IR/Term.h"
#include "Support/Diagnostics.h"

#include <optional>

namespace al2lp {

/// What clingo or iclingo printed.
struct SolverOutput {
  struct Answer {
    /// As the solver spells them.
    std::vector<Term> atoms = {};
    SourceRange range;
    /// The value of the step parameter that it was found at.
    int step = 0;
    /// The figures after `Optimization:`. iclingo may print two.
    std::vector<std::int64_t> costs = {};
  };

  std::vector<Answer> answers;
  /// The last value of the step parameter.
  int lastStep = 0;
  /// Whether the solver ended by itself, and not by a signal, a time limit or an error.
  bool finished = false;
  bool optimumFound = false;
};

std::optional<SolverOutput> readSolverOutput(FileId file, const Sources &sources,
                                             Diagnostics &diagnostics);

} // namespace al2lp
