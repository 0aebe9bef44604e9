#pragma once

#include "IR/Program.h"

namespace al2lp {

/// Rules for given states make time matter, but only up to the last such state. Puts a counter that
/// stops after it in time's place:
///
///   :- $t = 2, p.      becomes      :- T = 2, p, clock(T).
///
/// A rule that uses time in any other way still does so afterwards.
void replaceTimeByClock(Program &program);

} // namespace al2lp
