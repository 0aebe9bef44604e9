#pragma once

#include "Ground/Ledger.h"
#include "Ground/Task/Task.h"

namespace al2lp::ground {

/// For an analysis that needs an operator task. Otherwise the ledger hears that it stands down.
inline bool hasOperators(const Task &task, Ledger &ledger) {
  if (task.level != Level::Operators)
    ledger.stoodDown("there are no operators");
  return task.level == Level::Operators;
}

} // namespace al2lp::ground
