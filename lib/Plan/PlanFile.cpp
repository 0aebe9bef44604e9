#include "Plan/PlanFile.h"

#include "Plan/LineReader.h"
#include "Support/Catalogue/Plans.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Spelling.h"
#include "Syntax/WrongFiles.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace al2lp {
namespace {

std::string comment(const Vocabulary &vocabulary, std::string_view text) {
  return fmt::format("{} {}", vocabulary.syntax() == SourceSyntax::Kif ? ';' : '%', text);
}

std::string heading(const Vocabulary &vocabulary, std::size_t number) {
  return comment(vocabulary, fmt::format("plan {}", number));
}

void checkAction(Term action, SourceRange range, const Vocabulary &vocabulary,
                 Diagnostics &diagnostics) {
  const std::size_t arity = action.arguments().size();
  const Function *function = vocabulary.function(action.name());
  if (function != nullptr && function->kind == FunctionKind::Action &&
      function->domain.size() == arity)
    return;
  const std::string name = action.isInteger() ? vocabulary.spell(action) : action.name().text();
  Diagnostic &error =
      diagnostics.report(diag::unknownAction, range, name, counted(arity, "argument"));
  std::vector<std::string_view> actions;
  for (const Function &candidate : vocabulary.functions())
    if (candidate.kind == FunctionKind::Action)
      actions.push_back(candidate.name.text());
  if (function != nullptr)
    error.note(function->origin, fmt::format("`{}` is declared here", name));
  else if (const auto nearest = nearestSpelling(name, actions))
    error.note({}, fmt::format("did you mean `{}`?", *nearest));
}

Assignments readActions(LineReader &line, const Vocabulary &vocabulary, Diagnostics &diagnostics) {
  Assignments step;
  if (line.accept("-") && !line.atEnd())
    line.fail("the end of the line after an idle step");
  while (!line.atEnd()) {
    const bool negated = line.accept("not");
    const std::uint32_t begin = line.position();
    Assignment action{line.term(), negated ? falseValue : trueValue};
    const SourceRange range = line.rangeFrom(begin);
    if (!negated && line.accept("="))
      action.value = line.term();
    checkAction(action.subject, range, vocabulary, diagnostics);
    // An action that has its default value is not executed.
    if (const Function *function = vocabulary.function(action.subject.name());
        function != nullptr && function->defaultValue != action.value)
      step.push_back(action);
  }
  std::ranges::sort(step);
  step.erase(std::ranges::unique(step).begin(), step.end());
  return step;
}

Assignments readMoves(LineReader &line, const Vocabulary &vocabulary, Diagnostics &diagnostics) {
  const std::vector<Term> &roles = vocabulary.roles();
  const std::uint32_t begin = line.position();
  Assignments step;
  while (!line.atEnd())
    step.push_back({roles[std::min(step.size(), roles.size() - 1)], line.term()});
  if (step.size() != roles.size())
    diagnostics.report(diag::wrongMoveCount, line.rangeFrom(begin), counted(step.size(), "move"),
                       counted(roles.size(), "role"));
  return step;
}

} // namespace

std::optional<PlanFile> readPlanFile(FileId file, const Sources &sources,
                                     const Vocabulary &vocabulary, Diagnostics &diagnostics) {
  const auto lines = linesOf(file, sources, diagnostics);
  if (!lines)
    return std::nullopt;
  const auto readStep = vocabulary.isGame() ? readMoves : readActions;
  const std::string secondHeading = heading(vocabulary, 2);
  PlanFile result;
  for (const SourceRange range : *lines) {
    if (diagnostics.errorCount() > shownErrorLimit)
      break;
    if (!result.plan.empty() && sources.text(range) == secondHeading)
      diagnostics.report(diag::severalPlans, range);
    LineReader line(sources, range, vocabulary.syntax());
    if (line.atEnd())
      continue;
    try {
      result.lines.push_back({file, line.position(), range.end});
      result.plan.push_back(readStep(line, vocabulary, diagnostics));
    } catch (const LineReader::Mismatch &mismatch) {
      if (!syntax::reportCharacter(file, sources.text(file), mismatch.range.begin, diagnostics))
        diagnostics.report(diag::malformedPlan, mismatch.range, mismatch.expected);
    }
  }
  return diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(result));
}

std::string writePlanFile(const Run &run, std::optional<std::size_t> number,
                          const Vocabulary &vocabulary) {
  std::string text = number ? heading(vocabulary, *number) + '\n' : "";
  for (const Assignment &value : run.values)
    text += comment(vocabulary, vocabulary.spellValue(value)) + '\n';
  for (const Assignments &step : run.steps)
    text +=
        step.empty() ? "-\n" : fmt::format("{}\n", fmt::join(vocabulary.spellActions(step), "\t"));
  return text;
}

} // namespace al2lp
