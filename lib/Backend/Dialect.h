#pragma once

#include <cstdint>
#include <string_view>

namespace al2lp {

enum class Target : std::uint8_t { Clingo, Iclingo };

/// How one solver spells what the two have in common.
struct Dialect {
  std::string_view solver;
  /// The grounder and solver for a program that is not incremental.
  std::string_view oneShotCommand;
  std::string_view basePart;
  /// These two take the step parameter.
  std::string_view stepPart;
  std::string_view goalPart;
  std::string_view conditionSeparator;
  std::string_view equalityTest;
  std::string_view hideAll;
};

const Dialect &dialectOf(Target target);

} // namespace al2lp
