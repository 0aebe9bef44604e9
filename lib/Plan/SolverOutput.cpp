#include "Plan/SolverOutput.h"

#include "Plan/LineReader.h"
#include "Plan/SolverFormats.h"
#include "Support/Catalogue/Plans.h"

namespace al2lp {
namespace {

SolverReading read(FileId file, std::span<const SourceRange> lines, const Sources &sources) {
  if (lines.empty())
    return "it is empty";
  return sources.text(lines.front()).starts_with('{') ? readSolverJson(file, sources)
                                                      : readSolverText(lines, sources);
}

} // namespace

bool SolverOutput::noteResult(std::string_view words) {
  const bool optimum = words == "OPTIMUM FOUND" || words == "OPTIMUM";
  const bool solved = optimum || words == "SATISFIABLE" || words == "ANSWER";
  if (!solved && words != "UNSATISFIABLE" && words != "INCONSISTENT" && words != "UNKNOWN")
    return false;
  finished = words != "UNKNOWN";
  satisfiable = solved;
  optimumFound = optimum;
  return true;
}

void SolverOutput::noteEnd(bool wasInterrupted) {
  if (!finished && !wasInterrupted)
    lastStep.reset();
  finished &= !wasInterrupted;
}

std::optional<SolverOutput> readSolverOutput(FileId file, const Sources &sources,
                                             Diagnostics &diagnostics) {
  const auto lines = linesOf(file, sources, diagnostics);
  if (!lines)
    return std::nullopt;
  try {
    SolverReading reading = read(file, *lines, sources);
    auto *output = std::get_if<SolverOutput>(&reading);
    if (output == nullptr)
      diagnostics.report(diag::notSolverOutput, {}, std::get<std::string_view>(reading));
    else if (output->satisfiable && output->areConsequences)
      diagnostics.report(diag::consequences, {})
          .note({}, "run the solver without its brave or cautious mode");
    else if (output->satisfiable && output->answers.empty())
      diagnostics.report(
          diag::notSolverOutput, {},
          "it has no `Answer:` line with atoms; leave off `-q`, or give `--quiet=1`");
    else
      return std::move(*output);
  } catch (const LineReader::Mismatch &mismatch) {
    diagnostics.report(diag::notSolverOutput, mismatch.range, "expected " + mismatch.expected);
  }
  return std::nullopt;
}

} // namespace al2lp
