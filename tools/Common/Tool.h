#pragma once

#include "Passes/PassManager.h"
#include "Support/Diagnostics.h"

#include <functional>

namespace al2lp {

enum class ExitCode : std::uint8_t {
  Done = 0,
  BadInput = 1,
  BadUsage = 2,
  NoPlan = 3,
  Limit = 4,
  InternalError = 70,
};

/// Runs a tool's work and gives its exit status. What it throws is reported under `name`.
int runTool(std::string_view name, const std::function<ExitCode()> &work);

/// Prints to stderr. If that is closed or full, the text is lost and the work goes on.
void printError(std::string_view text);

/// Prints to stderr, in colour on a terminal.
void printDiagnostics(const Diagnostics &diagnostics, const Sources &sources);

/// What to print to stderr while the passes run.
struct Watch {
  std::vector<std::string> printAfter;
  bool timePasses = false;
};

/// `watch` must outlive the result.
PassObserver observerFor(const Watch &watch);
/// The same, for the passes of the ground IR.
decltype(PassContext::taskObserver) taskObserverFor(const Watch &watch);

/// The name of each pass, of the rules and of the ground IR.
std::set<std::string> passNames();

} // namespace al2lp
