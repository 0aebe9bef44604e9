#include "Replay/Actions/Clash.h"
#include "Replay/Actions/Validation.h"
#include "Replay/Blame.h"
#include "Replay/Pipelines.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace al2lp {
namespace {

class ActionReplayer final : public Replayer {
public:
  ActionReplayer(const Problem &problem, Claim claim)
      : problem(&problem), claim(claim), script(scriptFor(problem.program)) {}

  [[nodiscard]] Replay replay(const Answer &answer) const override {
    const std::size_t length = answer.steps.size();
    Validation validation(script, answer, length);
    std::optional<Finding::Cause> misfit;
    std::size_t fitting = 0;
    while (fitting < length && !(misfit = misfitIn(answer.steps[fitting], validation)))
      ++fitting;
    if (!misfit && validation.reach(length + 1))
      return {validation.read(*problem, true)};

    const auto states = std::views::iota(std::size_t{1}, fitting + 2);
    const std::size_t state = *std::ranges::partition_point(states, [&](std::size_t count) {
      return count <= fitting && Validation(script, answer, count).reach(count);
    });
    // A state holds both the effects of one step and the actions of the next.
    if (state > length || !Validation(script, answer, state - 1).reach(state))
      return stopAt(answer, state - 1, causesOfFailure(answer, state - 1));
    return stopAt(answer, state,
                  state > fitting ? std::vector{*misfit} : causesOfFailure(answer, state));
  }

private:
  [[nodiscard]] SolverProgram scriptFor(const Program &program) const {
    return pipelines::ofActions(program, claim);
  }

  [[nodiscard]] std::optional<Finding::Cause> misfitIn(const Assignments &step,
                                                       const Validation &validation) const {
    for (const Assignment &action : step)
      if (auto misfit = validation.misfit(action, problem->vocabulary))
        return misfit;
    if (step.size() > 1 && problem->program.policy != ActionPolicy::Concurrent)
      return oneActionAStep();
    const auto twice = std::ranges::adjacent_find(step, {}, &Assignment::subject);
    if (twice == step.end())
      return std::nullopt;
    return Finding::Cause{
        {}, fmt::format("`{}` would have two values", problem->vocabulary.spell(twice->subject))};
  }

  [[nodiscard]] std::vector<Finding::Cause> causesOfFailure(const Answer &answer,
                                                            std::size_t length) const {
    std::vector<Finding::Cause> causes = blame(problem->program, [&](const Program &variant) {
      const SolverProgram relaxed = scriptFor(variant);
      return !Validation(relaxed, answer, length).reach(length + 1);
    });
    return causes.empty() ? findClash(*problem, answer, length) : causes;
  }

  /// The replay of a plan whose step `failing` is impossible. Step 0 is the initial state.
  [[nodiscard]] Replay stopAt(const Answer &answer, std::size_t failing,
                              std::vector<Finding::Cause> causes) const {
    const Vocabulary &vocabulary = problem->vocabulary;
    if (failing == 0)
      return {.run = {},
              .obstacle = Finding{vocabulary.isTimeless() ? "the rules cannot hold together"
                                                          : "there is no consistent initial state",
                                  std::move(causes)}};
    Replay replay{.run = {},
                  .obstacle = Finding{fmt::format("step {}, `{}`, cannot be taken", failing,
                                                  vocabulary.describe(answer.steps[failing - 1])),
                                      std::move(causes)}};
    // A state may be one in which something has to be done, so that it cannot be the last.
    for (const std::size_t length : {failing - 1, failing})
      if (Validation validation(script, answer, length); validation.reach(failing)) {
        replay.run = validation.read(*problem, false);
        break;
      }
    return replay;
  }

  const Problem *problem;
  Claim claim;
  SolverProgram script;
};

} // namespace

std::unique_ptr<Replayer> makeActionReplayer(const Problem &problem, Claim claim) {
  return std::make_unique<ActionReplayer>(problem, claim);
}

} // namespace al2lp
