#include "RunSearch.h"

#include "IR/Text.h"
#include "Search/Engines.h"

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
  explicit Recorder(engine::Findings findings) : findings(std::move(findings)) {}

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
    findings.add(std::move(plan));
  }
  void report(engine::Bounds proved) override { findings.add(proved); }
  [[nodiscard]] std::optional<engine::Merit> best() const override { return findings.bestMerit(); }

  [[nodiscard]] Json account(engine::Verdict verdict) const {
    constexpr const char *verdicts[] = {
        "optimal",       "no plan", "no plan within steps", "costs fall for ever",
        "out of memory", "gave up"};
    const engine::Bounds bounds = findings.boundsOf(best().and_then(&engine::Merit::score));
    return {{"verdict", verdicts[static_cast<int>(verdict)]},
            {"states", totalStates},
            {"work", totalWork},
            {"leastSteps", orNull(bounds.leastSteps)},
            {"leastCost", orNull(bounds.leastCost)},
            {"plans", plans}};
  }

private:
  engine::Findings findings;
  std::int64_t totalWork = 0;
  std::int64_t totalStates = 0;
  Json plans = Json::array();
};

} // namespace

std::string runSearch(Program lowered, const PassOptions &options, engine::Quality quality,
                      const statespace::Settings &settings) {
  const Subject subject(std::move(lowered), options, [](std::int64_t) {});
  const engine::Query query{quality, options.maxSteps};
  Recorder recorder({query, subject.targets()});
  try {
    const engine::Verdict verdict = makeSearchEngine(subject, settings)->run(query, recorder);
    return recorder.account(verdict).dump() + '\n';
  } catch (const engine::Refusal &refusal) {
    return Json{{"verdict", "refused"}, {"obstacle", refusal.what()}}.dump() + '\n';
  }
}

} // namespace al2lp
