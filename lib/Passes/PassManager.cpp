#include "Passes/PassManager.h"

#include "Passes/RequireValid.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {

const Pass *findPass(std::string_view name) {
  const auto passes = pipeline();
  const auto found = std::ranges::find(passes, name, &Pass::name);
  return found == passes.end() ? nullptr : &*found;
}

std::vector<Pass> passesAt(int level, Part part) {
  const std::span<const Pass> all = pipeline();
  const auto divide = static_cast<std::size_t>(findPass("reencode-step") - all.data());
  const auto listed = part == Part::Whole             ? all
                      : part == Part::BeforeGrounding ? all.first(divide)
                                                      : all.subspan(divide);
  std::vector<Pass> passes;
  std::ranges::copy_if(listed, std::back_inserter(passes),
                       [&](const Pass &pass) { return pass.level <= level; });
  return passes;
}

void runPasses(std::span<const Pass> passes, Program &program, PassContext &context,
               const PassObserver &observer) {
  requireValid(verify(program), "before the first pass");
  for (const Pass &pass : passes) {
    const PassReport report = timePass(pass.name, [&] { return pass.run(program, context); });
    if (observer)
      observer(report, program);
    if (report.changed)
      requireValid(verify(program), fmt::format("after the pass `{}`", pass.name));
  }
  if (program.stage == Stage::Stamped && context.options.target == Target::Iclingo)
    requireValid(verifyForIclingo(program), "for iclingo");
}

} // namespace al2lp
