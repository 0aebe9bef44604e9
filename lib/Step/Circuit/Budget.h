#pragma once

#include <cstdint>

namespace al2lp::step {

/// A limit on an analysis, counted in work so that the output does not depend on the machine.
class Budget {
public:
  explicit Budget(std::int64_t work) : left(work) {}

  /// Returns whether the work was within the limit.
  template <class Count> bool spend(Count work) {
    left -= static_cast<std::int64_t>(work);
    return !isSpent();
  }
  [[nodiscard]] bool isSpent() const { return left < 0; }
  [[nodiscard]] std::int64_t remaining() const { return left; }

private:
  std::int64_t left;
};

} // namespace al2lp::step
