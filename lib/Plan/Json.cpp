#include "Plan/Json.h"

#include "Gdl/Notation.h"
#include "Plan/JsonValue.h"
#include "Plan/Story.h"
#include "Support/DiagnosticPrinter.h"

#include <algorithm>

namespace al2lp {
namespace {

/// An ordered object searches all its keys before it adds one, which these need not.
void appendNewKey(Json &object, std::string key, Json value) {
  object.get_ref<Json::object_t &>().emplace_back(std::move(key), std::move(value));
}

Json located(SourceRange range, const std::string &message, const Sources &sources) {
  Json json = {{"message", message}};
  if (!range.isKnown())
    return json;
  const SourcePosition begin = sources.position(range);
  const SourcePosition end = sources.position({range.file, range.end, range.end});
  json.update({{"file", begin.path},
               {"line", begin.line},
               {"column", begin.column},
               {"endLine", end.line},
               {"endColumn", end.column}});
  return json;
}

void addFinding(Json &json, const Finding &finding, const Sources &sources) {
  json["reason"] = finding.message;
  Json &causes = json["causes"] = Json::array();
  for (const auto &[origin, message] : finding.causes)
    causes.push_back(located(origin, message, sources));
}

Json scalar(Term value, const Vocabulary &vocabulary) {
  if (value.isInteger())
    return value.value();
  if (!vocabulary.isGame() && (value == trueValue || value == falseValue))
    return value == trueValue;
  return vocabulary.spell(value);
}

Json valuesJson(const Assignments &values, const Vocabulary &vocabulary) {
  Json json = Json::object();
  for (const auto &[subject, value] : values)
    appendNewKey(json, vocabulary.spell(subject), scalar(value, vocabulary));
  return json;
}

void addSolversWord(Json &json, const Solution &solution) {
  if (solution.shortestAccordingToSolver)
    json["shortestAccordingToSolver"] = true;
  if (solution.bestAccordingToSolver)
    json["bestAccordingToSolver"] = true;
}

Json planJson(const Solution &solution, const Vocabulary &vocabulary) {
  const Run &run = solution.run;
  Json json = {{"steps", Json::array()}, {"shortest", solution.shortest}};
  for (const Assignments &step : run.steps)
    json["steps"].push_back(vocabulary.spellActions(step));
  if (!run.values.empty())
    json["values"] = valuesJson(run.values, vocabulary);
  if (std::ranges::any_of(run.states, [](const State &state) { return !state.shown.empty(); }))
    for (const State &state : run.states)
      json["states"].push_back(valuesJson(state.shown, vocabulary));
  if (run.score)
    json["goal"] = *run.score;
  if (run.cost)
    json["cost"] = *run.cost;
  if (run.score || run.cost)
    json["best"] = solution.best;
  addSolversWord(json, solution);
  return json;
}

std::string kif(Term term) { return gdl::spell(term, gdl::Notation::Kif); }

Json sortedKif(const std::vector<Term> &terms) {
  std::vector<std::string> texts(terms.size());
  std::ranges::transform(terms, texts.begin(), kif);
  std::ranges::sort(texts);
  return texts;
}

std::vector<Term> valuesOf(Term role, const Assignments &assignments) {
  std::vector<Term> values;
  for (const auto &[subject, value] : assignments)
    if (subject == role)
      values.push_back(value);
  return values;
}

Json gameStateJson(const State &state, const Assignments *moves, const Vocabulary &vocabulary) {
  std::vector<Term> fluents;
  for (const Assignment &fluent : state.fluents)
    fluents.push_back(fluent.subject);
  Json json = {{"state", sortedKif(fluents)}, {"terminal", state.terminal}};
  Json &byRole = json[state.terminal ? "goals" : "legal"] = Json::object();
  for (const Term role : vocabulary.roles()) {
    if (!state.terminal)
      byRole[kif(role)] = sortedKif(valuesOf(role, state.legal));
    else if (const std::vector<Term> scores = valuesOf(role, state.scores); !scores.empty())
      byRole[kif(role)] = scalar(scores.back(), vocabulary);
  }
  if (moves != nullptr)
    for (const auto &[role, move] : *moves)
      json["moves"][kif(role)] = kif(move);
  return json;
}

Json functionStateJson(const State &state, const Assignments *actions,
                       const Vocabulary &vocabulary) {
  Json json = {{"state", valuesJson(state.fluents, vocabulary)},
               {"events", valuesJson(state.events, vocabulary)}};
  if (actions != nullptr)
    json["actions"] = vocabulary.spellActions(*actions);
  return json;
}

} // namespace

std::string jsonEntry(const Solution &solution, const Vocabulary &vocabulary) {
  const std::string text =
      dump(vocabulary.isTimeless() ? valuesJson(solution.run.values, vocabulary)
                                   : planJson(solution, vocabulary));
  std::string entry;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = text.find('\n', start);
    entry.append("\n    ").append(text, start, end - start);
  }
  return entry;
}

Frame jsonFrame(const Outcome &outcome, Entries entries, const Vocabulary &vocabulary,
                const Sources &sources) {
  const bool timeless = vocabulary.isTimeless();
  Json json = Json::object();
  // Keys keep the place at which they were first set.
  if (entries != Entries::Streamed)
    json["status"] = nullptr;
  json[timeless ? "solutions" : "plans"] = Json::array();
  json["status"] = statusName(outcome.status);
  if (timeless && !outcome.solutions.empty())
    if (const Solution &last = outcome.solutions.back(); last.run.cost) {
      json.update({{"cost", *last.run.cost}, {"best", last.best}});
      addSolversWord(json, last);
    }
  if (outcome.finding)
    addFinding(json, *outcome.finding, sources);
  const std::string text = dump(json);
  const std::size_t listEnd = text.find(']');
  return {text.substr(0, listEnd), (entries == Entries::None ? "" : "\n  ") + text.substr(listEnd)};
}

std::string replayJson(const Replay &replay, const Vocabulary &vocabulary, const Sources &sources) {
  const Run &run = replay.run;
  Json json = {{"possible", !replay.obstacle}, {"goalMet", run.goalMet}};
  if (run.cost)
    json["cost"] = *run.cost;
  if (replay.obstacle) {
    json["impossibleStep"] = run.states.size();
    addFinding(json, *replay.obstacle, sources);
  }
  for (const Term role : vocabulary.roles())
    json["roles"].push_back(kif(role));
  if (!run.values.empty())
    json["values"] = valuesJson(run.values, vocabulary);
  const auto stateJson = vocabulary.isGame() ? gameStateJson : functionStateJson;
  Json &steps = json["steps"] = Json::array();
  for (std::size_t i = 0; i < run.states.size(); ++i)
    steps.push_back(
        stateJson(run.states[i], i < run.steps.size() ? &run.steps[i] : nullptr, vocabulary));
  return dump(json);
}

std::string diagnosticsJson(const Diagnostics &diagnostics, const Sources &sources) {
  Json list = Json::array();
  for (const Diagnostic &diagnostic : diagnostics.sorted()) {
    Json json = {{"severity", severityName(diagnostic.kind.severity)},
                 {"name", diagnostic.kind.name}};
    json.update(located(diagnostic.range, diagnostic.message, sources));
    Json &notes = json["notes"] = Json::array();
    for (const auto &[range, message] : diagnostic.notes)
      notes.push_back(located(range, message, sources));
    list.push_back(std::move(json));
  }
  return dump({{"diagnostics", list}});
}

} // namespace al2lp
