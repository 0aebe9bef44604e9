#include "Analysis/Report.h"
#include "Commands.h"
#include "IR/Text.h"

#include <fmt/format.h>

namespace al2lp {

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
  const Compiled compiled =
      compile(std::move(program), options, observerFor(session.arguments.watch));
  return session.write(compiled.text(session.sources));
}

} // namespace al2lp
