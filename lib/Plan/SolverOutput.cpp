#include "Plan/SolverOutput.h"

#include "Plan/LineReader.h"
#include "Support/Catalogue/Plans.h"

#include <iterator>
#include <sstream>
#include <utility>

namespace al2lp {
namespace {

/// The numbers after the colon, in a line such as `Total Steps : 3`.
template <class Number> std::vector<Number> figuresIn(std::string_view line) {
  std::istringstream rest(std::string(line.substr(line.find(':') + 1)));
  return {std::istream_iterator<Number>(rest), {}};
}

class OutputReader {
public:
  explicit OutputReader(const Sources &sources) : sources(&sources) {}

  void read(SourceRange range) {
    const std::string_view line = sources->text(range);
    const bool followsAnswer = std::exchange(awaitsAtoms, false);
    // Atoms start in lower case and the solvers' own lines do not. An empty answer has no line.
    if (followsAnswer && (line.front() < 'A' || line.front() > 'Z')) {
      readAtoms(range);
    } else if (line.starts_with("Answer:")) {
      output.answers.push_back({.range = range, .step = calls - 1});
      awaitsAtoms = true;
    } else if (line.starts_with("Solving...")) {
      ++calls;
    } else if (line.starts_with("Optimization:") && !concluded && !output.answers.empty()) {
      output.answers.back().costs = figuresIn<std::int64_t>(line);
    } else if (line.starts_with("Total Steps")) {
      for (const int figure : figuresIn<int>(line))
        totalSteps = figure;
    } else {
      readStatus(line);
    }
  }

  /// What keeps the text from being used, if anything does.
  [[nodiscard]] std::optional<std::string_view> flaw() const {
    if (!concluded && (!sawBanner || isJson))
      return "it has no line such as `SATISFIABLE`; `--outf` must be left off";
    if (!concluded)
      return "it is cut short";
    if (sawBanner && calls == 0)
      return "the solver stopped before it searched";
    if (satisfiable && output.answers.empty())
      return "it has no `Answer:` line; `-q` and `-V0` must be left off";
    if (!sawBanner && calls == 0 && !sawIclingoTimes)
      return "its statistics are missing; `-V0` must be left off";
    return std::nullopt;
  }

  SolverOutput finish() && {
    output.lastStep = calls > 0 ? calls - 1 : totalSteps;
    // iclingo does not mark its steps, and stops at the first that has an answer.
    if (calls == 0)
      for (SolverOutput::Answer &answer : output.answers)
        answer.step = totalSteps;
    return std::move(output);
  }

private:
  void readAtoms(SourceRange range) {
    SolverOutput::Answer &answer = output.answers.back();
    answer.range = range;
    for (LineReader line(*sources, range, SourceSyntax::Fal); !line.atEnd();)
      answer.atoms.push_back(line.term());
  }

  void readStatus(std::string_view line) {
    if (line.find("clingo version") != std::string_view::npos || line.starts_with("clasp version"))
      sawBanner = true;
    isJson = isJson || line == "{";
    if (line.starts_with("  Prepare"))
      sawIclingoTimes = true;
    if (line.starts_with("INTERRUPTED") || line.starts_with("TIME LIMIT"))
      output.finished = false;
    const bool optimum = line.starts_with("OPTIMUM FOUND");
    const bool solved = optimum || line.starts_with("SATISFIABLE");
    if (solved || line.starts_with("UNSATISFIABLE") || line.starts_with("UNKNOWN")) {
      concluded = true;
      satisfiable = solved;
      output.finished = !line.starts_with("UNKNOWN");
      output.optimumFound = optimum;
    }
  }

  const Sources *sources;
  SolverOutput output;
  int calls = 0;
  int totalSteps = 1;
  bool awaitsAtoms = false;
  bool sawBanner = false;
  bool isJson = false;
  bool sawIclingoTimes = false;
  bool concluded = false;
  bool satisfiable = false;
};

} // namespace

std::optional<SolverOutput> readSolverOutput(FileId file, const Sources &sources,
                                             Diagnostics &diagnostics) {
  const auto lines = linesOf(file, sources, diagnostics);
  if (!lines)
    return std::nullopt;
  OutputReader reader(sources);
  try {
    for (const SourceRange line : *lines)
      reader.read(line);
  } catch (const LineReader::Mismatch &mismatch) {
    diagnostics.report(diag::notSolverOutput, mismatch.range, "expected " + mismatch.expected);
    return std::nullopt;
  }
  if (const auto flaw = lines->empty() ? "it is empty" : reader.flaw()) {
    diagnostics.report(diag::notSolverOutput, {}, *flaw);
    return std::nullopt;
  }
  return std::move(reader).finish();
}

} // namespace al2lp
