#include "Backend/Dialect.h"

namespace al2lp {

const Dialect &dialectOf(Target target) {
  static constexpr Dialect clingo{
      .solver = "clingo",
      .oneShotCommand = "clingo FILE, or gringo FILE | clasp",
      .basePart = "#program base.",
      .stepPart = "#program step({}).",
      .goalPart = "#program check({}).",
      .conditionSeparator = ", ",
      .equalityTest = "=",
      .hideAll = "#show.",
  };
  static constexpr Dialect iclingo{

      .solver = "iclingo",
      .oneShotCommand = "iclingo FILE, or gringo FILE | clasp with gringo 3",
      .basePart = "#base.",
      .stepPart = "#cumulative {}.",
      .goalPart = "#volatile {}.",
      .conditionSeparator = " : ",
      .equalityTest = "==",
      .hideAll = "#hide.",
  };
  return target == Target::Clingo ? clingo : iclingo;
}

} // namespace al2lp
