#pragma once

#include "Solver/GroundProgram.h"

#include <functional>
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

  /// Hands over each way that models have to make the `asked` atoms true or false, for as long as
  /// `take` asks for more. Returns whether those were all.
  bool enumerate(std::span<const GroundLiteral> asked, std::int64_t conflictLimit,
                 const std::function<bool(const std::vector<bool> &)> &take);

private:
  struct Instance;
  std::unique_ptr<Instance> instance;
};

} // namespace al2lp
