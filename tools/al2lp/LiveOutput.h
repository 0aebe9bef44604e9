#pragma once

#include "OutcomeFormat.h"
#include "StopSignal.h"
#include "Support/OutputFile.h"

#include <mutex>

namespace al2lp {

/// The output of `solve`, which threads write to while the search runs. Neither a grounder nor a
/// parser can be interrupted, so it ends the process itself, from whichever thread gets there
/// first. Slow work is done outside its lock, so that `finishAtOnce` never has long to wait.
class LiveOutput {
public:
  /// Both must outlive it.
  LiveOutput(const Arguments &arguments, const StopSignal &stop);

  /// The source is read. Both must outlive this object.
  void begin(const Vocabulary &vocabulary, const Sources &sources);
  /// Shows a line on a terminal, until anything else is printed there.
  void showProgress(std::string_view line);
  /// Prints to stderr, in place of the progress.
  void remark(std::string_view text);
  /// Writes the next of several solutions.
  void list(const Solution &solution);
  /// Makes a solution ready to be written at once, in case there is no time for a later one.
  void keepReady(const Solution &solution);
  /// While the search runs, whoever waits for it answers a stop, since it knows how far it got.
  void setSearching(bool isSearching);

  /// Writes the rest of the outcome, and exits. Solutions that were listed are not repeated.
  [[noreturn]] void finish(const Outcome &outcome);
  /// Unless the search runs, writes what is ready, and exits.
  void finishAtOnce();
  /// Exits, and leaves an output file as it was.
  [[noreturn]] void abandon(int status);

private:
  [[noreturn]] void end(const Outcome &outcome, std::string_view entry);
  /// Does something to the file, and exits if that fails.
  void withFile(const std::function<void(OutputFile &)> &action);
  void hideProgress();
  /// Prints to stderr, unless its reader too would hold up a stop.
  void tell(std::string_view message) const;
  [[noreturn]] void exit(int status);

  const Arguments *arguments;
  const StopSignal *stop;
  /// These two stand in until the source is read.
  const Vocabulary noVocabulary;
  const Sources noSources;

  std::mutex mutex;
  OutcomeFormat format;
  std::optional<OutputFile> file;
  std::size_t listed = 0;
  bool searching = false;
  bool showsProgress = false;
  /// What `finishAtOnce` says after the reason for the stop.
  std::string state = "the source is still being read";
  std::string readyEntry;
  /// The solution of `readyEntry`, as far as a frame needs it.
  Solution readySummary;
};

} // namespace al2lp
