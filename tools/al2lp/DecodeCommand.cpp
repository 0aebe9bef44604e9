#include "Commands.h"
#include "Search/Decode.h"

namespace al2lp {

ExitCode decodeCommand(Session &session) {
  const std::optional<Problem> problem = session.loadProblem();
  const std::optional<FileId> file = problem ? session.read("-") : std::nullopt;
  const auto output =
      file ? readSolverOutput(*file, session.sources, session.diagnostics) : std::nullopt;
  if (!output)
    return ExitCode::BadInput;
  const auto outcome =
      decode(*problem, session.passOptions(problem->program), *output, session.diagnostics);
  return outcome ? session.write(*outcome, problem->vocabulary) : ExitCode::BadInput;
}

} // namespace al2lp
