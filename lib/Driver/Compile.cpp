#include "Driver/Compile.h"

#include "Backend/Comment.h"
#include "Backend/Printer.h"
#include "IR/Builtins.h"
#include "Passes/AnalysedStep.h"
#include "Passes/Common/ScoreRules.h"
#include "Support/Spelling.h"

#include <fmt/format.h>

namespace al2lp {
namespace {

PrintOptions printOptionsOf(const Compiled &compiled) {
  PrintOptions options{.target = compiled.context.options.target};
  if (compiled.isIncremental())
    options.stepParameter = compiled.context.names.spell(builtin::now);
  return options;
}

std::string_view describe(PlanPromise promise) {
  switch (promise) {
  case PlanPromise::Shortest:
    return "The first models are exactly the shortest plans.";
  case PlanPromise::OneShortest:
    return "The first models are shortest plans, though perhaps not all of them.";
  case PlanPromise::Any:
    return "Every model is a plan, and there is a model if there is a plan. It need not be the "
           "shortest,\nand its steps are in order but may skip numbers.";
  case PlanPromise::Cheapest:
  case PlanPromise::Every:
    break;
  }
  return "The models of each length are exactly the plans of that length.";
}

std::string adviceOnAddedRules(const Compiled &compiled) {
  if (compiled.context.kept == PlanPromise::Every)
    return "";
  return fmt::format(
      "-O2 cannot see rules that you add on the solver's command line: it may have dropped the\n"
      "plans that they need{}. Compile with -O1 to add rules.\n",
      compiled.context.isExistsStep ? ", and here the Step of a move is not the solver's step"
                                    : "");
}

std::string header(const Compiled &compiled) {
  const PassOptions &options = compiled.context.options;
  const Dialect &dialect = dialectOf(options.target);
  std::string text = fmt::format("Run with: {}\nWritten by al2lp at -O{}.\n",
                                 compiled.isIncremental() ? fmt::format("{} FILE", dialect.solver)
                                                          : dialect.oneShotCommand,
                                 options.level);
  if (compiled.program.policy != ActionPolicy::Timeless) {
    text += fmt::format("A plan shows as does({},Step), with steps counted from 1.\n",
                        compiled.program.policy == ActionPolicy::OnePerRole ? "Role,Move"
                                                                            : "Action,Value");
    if (const std::optional<int> length = options.oneShotLength())
      text += fmt::format("The models are the plans of {} {}.",
                          options.horizon ? "exactly" : "up to", counted(*length, "step"));
    else
      text += describe(compiled.context.kept);
    text += '\n' + adviceOnAddedRules(compiled);
  }
  for (const std::string &remark : compiled.program.remarks)
    text += remark + "\n";
  for (const auto &[source, spelled] : compiled.context.names.changedSymbols())
    text += fmt::format("`{}` is spelled {}.\n", source, spelled);
  return asComment(text);
}

/// clingo's loop stops before `imax`, and a plan of n steps has n+1 states.
std::string clingoLoop(const Compiled &compiled) {
  const std::optional<int> maxSteps = compiled.context.lastLength();
  return "\n#include <incmode>.\n" +
         (maxSteps ? fmt::format("#const imax = {}.\n", *maxSteps + 2) : "");
}

void runPart(Part part, Compiled &compiled, const PassObserver &observer) {
  const ground::Phase phase(compiled.context.ledger, "passes on the rules");
  runPasses(passesAt(compiled.context.options.level, part), compiled.program, compiled.context,
            observer);
}

PlanPromise promiseFor(const Program &program, const PassOptions &options,
                       std::optional<PlanPromise> asked) {
  const bool hasCosts = !program.minimized.empty() && !options.ignoresCosts;
  if (hasCosts && asked == PlanPromise::Cheapest && options.maxSteps)
    return PlanPromise::Cheapest;
  if (options.horizon || options.show == Shown::All || hasCosts)
    return PlanPromise::Every;
  const PlanPromise usual =
      program.policy == ActionPolicy::OnePerRole ? PlanPromise::Any : PlanPromise::Shortest;
  const PlanPromise promise = asked.value_or(usual);
  // A bound counts the plan's steps, which an exists-step does not.
  const bool countsSteps =
      promise == PlanPromise::Cheapest || (options.maxSteps && promise == PlanPromise::Any);
  return countsSteps ? PlanPromise::Shortest : promise;
}

} // namespace

PassOptions optionsFor(const Program &program, PassOptions options,
                       std::optional<PlanPromise> asked) {
  options.ignoresCosts = asked == PlanPromise::Any;
  options.plans = promiseFor(program, options, asked);
  return options;
}

bool Compiled::isIncremental() const {
  return program.policy != ActionPolicy::Timeless && !context.options.oneShotLength();
}

std::string Compiled::rules() const { return printProgram(program, printOptionsOf(*this)); }

std::string Compiled::text(const Sources &sources) const {
  PrintOptions options = printOptionsOf(*this);
  options.sources = &sources;
  options.commentFacts = context.options.level == 0;
  const bool needsLoop = isIncremental() && options.target == Target::Clingo;
  return header(*this) + (needsLoop ? clingoLoop(*this) : "") + printProgram(program, options);
}

Compiled compile(Program program, const PassOptions &options, const PassObserver &observer) {
  return compileWith(std::move(program), {options}, observer);
}

Compiled compileWith(Program program, PassContext context, const PassObserver &observer) {
  Compiled compiled{std::move(program), std::move(context)};
  runPart(Part::Whole, compiled, observer);
  return compiled;
}

Compiled prepare(Program lowered, PassContext context, const PassObserver &observer) {
  Compiled compiled{std::move(lowered), std::move(context)};
  runPart(Part::BeforeGrounding, compiled, observer);
  return compiled;
}

Compiled analyse(Program lowered, PassContext context, const PassObserver &observer) {
  Compiled compiled = prepare(std::move(lowered), std::move(context), observer);
  analyseStep(compiled.program, compiled.context);
  return compiled;
}

Compiled finish(Compiled analysed, std::optional<int> target, const PassObserver &observer) {
  if (analysed.program.scoring.isOpen() && target) {
    analysed.program.scoring.target = target;
    addScoreRules(analysed.program);
  }
  runPart(Part::FromGrounding, analysed, observer);
  return analysed;
}

} // namespace al2lp
