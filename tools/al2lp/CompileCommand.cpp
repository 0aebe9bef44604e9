#include "Analysis/Report.h"
#include "Commands.h"
#include "Common/Stats.h"
#include "Ground/Text/TaskText.h"
#include "IR/Text.h"
#include "Passes/AnalysedStep.h"
#include "Support/Catalogue/Driver.h"

#include <utility>

namespace al2lp {
namespace {

PassContext contextFor(const Session &session, const Program &program) {
  return {.options = session.passOptions(program),
          .taskObserver = taskObserverFor(session.arguments.watch)};
}

void printStatsIfAsked(const Session &session, const ground::Ledger &ledger) {
  if (session.arguments.stats)
    printError(describeStats(ledger));
}

ExitCode emitTask(Session &session, Program program) {
  PassContext asked = contextFor(session, program);
  asked.stepLimits = ground::limit::stepToSearch;
  const std::optional<int> target = std::exchange(program.scoring.target, std::nullopt);
  PassContext context =
      analyse(std::move(program), std::move(asked), observerFor(session.arguments.watch)).context;
  const AnalysedStep *step = context.step->get();
  if (step == nullptr) {
    printStatsIfAsked(session, context.ledger);
    session.diagnostics.report(diag::noTask, {}, context.ledger.entries.back().text);
    return ExitCode::Limit;
  }
  const RequestedTask requested =
      requestTask(*step, ground::Preserved::GameValues, target, context);
  printStatsIfAsked(session, context.ledger);
  return session.write(toText(requested.task));
}

ExitCode emitProgram(Session &session, Program program) {
  PassContext context = contextFor(session, program);
  const Compiled compiled =
      compileWith(std::move(program), std::move(context), observerFor(session.arguments.watch));
  printStatsIfAsked(session, compiled.context.ledger);
  return session.write(compiled.text(session.sources));
}

} // namespace

ExitCode compileCommand(Session &session) {
  std::optional<Lowered> lowered = session.load();
  if (!lowered)
    return ExitCode::BadInput;
  session.flushDiagnostics();
  Program &program = lowered->program;
  switch (session.arguments.emit) {
  case Emit::Ir:
    return session.write(toText(program));
  case Emit::Domains:
    return session.write(describeDomains(program));
  case Emit::Graph:
    return session.write(describeDependencies(program));
  case Emit::Task:
    return emitTask(session, std::move(program));
  case Emit::Program:
    break;
  }
  return emitProgram(session, std::move(program));
}

} // namespace al2lp
