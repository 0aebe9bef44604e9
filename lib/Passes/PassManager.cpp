#include "Passes/PassManager.h"

#include "IR/Verifier.h"
#include "Support/Diagnostics.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace al2lp {
namespace {

void requireValid(const std::optional<Violation> &violation, std::string_view when) {
  if (violation)
    throw InternalError(fmt::format("invalid IR {}: {}", when, violation->message));
}

} // namespace

const Pass *findPass(std::string_view name) {
  const auto passes = pipeline();
  const auto found = std::ranges::find(passes, name, &Pass::name);
  return found == passes.end() ? nullptr : &*found;
}

std::vector<Pass> passesAt(int level) {
  std::vector<Pass> passes;
  std::ranges::copy_if(pipeline(), std::back_inserter(passes),
                       [&](const Pass &pass) { return pass.level <= level; });
  return passes;
}

void runPasses(std::span<const Pass> passes, Program &program, PassContext &context,
               const PassObserver &observer) {
  using Clock = std::chrono::steady_clock;
  requireValid(verify(program), "before the first pass");
  for (const Pass &pass : passes) {
    const auto start = Clock::now();
    const bool changed = pass.run(program, context);
    const std::chrono::duration<double> taken = Clock::now() - start;
    if (observer)
      observer({pass.name, changed, taken.count()}, program);
    if (changed)
      requireValid(verify(program), fmt::format("after the pass `{}`", pass.name));
  }
  if (program.stage == Stage::Stamped && context.options.target == Target::Iclingo)
    requireValid(verifyForIclingo(program), "for iclingo");
}

} // namespace al2lp
