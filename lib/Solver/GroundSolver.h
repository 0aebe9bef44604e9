#pragma once

#include "Solver/GroundProgram.h"

#include <memory>

namespace al2lp {

/// Solves one ground program under changing assumptions, with a limit on its conflicts.
class GroundSolver {
public:
  enum class Verdict : std::uint8_t { Satisfiable, Unsatisfiable, Unknown };

  explicit GroundSolver(std::span<const GroundRule> rules);
  ~GroundSolver();
  GroundSolver(const GroundSolver &) = delete;
  GroundSolver &operator=(const GroundSolver &) = delete;

  struct Answer {
    Verdict verdict;
    /// In the model that was found: the truth of each literal that was asked about.
    std::vector<bool> values;
    std::int64_t conflicts;
  };

  Answer solve(std::span<const GroundLiteral> assumptions, std::span<const GroundLiteral> asked,
               std::int64_t conflictLimit);

private:
  struct Instance;
  std::unique_ptr<Instance> instance;
};

} // namespace al2lp
