#pragma once

#include "Ground/Ledger.h"

namespace al2lp {

/// What `--stats` prints: each phase's time, what it found, and why it stood down.
std::string describeStats(const ground::Ledger &ledger);

} // namespace al2lp
