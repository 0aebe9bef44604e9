#include "LiveOutput.h"

#include <fmt/format.h>

#include <poll.h>
#include <unistd.h>
#include <utility>

namespace al2lp {
namespace {

/// A reader gets this long after a stop to take the rest of the output.
constexpr StopSignal::Seconds timeForReader(0.12);
constexpr int napMilliseconds = 20;

} // namespace

LiveOutput::LiveOutput(const Arguments &arguments, const StopSignal &stop)
    : arguments(&arguments), stop(&stop), noVocabulary({.policy = ActionPolicy::AtMostOne,
                                                        .scoring = {},
                                                        .functions = {},
                                                        .rules = {},
                                                        .timed = {},
                                                        .shown = {},
                                                        .minimized = {},
                                                        .remarks = {}},
                                                       SourceSyntax::Fal),
      format(arguments, noVocabulary, noSources) {}

void LiveOutput::begin(const Vocabulary &vocabulary, const Sources &sources) {
  const std::scoped_lock lock(mutex);
  format = OutcomeFormat(*arguments, vocabulary, sources);
  state = "nothing is found yet";
}

void LiveOutput::showProgress(std::string_view line) {
  // A thread that waits for a reader holds the lock.
  const std::unique_lock lock(mutex, std::try_to_lock);
  if (!lock || (listed > 0 && arguments->output == "-"))
    return;
  tell(fmt::format("\r{}\033[K", line));
  showsProgress = true;
}

void LiveOutput::remark(std::string_view text) {
  const std::scoped_lock lock(mutex);
  hideProgress();
  tell(text);
}

void LiveOutput::list(const Solution &solution) {
  // Only one thread lists.
  const std::string entry = format.entry(solution, listed + 1);
  const std::scoped_lock lock(mutex);
  withFile([&](OutputFile &output) {
    output.write(listed++ > 0 ? entry : format.frame({}, Entries::Streamed).before + entry);
  });
}

void LiveOutput::keepReady(const Solution &solution) {
  std::string entry = format.entry(solution);
  const std::scoped_lock lock(mutex);
  readyEntry = std::move(entry);
  readySummary = {.run = {.cost = solution.run.cost}};
}

void LiveOutput::setSearching(bool isSearching) {
  const std::scoped_lock lock(mutex);
  searching = isSearching;
}

void LiveOutput::finish(const Outcome &outcome) {
  std::unique_lock lock(mutex);
  if (listed > 0 || outcome.solutions.empty())
    end(outcome, "");
  searching = false;
  state = readyEntry.empty() ? "a plan was found, but there was no time to print it"
                             : "there was no time to print more than this";
  lock.unlock();
  const std::string entry = format.entry(outcome.solutions.front());
  lock.lock();
  end(outcome, entry);
}

void LiveOutput::finishAtOnce() {
  const std::scoped_lock lock(mutex);
  if (searching)
    return;
  Outcome outcome{.status = Status::Limit, .finding = Finding{stop->reason() + "; " + state}};
  if (listed > 0 || !readyEntry.empty())
    outcome.solutions.push_back(readySummary);
  end(outcome, readyEntry);
}

void LiveOutput::abandon(int status) {
  const std::scoped_lock lock(mutex);
  exit(status);
}

void LiveOutput::end(const Outcome &outcome, std::string_view entry) {
  hideProgress();
  tell(format.aside(outcome));
  if (format.isWritten(outcome))
    withFile([&](OutputFile &output) {
      const Entries whole = outcome.solutions.empty() ? Entries::None : Entries::Known;
      const Frame frame = format.frame(outcome, listed > 0 ? Entries::Streamed : whole);
      if (listed == 0) {
        output.write(frame.before);
        output.write(entry);
      }
      output.write(frame.after);
      output.finish();
    });
  exit(static_cast<int>(exitCodeFor(outcome.status)));
}

void LiveOutput::withFile(const std::function<void(OutputFile &)> &action) {
  hideProgress();
  try {
    if (!file)
      file.emplace(arguments->output, [this] { return !stop->hasCome(timeForReader); });
    action(*file);
  } catch (const OutputFile::Stalled &) {
    tell(fmt::format("limit: {}; the output is cut short, as its reader takes no more\n",
                     stop->reason()));
    exit(static_cast<int>(ExitCode::Limit));
  } catch (const std::system_error &error) {
    Diagnostics diagnostics;
    reportCannotWrite(arguments->output, error.code(), diagnostics);
    printDiagnostics(diagnostics, noSources);
    exit(static_cast<int>(ExitCode::BadInput));
  }
}

void LiveOutput::hideProgress() {
  if (std::exchange(showsProgress, false))
    tell("\r\033[K");
}

void LiveOutput::tell(std::string_view message) const {
  if (message.empty())
    return;
  pollfd errors{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
  while (::poll(&errors, 1, napMilliseconds) == 0)
    if (stop->hasCome(timeForReader))
      return;
  printError(message);
}

void LiveOutput::exit(int status) {
  file.reset();
  std::_Exit(status);
}

} // namespace al2lp
