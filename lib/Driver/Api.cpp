#include "Driver/Api.h"

#include "Driver/Compile.h"
#include "Support/DiagnosticPrinter.h"

namespace al2lp::api {
namespace {

PassOptions passOptionsOf(const Options &options) {
  const int steps = options.horizon.value_or(options.maxSteps.value_or(0));
  if (options.level < 0 || options.level > 2)
    throw std::invalid_argument("al2lp: the level must be 0, 1 or 2");
  if (options.horizon && options.maxSteps)
    throw std::invalid_argument("al2lp: horizon excludes maxSteps");
  if (steps < 0 || steps > stepLimit)
    throw std::invalid_argument("al2lp: the number of steps is out of range");
  return {.target = options.target == Solver::Clingo ? Target::Clingo : Target::Iclingo,
          .level = options.level,
          .horizon = options.horizon,
          .maxSteps = options.maxSteps};
}

Diagnostic publish(const al2lp::Diagnostic &diagnostic, const Sources &sources) {
  const SourcePosition position =
      diagnostic.range.isKnown() ? sources.position(diagnostic.range) : SourcePosition();
  return {std::string(diagnostic.kind.name), std::string(severityName(diagnostic.kind.severity)),
          diagnostic.message, position.line, position.column};
}

} // namespace

Result compile(const std::string &name, std::string text, const Options &options) {
  PassOptions passes = passOptionsOf(options);
  const SourceOptions source{.concurrent = options.concurrent,
                             .constants = options.constants,
                             .goal = options.goal,
                             .role = options.role};
  Sources sources;
  Diagnostics diagnostics;
  const FileId file = sources.add(name, std::move(text));
  Result result;
  if (std::optional<Lowered> lowered = lower({&file, 1}, sources, source, diagnostics)) {
    passes = optionsFor(lowered->program, passes, std::nullopt);
    result.program = al2lp::compile(std::move(lowered->program), passes).text(sources);
  }
  for (const al2lp::Diagnostic &diagnostic : diagnostics.sorted())
    result.diagnostics.push_back(publish(diagnostic, sources));
  result.report = renderDiagnostics(diagnostics, sources);
  return result;
}

} // namespace al2lp::api
