#pragma once

#include "Passes/Pass.h"

namespace al2lp {

/// Every pass, in the order in which they run. A pass may be listed more than once.
std::span<const Pass> pipeline();

/// The first pass of that name, or null.
const Pass *findPass(std::string_view name);

using PassObserver = std::function<void(const PassReport &, const Program &)>;

/// Runs passes in order, and verifies each result. A faulty result is an `InternalError` that
/// names the pass.
void runPasses(std::span<const Pass> passes, Program &program, PassContext &context,
               const PassObserver &observer = {});

/// `reencode-step`, which needs the ground step, is the first pass of the second part.
enum class Part : std::uint8_t { Whole, BeforeGrounding, FromGrounding };

/// The passes of the pipeline that run at an optimisation level.
std::vector<Pass> passesAt(int level, Part part = Part::Whole);

} // namespace al2lp
