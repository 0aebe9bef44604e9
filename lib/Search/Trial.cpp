#include "Search/Trial.h"

namespace al2lp {
namespace {

using namespace engine;

class OutOfWork : public std::exception {};

class Invigilator final : public Supervisor {
public:
  Invigilator(Findings &findings, const WorkHook &onWork, std::function<bool()> isKnown)
      : findings(findings), onWork(onWork), isKnown(std::move(isKnown)) {}

  void spend(std::int64_t work, std::int64_t /*states*/) override {
    onWork(work);
    workLeft -= work;
    if (workLeft < 0 || isKnown())
      throw OutOfWork();
  }
  /// Little work cannot take much memory.
  bool reserve(std::int64_t /*bytes*/) override { return true; }
  void report(FoundPlan plan) override { findings.add(std::move(plan)); }
  void report(Bounds bounds) override { findings.add(bounds); }
  [[nodiscard]] std::optional<Merit> best() const override { return findings.bestMerit(); }
  [[nodiscard]] Bounds bounds(std::optional<int> score) const override {
    return findings.boundsOf(score);
  }

  /// Does something until it has taken that much work.
  void allow(std::int64_t work, const std::function<void()> &action) {
    workLeft = work;
    try {
      action();
    } catch (const OutOfWork &) { // NOLINT(bugprone-empty-catch): the findings so far stand.
    } catch (const Refusal &) {   // NOLINT(bugprone-empty-catch): another method may take it.
    }
  }

private:
  Findings &findings;
  const WorkHook &onWork;
  std::function<bool()> isKnown;
  std::int64_t workLeft = 0;
};

Query queryFor(const PassOptions &passes, const Vocabulary &vocabulary, bool hasCosts) {
  const Quality quality = hasCosts ? Quality::Cheapest : Quality::AnyPlan;
  if (vocabulary.isTimeless())
    return {quality};
  return {quality, passes.horizon ? passes.horizon : passes.maxSteps, passes.horizon};
}

} // namespace

Trial::Trial(const Vocabulary &vocabulary, const PassOptions &passes, WorkHook onWork,
             std::optional<std::int64_t> costToBeat)
    : vocabulary(vocabulary), passes(passes), onWork(std::move(onWork)), costToBeat(costToBeat),
      findings(queryFor(passes, vocabulary, costToBeat.has_value()), Targets(1)) {
  this->passes.ignoresCosts = !costToBeat;
}

void Trial::run(const Program &lowered, int level, std::initializer_list<Method> methods,
                std::int64_t work) {
  const auto isKnown = [&] { return result() != Result::Unknown; };
  Invigilator invigilator(findings, onWork, isKnown);
  std::optional<Subject> subject;
  passes.level = level;
  if (!isKnown())
    invigilator.allow(work, [&] {
      subject.emplace(lowered, passes, [&](std::int64_t done) { invigilator.spend(done, 0); });
    });
  for (const Method method : methods) {
    if (!subject || isKnown())
      return;
    const std::unique_ptr<Engine> engine =
        method == Method::Asp
            ? makeAspEngine(*subject, vocabulary, {.joins = SolverProgram::Joins::Metered})
        : method == Method::Search ? makeSearchEngine(*subject)
                                   : makeProver(*subject);
    invigilator.allow(work, [&] { findings.add(engine->run(findings.asked(), invigilator)); });
  }
}

Trial::Result Trial::result() const {
  if (const std::optional<Merit> best = findings.bestMerit()) {
    if (!costToBeat || best->cost < costToBeat)
      return Result::Plan;
    return findings.isOptimal() ? Result::NoPlanWithinSteps : Result::Unknown;
  }
  if (!findings.isHopeless())
    return Result::Unknown;
  return findings.boundsOf({}).leastSteps == noPlan ? Result::NoPlan : Result::NoPlanWithinSteps;
}

} // namespace al2lp
