#include "Plan/Json.h"
#include "Plan/Page.h"
#include "Plan/PlanFile.h"
#include "Plan/Text.h"
#include "Session.h"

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

std::string render(const Outcome &outcome, const Vocabulary &vocabulary, const Session &session) {
  switch (session.arguments.format) {
  case Format::Plan:
    return writePlanFile(outcome.solutions, vocabulary);
  case Format::Json:
    return outcomeJson(outcome, vocabulary, session.sources);
  case Format::Html:
    return outcomeHtml(outcome, titleOf(session.arguments.files), vocabulary, session.sources);
  case Format::Text:
    break;
  }
  return outcomeText(outcome, vocabulary, session.sources);
}

} // namespace

ExitCode Session::write(const Outcome &outcome, const Vocabulary &vocabulary) {
  const Format format = arguments.format;
  // An empty plan file is a plan, and a file that holds a plan is worth more than news of none.
  const bool isWritten = !outcome.solutions.empty() || format == Format::Json ||
                         (format != Format::Plan && arguments.output == "-");
  if (!isWritten || format == Format::Plan || format == Format::Html)
    fmt::print(stderr, "{}", findingText(outcome, sources));
  if (isWritten && write(render(outcome, vocabulary, *this)) != ExitCode::Done)
    return ExitCode::BadInput;
  if (outcome.status == Status::Solved)
    return ExitCode::Done;
  return outcome.status == Status::Unsolvable ? ExitCode::NoPlan : ExitCode::Limit;
}

} // namespace al2lp
