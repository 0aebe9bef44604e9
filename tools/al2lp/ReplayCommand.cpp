#include "Commands.h"
#include "Plan/Json.h"
#include "Plan/PlanFile.h"
#include "Plan/Text.h"
#include "Replay/Replayer.h"

namespace al2lp {

ExitCode replayCommand(Session &session) {
  const std::optional<Problem> problem = session.loadProblem();
  const auto file = problem ? session.read(session.arguments.planFile) : std::nullopt;
  const auto written =
      file ? readPlanFile(*file, session.sources, problem->vocabulary, session.diagnostics)
           : std::nullopt;
  if (!written)
    return ExitCode::BadInput;

  Replay replay = makeReplayer(*problem)->replay({written->plan});
  if (const std::size_t step = replay.run.states.size(); replay.obstacle && step > 0)
    replay.obstacle->causes.push_back({written->lines[step - 1], "the step is written here"});
  const auto render = session.arguments.format == Format::Json ? replayJson : replayText;
  const ExitCode code = session.write(render(replay, problem->vocabulary, session.sources));
  return code == ExitCode::Done && replay.obstacle ? ExitCode::NoPlan : code;
}

} // namespace al2lp
