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
    /// The value of the step parameter that it was found at. Only clingo tells, and not at `-V0`.
    std::optional<int> step = {};
    /// The figures after `Optimization:`. iclingo may print two.
    std::vector<std::int64_t> costs = {};
  };

  /// Those whose atoms were printed.
  std::vector<Answer> answers;
  /// The last value of the step parameter, if the output tells. It is left out where the solver
  /// gave up by itself, as at `--solve-limit`: it may have given up on earlier steps too.
  std::optional<int> lastStep;
  /// Whether the solver ended by itself, and not by a signal, a time limit or an error.
  bool finished = false;
  bool satisfiable = false;
  bool optimumFound = false;
  /// Whether the answers are brave or cautious consequences.
  bool areConsequences = false;

  /// Takes note of a result such as `SATISFIABLE`. False if `words` are none.
  bool noteResult(std::string_view words);
  /// Takes note, after the result and the steps, of whether a signal or a time limit ended the run.
  void noteEnd(bool wasInterrupted);
};

/// Reads text at any verbosity, the competition format, and JSON. What it returns is about plans,
/// and has an answer if it is satisfiable.
std::optional<SolverOutput> readSolverOutput(FileId file, const Sources &sources,
                                             Diagnostics &diagnostics);

} // namespace al2lp
