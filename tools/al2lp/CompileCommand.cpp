#include "Analysis/Report.h"
#include "Commands.h"
#include "IR/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

PassObserver watcher(const Arguments &arguments) {
  return [&arguments](const PassReport &report, const Program &program) {
    if (std::ranges::count(arguments.printAfter, report.name) > 0)
      fmt::print(stderr, "% After {}\n{}", report.name, toText(program));
    if (arguments.timePasses)
      fmt::print(stderr, "{:9.3f} ms  {}{}\n", report.seconds * 1000, report.name,
                 report.changed ? " (changed)" : "");
  };
}

} // namespace

ExitCode compileCommand(Session &session) {
  std::optional<Lowered> lowered = session.load();
  if (!lowered)
    return ExitCode::BadInput;
  session.flushDiagnostics();
  Program &program = lowered->program;
  if (session.arguments.emit == Emit::Ir)
    return session.write(toText(program));
  if (session.arguments.emit == Emit::Domains)
    return session.write(describeDomains(program));
  if (session.arguments.emit == Emit::Graph)
    return session.write(describeDependencies(program));

  const PassOptions options = session.passOptions(program);
  const Compiled compiled = compile(std::move(program), options, watcher(session.arguments));
  return session.write(compiled.text(session.sources));
}

} // namespace al2lp
