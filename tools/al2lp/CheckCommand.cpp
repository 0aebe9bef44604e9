#include "Commands.h"
#include "Plan/Json.h"

#include <utility>

namespace al2lp {

ExitCode checkCommand(Session &session) {
  const ExitCode verdict = session.load() ? ExitCode::Done : ExitCode::BadInput;
  if (session.arguments.format != Format::Json)
    return verdict;
  const ExitCode written =
      session.write(diagnosticsJson(std::exchange(session.diagnostics, {}), session.sources));
  return written == ExitCode::Done ? verdict : written;
}

} // namespace al2lp
