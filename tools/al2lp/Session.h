#pragma once

#include "CommandLine.h"
#include "Replay/Problem.h"

namespace al2lp {

/// One run of the tool: its arguments, the text it read and what it has to report.
class Session {
public:
  explicit Session(Arguments arguments) : arguments(std::move(arguments)) {}

  /// Reads, checks and lowers the source files.
  std::optional<Lowered> load();
  /// The same, for a command that deals in plans. It prints the diagnostics.
  std::optional<Problem> loadProblem();
  /// Reads a file, unless the output would replace it.
  std::optional<FileId> read(const std::string &path);
  /// The options for the passes, with the promise that holds for `program`.
  [[nodiscard]] PassOptions passOptions(const Program &program) const;
  /// Writes the result where `-o` says.
  ExitCode write(std::string_view text);
  /// Writes an outcome as `--format` says, and gives the exit code for its status.
  ExitCode write(const Outcome &outcome, const Vocabulary &vocabulary);
  /// Does a command's work, and prints what it has reported.
  ExitCode run(const std::function<ExitCode()> &work);

  /// Prints to stderr what has been reported so far, and forgets it.
  void flushDiagnostics();

  Arguments arguments;
  Sources sources;
  std::vector<FileId> files;
  Diagnostics diagnostics;
};

} // namespace al2lp
