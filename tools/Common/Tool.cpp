#include "Common/Tool.h"

#include "Ground/Passes/TaskPassManager.h"
#include "Ground/Text/TaskText.h"
#include "IR/Text.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/OutputFile.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <iostream>
#include <unistd.h>

namespace al2lp {
namespace {

/// The next file to be opened would take the number of a closed stream, and get its text. What
/// takes its place here is open the wrong way round, so using the stream still fails.
void reserveClosedStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (::fcntl(stream, F_GETFD) < 0)
      static_cast<void>(::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY));
}

void dieWithoutDraft(int signal) {
  OutputFile::removeDraft();
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void handleSignals() {
  // A closed pipe or a cap on file size then fails a write, which is reported like any other.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  for (const int signal : {SIGHUP, SIGINT, SIGTERM})
    if (struct sigaction old{};
        ::sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL)
      static_cast<void>(std::signal(signal, dieWithoutDraft));
}

void show(const Watch &watch, const PassReport &report, const std::function<std::string()> &text) {
  if (std::ranges::count(watch.printAfter, report.name) > 0)
    printError(fmt::format("% After {}\n{}", report.name, text()));
  if (watch.timePasses)
    printError(fmt::format("{:9.3f} ms  {}{}\n", report.seconds * 1000, report.name,
                           report.changed ? " (changed)" : ""));
}

} // namespace

int runTool(std::string_view name, const std::function<ExitCode()> &work) {
  reserveClosedStreams();
  handleSignals();
  try {
    return static_cast<int>(work());
  } catch (const std::bad_alloc &) {
    std::cerr << name << ": error: out of memory\n";
  } catch (const std::exception &error) {
    const auto *failure = dynamic_cast<const std::system_error *>(&error);
    const bool lacksThread =
        failure != nullptr && failure->code() == std::errc::resource_unavailable_try_again;
    std::cerr << name << (lacksThread ? ": error: cannot start a thread: " : ": internal error: ")
              << error.what() << '\n';
  }
  return static_cast<int>(ExitCode::InternalError);
}

void printError(std::string_view text) { std::cerr << text; }

void printDiagnostics(const Diagnostics &diagnostics, const Sources &sources) {
  const bool coloured = ::isatty(STDERR_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  printError(renderDiagnostics(diagnostics, sources, coloured ? Colour::On : Colour::Off));
}

PassObserver observerFor(const Watch &watch) {
  return [&watch](const PassReport &report, const Program &program) {
    show(watch, report, [&] { return toText(program); });
  };
}

ground::TaskObserver taskObserverFor(const Watch &watch) {
  return [&watch](const PassReport &report, const ground::Task &task) {
    const bool hasTask = report.changed || report.name != groundingPhase;
    show(watch, report, [&] { return hasTask ? toText(task) : ""; });
  };
}

std::set<std::string> passNames() {
  std::set<std::string> names{std::string(groundingPhase)};
  for (const Pass &pass : pipeline())
    names.emplace(pass.name);
  for (const auto passes :
       {ground::systemPasses(), ground::searchPasses(), ground::requestPasses()})
    for (const ground::TaskPass &pass : passes)
      names.emplace(pass.name);
  return names;
}

} // namespace al2lp
