// Runs named passes on IR text, so that each pass can be tested alone.

#include "Common/Options.h"
#include "Common/Tool.h"
#include "IR/Text.h"
#include "IR/Verifier.h"
#include "Proof/Prover.h"
#include "RunSearch.h"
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
  Watch watch;
  PassOptions options{.level = 0};
  std::optional<PlanPromise> plans;
};

void addOptions(CLI::App &app, Request &request) {
  app.add_option("FILE", request.input, "IR text; - is stdin")->type_name("")->required();
  app.add_option("-o", request.output, "Write here instead of to stdout")->type_name("OUT");
  addPassNames(app, "--passes", request.passNames, "Run these passes, in this order");
  app.add_flag("--finish", request.finish, "Then run the pipeline and print the solver's program");
  app.add_flag("--prove", request.prove, "Instead, try each proof that there is no plan");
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
  addWatchOptions(app, request.watch);
}

std::optional<Program> load(const Request &request, Sources &sources, Diagnostics &diagnostics) {
  const std::optional<FileId> file = readFile(request.input, sources, diagnostics);
  std::optional<Program> program = file ? parseProgram(*file, sources, diagnostics) : std::nullopt;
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

std::string proofsFor(const Program &lowered) {
  constexpr int work = 30'000;
  std::string text;
  for (const auto &[name, prover] :
       {std::pair("exploration", &proveByExploration), {"induction", &proveByInduction}}) {
    int workLeft = work;
    const Proof proof = prover(lowered, [&] { return --workLeft > 0; });
    text += fmt::format("{}: {}\n", name,
                        proof == Proof::NoPlan     ? "no plan"
                        : proof == Proof::GoalSeen ? "goal seen"
                                                   : "unknown");
  }
  return text;
}

std::string transform(Program program, const Request &request, const Sources &sources) {
  if (request.prove)
    return proofsFor(program);
  if (!request.search.empty())
    return runSearch(std::move(program), request.options, request.quality,
                     {request.search == "all" ? "" : request.search, request.options.eager});
  std::vector<Pass> passes;
  passes.reserve(request.passNames.size());
  for (const std::string &name : request.passNames)
    if (const Pass *pass = findPass(name))
      passes.push_back(*pass);
    else
      throw InternalError(fmt::format("`{}` is a pass of the ground IR", name));
  PassContext context{request.options};
  context.taskObserver = taskObserverFor(request.watch);
  context.options.plans = promiseFor(program, request.options, request.plans);
  runPasses(passes, program, context, observerFor(request.watch));
  if (!request.finish)
    return toText(program);
  runPasses(passesAt(context.options.level), program, context, observerFor(request.watch));
  return Compiled{std::move(program), std::move(context)}.text(sources);
}

ExitCode run(int argc, const char *const *argv) {
  Request request;
  CLI::App app("Runs passes on al2lp's intermediate representation.", "al2lp-opt");
  addOptions(app, request);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError &error) {
    return exitFor(app, error);
  }
  Sources sources;
  Diagnostics diagnostics;
  if (std::optional<Program> program = load(request, sources, diagnostics))
    writeFile(request.output, transform(std::move(*program), request, sources), diagnostics);
  printDiagnostics(diagnostics, sources);
  return diagnostics.hasErrors() ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace
} // namespace al2lp

int main(int argc, char **argv) {
  return al2lp::runTool("al2lp-opt", [&] { return al2lp::run(argc, argv); });
}
