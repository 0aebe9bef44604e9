#include "Common/Tool.h"

#include "IR/Text.h"
#include "Support/DiagnosticPrinter.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <unistd.h>

namespace al2lp {

int runTool(std::string_view name, const std::function<ExitCode()> &work) {
  // A closed pipe or a cap on file size then fails a write, which is reported like any other.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    return static_cast<int>(work());
  } catch (const std::bad_alloc &) {
    std::cerr << name << ": error: out of memory\n";
  } catch (const std::exception &error) {
    std::cerr << name << ": internal error: " << error.what() << '\n';
  }
  return static_cast<int>(ExitCode::InternalError);
}

void printDiagnostics(const Diagnostics &diagnostics, const Sources &sources) {
  const bool coloured = ::isatty(STDERR_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  std::cerr << renderDiagnostics(diagnostics, sources, coloured ? Colour::On : Colour::Off);
}

PassObserver observerFor(const Watch &watch) {
  return [&watch](const PassReport &report, const Program &program) {
    if (std::ranges::count(watch.printAfter, report.name) > 0)
      fmt::print(stderr, "% After {}\n{}", report.name, toText(program));
    if (watch.timePasses)
      fmt::print(stderr, "{:9.3f} ms  {}{}\n", report.seconds * 1000, report.name,
                 report.changed ? " (changed)" : "");
  };
}

} // namespace al2lp
