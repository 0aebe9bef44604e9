#include "RunSearch.h"

#include "Driver/Compile.h"
#include "Engine/Merit.h"
#include "IR/Text.h"
#include "Passes/AnalysedStep.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace al2lp {
namespace {

using Json = nlohmann::ordered_json;

template <class Value> Json orNull(const std::optional<Value> &value) {
  return value ? Json(*value) : Json();
}

class Recorder : public engine::Supervisor {
public:
  explicit Recorder(engine::Quality quality) : quality(quality) {}

  void spend(std::int64_t work, std::int64_t states) override {
    totalWork += work;
    totalStates += states;
  }
  bool reserve(std::int64_t /*bytes*/) override { return true; }
  void report(engine::FoundPlan plan) override {
    Json steps = Json::array();
    for (const std::vector<Term> &step : plan.steps) {
      Json &actions = steps.emplace_back(Json::array());
      for (const Term action : step)
        actions.push_back(toText(action));
    }
    plans.push_back(
        {{"steps", steps}, {"cost", orNull(plan.merit.cost)}, {"score", orNull(plan.merit.score)}});
    if (beats(plan.merit, merit, quality))
      merit = plan.merit;
  }
  void report(engine::Bounds proved) override {
    bounds.leastSteps = std::max(bounds.leastSteps, proved.leastSteps);
    bounds.leastCost = std::max(bounds.leastCost, proved.leastCost);
  }
  [[nodiscard]] std::optional<engine::Merit> best() const override { return merit; }

  [[nodiscard]] Json account(engine::Verdict verdict) const {
    constexpr const char *verdicts[] = {
        "optimal",       "no plan", "no plan within steps", "costs fall for ever",
        "out of memory", "gave up"};
    return {{"verdict", verdicts[static_cast<int>(verdict)]},
            {"states", totalStates},
            {"work", totalWork},
            {"leastSteps", orNull(bounds.leastSteps)},
            {"leastCost", orNull(bounds.leastCost)},
            {"plans", plans}};
  }

private:
  engine::Quality quality;
  std::int64_t totalWork = 0;
  std::int64_t totalStates = 0;
  Json plans = Json::array();
  engine::Bounds bounds;
  std::optional<engine::Merit> merit;
};

} // namespace

std::string runSearch(Program lowered, const PassOptions &options, engine::Quality quality,
                      const statespace::Settings &settings) {
  const std::optional<int> target = std::exchange(lowered.scoring.target, std::nullopt);
  PassContext context =
      analyse(std::move(lowered), {.options = options, .stepLimits = ground::limit::stepToSearch})
          .context;
  std::optional<std::string> obstacle = "there is no task";
  std::shared_ptr<const ground::Task> task;
  if (const AnalysedStep *step = context.step->get()) {
    const auto needed = quality == engine::Quality::Cheapest ? ground::Preserved::OneCheapestPlan
                                                             : ground::Preserved::OneShortestPlan;
    task = std::make_shared<ground::Task>(requestTask(*step, needed, target, context).task);
    obstacle = statespace::obstacleIn(*task);
  }
  if (obstacle)
    return Json{{"verdict", "refused"}, {"obstacle", *obstacle}}.dump() + '\n';
  Recorder recorder(quality);
  const engine::Verdict verdict =
      statespace::makeEngine(task, settings)->run({quality, options.maxSteps}, recorder);
  return recorder.account(verdict).dump() + '\n';
}

} // namespace al2lp
