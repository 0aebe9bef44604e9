#include "OutcomeFormat.h"

#include "Plan/Json.h"
#include "Plan/Page.h"
#include "Plan/PlanFile.h"
#include "Plan/Text.h"

#include <fmt/ranges.h>

#include <filesystem>

namespace al2lp {
namespace {

std::string titleOf(const std::vector<std::string> &paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string &path : paths)
    names.push_back(std::filesystem::path(path).filename().string());
  return fmt::to_string(fmt::join(names, " + "));
}

} // namespace

std::string OutcomeFormat::entry(const Solution &solution,
                                 std::optional<std::size_t> number) const {
  const bool follows = number > 1U;
  switch (arguments->format) {
  case Format::Plan:
    return (follows ? "\n" : "") + writePlanFile(solution.run, number, *vocabulary);
  case Format::Json:
    return (follows ? "," : "") + jsonEntry(solution, *vocabulary);
  case Format::Html:
    return (follows ? "," : "") + pageEntry(solution, *vocabulary);
  case Format::Text:
    break;
  }
  return (follows ? "\n" : "") + textEntry(solution, number, *vocabulary);
}

Frame OutcomeFormat::frame(const Outcome &outcome, Entries entries) const {
  switch (arguments->format) {
  case Format::Plan:
    return {};
  case Format::Json:
    return jsonFrame(outcome, entries, *vocabulary, *sources);
  case Format::Html:
    return pageFrame(outcome, titleOf(arguments->files), *vocabulary, *sources);
  case Format::Text:
    break;
  }
  return {.after = findingText(outcome, *sources)};
}

bool OutcomeFormat::isWritten(const Outcome &outcome) const {
  // An empty plan file is a plan, and a file that holds a plan is worth more than news of none.
  return !outcome.solutions.empty() || arguments->format == Format::Json ||
         (arguments->format != Format::Plan && arguments->output == "-");
}

std::string OutcomeFormat::aside(const Outcome &outcome) const {
  const bool hasNoPlace = arguments->format == Format::Plan || arguments->format == Format::Html;
  return hasNoPlace || !isWritten(outcome) ? findingText(outcome, *sources) : "";
}

ExitCode exitCodeFor(Status status) {
  if (status == Status::Solved)
    return ExitCode::Done;
  return status == Status::Unsolvable ? ExitCode::NoPlan : ExitCode::Limit;
}

} // namespace al2lp
