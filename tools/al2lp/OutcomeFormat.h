#pragma once

#include "CommandLine.h"
#include "Plan/Frame.h"
#include "Plan/Vocabulary.h"

namespace al2lp {

/// An outcome as `--format` asks for it, in pieces, so that solutions can be written as they come.
/// Its arguments must outlive it.
class OutcomeFormat {
public:
  OutcomeFormat(const Arguments &arguments, const Vocabulary &vocabulary, const Sources &sources)
      : arguments(&arguments), vocabulary(&vocabulary), sources(&sources) {}

  /// One solution. In a list it has a `number`, from 1, and starts with what parts it from the
  /// last.
  [[nodiscard]] std::string entry(const Solution &solution,
                                  std::optional<std::size_t> number = {}) const;
  [[nodiscard]] Frame frame(const Outcome &outcome, Entries entries) const;

  /// Whether the output gets anything. If not, a file that it names stays as it was.
  [[nodiscard]] bool isWritten(const Outcome &outcome) const;
  /// What goes to stderr, since the output has no place for it.
  [[nodiscard]] std::string aside(const Outcome &outcome) const;

private:
  const Arguments *arguments;
  const Vocabulary *vocabulary;
  const Sources *sources;
};

ExitCode exitCodeFor(Status status);

} // namespace al2lp
