// Runs named passes on IR text or task text, so that each pass can be tested alone.

#include "Common/Options.h"
#include "Common/Stats.h"
#include "Common/Tool.h"
#include "Ground/Passes/TaskPassManager.h"
#include "Ground/Text/TaskText.h"
#include "IR/Text.h"
#include "IR/Verifier.h"
#include "Proof/KInduction.h"
#include "RunSearch.h"
#include "Search/Subject.h"
#include "Support/Catalogue/Ir.h"
#include "Support/Files.h"
#include "Support/OutputFile.h"

namespace al2lp {
namespace {

struct Request {
  std::string input;
  std::string output = "-";
  std::vector<std::string> passNames;
  bool finish = false;
  bool prove = false;
  std::string search;
  engine::Quality quality = engine::Quality::Shortest;
  /// Asks for the passes of the task pipeline that preserve this.
  std::optional<ground::Preserved> preserved;
  bool stats = false;
  Watch watch;
  PassOptions options{.level = 0};
  std::optional<PlanPromise> plans;
};

void addOptions(CLI::App &app, Request &request) {
  app.add_option("FILE", request.input, "IR text or task text; - is stdin")
      ->type_name("")
      ->required();
  app.add_option("-o", request.output, "Write here instead of to stdout")->type_name("OUT");
  addPassNames(app, "--passes", request.passNames, "Run these passes, in this order");
  app.add_flag("--finish", request.finish, "Then run the pipeline and print the solver's program");
  app.add_flag("--prove", request.prove, "Instead, try to prove that there is no plan");
  std::vector<std::string> searches = statespace::searchNames();
  searches.emplace_back("all");
  app.add_option("--search", request.search, "Instead, run a state-space search alone")
      ->check(CLI::IsMember(searches));
  addChoice<engine::Quality>(app, "--quality", request.quality,
                             {{"any", engine::Quality::AnyPlan},
                              {"shortest", engine::Quality::Shortest},
                              {"cheapest", engine::Quality::Cheapest}},
                             "Which plan that search looks for");
  addPassOptions(app, request.options, request.plans);
  app.add_flag("--eager", request.options.eager, "Rewrite even what is too small to gain by it");
  using enum ground::Preserved;
  addChoice<ground::Preserved>(app, "--preserve", request.preserved,
                               {{"graph", ReachableGraph},
                                {"game-values", GameValues},
                                {"all-plans", AllPlans},
                                {"all-shortest", AllShortestPlans},
                                {"one-shortest", OneShortestPlan},
                                {"all-cheapest", AllCheapestPlans},
                                {"one-cheapest", OneCheapestPlan},
                                {"solvability", Solvability}},
                               "Then run each pass over a task that preserves this");
  addWatchOptions(app, request.watch);
  addStatsOption(app, request.stats);
}

/// Throws a usage error for an option or a pass that is for the other kind of text.
void requireFit(const CLI::App &app, const Request &request, bool isTask) {
  const std::string misfit = isTask ? "is not for task text" : "is only for task text";
  const std::vector<std::string> forPrograms{"--finish",    "--prove",  "--target", "--horizon",
                                             "--max-steps", "--plans",  "--show",   "-O",
                                             "--eager",     "--search", "--quality"};
  for (const std::string &option : isTask ? forPrograms : std::vector<std::string>{"--preserve"})
    if (app.count(option) > 0)
      throw CLI::ValidationError(fmt::format("{} {}", option, misfit));
  for (const std::string &name : request.passNames) {
    if (name == groundingPhase)
      throw CLI::ValidationError(
          fmt::format("`{0}` cannot run alone; use --print-after {0} to see its result", name));
    if ((ground::findTaskPass(name) != nullptr) != isTask)
      throw CLI::ValidationError(fmt::format("the pass `{}` {}", name, misfit));
  }
}

std::optional<Program> load(FileId file, const Request &request, const Sources &sources,
                            Diagnostics &diagnostics) {
  std::optional<Program> program = parseProgram(file, sources, diagnostics);
  if (!program)
    return std::nullopt;
  const bool forIclingo =
      program->stage == Stage::Stamped && request.options.target == Target::Iclingo;
  if (const auto violation = forIclingo ? verifyForIclingo(*program) : verify(*program)) {
    diagnostics.report(diag::irInvalid, violation->origin, violation->message);
    return std::nullopt;
  }
  return program;
}

std::string inductionOn(const Program &lowered, PassOptions options) {
  constexpr std::int64_t work = 500 * millisecondOfWork;
  std::int64_t done = 0;
  const WorkHook onWork = [&](std::int64_t more) {
    done += more;
    if (done > work)
      throw Stopped();
  };
  try {
    const Subject subject(lowered, options, onWork);
    const ground::Task task = subject.taskFor({ground::Preserved::OneShortestPlan}, onWork).task;
    return proof::hasPlanByInduction(task, onWork) ? "goal seen" : "no plan";
  } catch (const Stopped &) {
    return "unknown";
  } catch (const engine::Refusal &) {
    return "unknown";
  }
}

std::string transform(Program program, const Request &request, const Sources &sources) {
  if (request.prove)
    return fmt::format("induction: {}\n", inductionOn(program, request.options));
  if (!request.search.empty())
    return runSearch(std::move(program), request.options, request.quality,
                     {request.search == "all" ? "" : request.search, request.options.eager});
  std::vector<Pass> passes;
  passes.reserve(request.passNames.size());
  for (const std::string &name : request.passNames)
    passes.push_back(*findPass(name));
  PassContext context{request.options};
  context.taskObserver = taskObserverFor(request.watch);
  context.options = optionsFor(program, request.options, request.plans);
  runPasses(passes, program, context, observerFor(request.watch));
  if (request.finish)
    runPasses(passesAt(context.options.level), program, context, observerFor(request.watch));
  if (request.stats)
    printError(describeStats(context.ledger));
  return request.finish ? Compiled{std::move(program), std::move(context)}.text(sources)
                        : toText(program);
}

std::string transform(ground::Task task, const Request &request) {
  std::vector<ground::TaskPass> passes;
  passes.reserve(request.passNames.size());
  for (const std::string &name : request.passNames)
    passes.push_back(*ground::findTaskPass(name));
  if (request.preserved)
    for (const auto part : {ground::systemPasses(), ground::requestPasses()})
      std::ranges::copy(allowedPasses(part, *request.preserved), std::back_inserter(passes));
  ground::Ledger ledger;
  ground::TaskContext context(ledger, ground::limit::stepToSearch);
  runTaskPasses(passes, task, context, taskObserverFor(request.watch));
  if (request.stats)
    printError(describeStats(ledger));
  return toText(task);
}

ExitCode run(int argc, const char *const *argv) {
  Request request;
  CLI::App app("Runs passes on al2lp's intermediate representations.", "al2lp-opt");
  addOptions(app, request);
  Sources sources;
  Diagnostics diagnostics;
  std::optional<FileId> file;
  bool isTask = false;
  try {
    app.parse(argc, argv);
    file = readFile(request.input, sources, diagnostics);
    if (file) {
      isTask = request.input.ends_with(".task") || ground::opensLikeTask(*file, sources);
      requireFit(app, request, isTask);
    }
  } catch (const CLI::ParseError &error) {
    return exitFor(app, error);
  }
  if (isTask) {
    if (std::optional<ground::Task> task = ground::parseTask(*file, sources, diagnostics))
      writeFile(request.output, transform(std::move(*task), request), diagnostics);
  } else if (auto program = file ? load(*file, request, sources, diagnostics) : std::nullopt) {
    writeFile(request.output, transform(std::move(*program), request, sources), diagnostics);
  }
  printDiagnostics(diagnostics, sources);
  return diagnostics.hasErrors() ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace
} // namespace al2lp

int main(int argc, char **argv) {
  return al2lp::runTool("al2lp-opt", [&] { return al2lp::run(argc, argv); });
}
