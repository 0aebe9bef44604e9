#pragma once

#include "Driver/Lower.h"
#include "Passes/PassManager.h"

namespace al2lp {

/// `options`, with the promise that holds for what the user asked for. That is `Every` under an
/// option that needs all plans, and by default `Any` for a game and `Shortest` otherwise. Without
/// costs, the cheapest plans are the shortest.
PassOptions optionsFor(const Program &program, PassOptions options,
                       std::optional<PlanPromise> asked);

/// A program that is ready to print.
struct Compiled {
  Program program;
  PassContext context;

  [[nodiscard]] bool isIncremental() const;
  /// Rules and directives alone, for libclingo.
  [[nodiscard]] std::string rules() const;
  /// The whole output file, with its header and comments.
  [[nodiscard]] std::string text(const Sources &sources) const;
};

Compiled compile(Program program, const PassOptions &options, const PassObserver &observer = {});
/// The same, in a context that may have its own limits and observer of the ground IR.
Compiled compileWith(Program program, PassContext context, const PassObserver &observer = {});

/// The first half of compiling: the passes on the rules that come before the ground step. A game
/// without a target keeps all its scores.
Compiled prepare(Program lowered, PassContext context, const PassObserver &observer = {});
/// The same, and then the analysis of the ground step, which `context.step` holds.
Compiled analyse(Program lowered, PassContext context, const PassObserver &observer = {});
/// The second half. It may run on many copies, each with its own promise and, if the game had no
/// target, its own `target`.
Compiled finish(Compiled analysed, std::optional<int> target = {},
                const PassObserver &observer = {});

} // namespace al2lp
