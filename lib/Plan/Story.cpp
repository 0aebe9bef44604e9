#include "Plan/Story.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

Assignments difference(const Assignments &from, const Assignments &without) {
  Assignments rest;
  std::ranges::set_difference(from, without, std::back_inserter(rest));
  return rest;
}

std::vector<std::string> gameChanges(const State &before, const State &after,
                                     const Vocabulary &vocabulary) {
  std::vector<std::string> changes;
  for (const Assignment &fluent : difference(after.fluents, before.fluents))
    changes.push_back("+" + vocabulary.spell(fluent.subject));
  for (const Assignment &fluent : difference(before.fluents, after.fluents))
    changes.push_back("-" + vocabulary.spell(fluent.subject));
  return changes;
}

std::vector<std::string> functionChanges(const State &before, const State &after,
                                         const Vocabulary &vocabulary) {
  Assignments changed = difference(after.fluents, before.fluents);
  // A fluent never loses its value, so one that is no longer listed has its default.
  for (const auto &[subject, value] : difference(before.fluents, after.fluents))
    if (const auto fallback = vocabulary.function(subject.name())->defaultValue;
        fallback && !std::ranges::binary_search(after.fluents, subject, {}, &Assignment::subject))
      changed.push_back({subject, *fallback});
  std::ranges::sort(changed);
  std::vector<std::string> changes;
  for (const Assignment &fluent : changed)
    changes.push_back(vocabulary.spellValue(fluent));
  return changes;
}

std::string_view lengthVerdict(const Solution &solution) {
  if (solution.shortest)
    return " (proved shortest)";
  return solution.shortestAccordingToSolver ? " (shortest according to the solver)" : "";
}

std::string costVerdict(const Solution &solution, bool timeless) {
  if (!solution.best && !solution.bestAccordingToSolver)
    return "not proved least";
  std::string least = "least";
  if (const auto bound = solution.costsComparedUpTo; bound && !timeless)
    least += bound == anyLength ? " for any length"
                                : " for up to " + counted(static_cast<std::size_t>(*bound), "step");
  else if (!timeless)
    least += " for this length";
  return solution.best ? "proved " + least : least + " according to the solver";
}

} // namespace

Story tell(const Run &run, const Vocabulary &vocabulary) {
  Story story;
  Boards pictures = drawBoards(run, vocabulary);
  story.boards = std::move(pictures.boards);
  const auto isDrawn = [&](const Assignment &assignment) {
    return pictures.drawn.contains(Atom{assignment.subject}.predicate());
  };
  for (const Assignment &value : run.values)
    if (!isDrawn(value))
      story.values.push_back(vocabulary.spellValue(value));
  const auto changes = vocabulary.isGame() ? gameChanges : functionChanges;
  for (std::size_t i = 0; i < run.states.size(); ++i) {
    Story::Scene &scene = story.scenes.emplace_back();
    if (i > 0) {
      scene.action = vocabulary.describe(run.steps[i - 1]);
      scene.changes = changes(run.states[i - 1], run.states[i], vocabulary);
    }
    for (const Assignment &fluent : run.states[i].fluents)
      if (!isDrawn(fluent))
        scene.facts.push_back(vocabulary.spellValue(fluent));
    // An event does not last, so each state lists its own.
    for (const Assignment &shown : run.states[i].shown)
      if (vocabulary.function(shown.subject.name())->kind == FunctionKind::Event)
        for (auto *list : {&scene.changes, &scene.facts})
          list->push_back(vocabulary.spellValue(shown));
  }
  return story;
}

std::string verdict(const Solution &solution, const Vocabulary &vocabulary) {
  const Run &run = solution.run;
  std::string text = "Solved";
  if (!vocabulary.isTimeless())
    text = fmt::format("{} in {}{}", vocabulary.isGame() ? "Played" : text,
                       counted(run.steps.size(), "step"), lengthVerdict(solution));
  if (run.score)
    text += fmt::format(", score {} ({}proved best)", *run.score, solution.best ? "" : "not ");
  if (run.cost)
    text +=
        fmt::format(", cost {} ({})", *run.cost, costVerdict(solution, vocabulary.isTimeless()));
  return text + ".";
}

std::string_view statusName(Status status) {
  return status == Status::Solved ? "solved" : status == Status::Limit ? "limit" : "unsolvable";
}

} // namespace al2lp
