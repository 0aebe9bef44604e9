#include "Plan/Text.h"

#include "Plan/Story.h"
#include "Support/DiagnosticPrinter.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace al2lp {
namespace {

constexpr std::size_t lineWidth = 100;
constexpr std::string_view indent = "   ";

/// Indented lines of items, two blanks apart.
std::string wrapped(const std::vector<std::string> &items) {
  std::string text;
  std::size_t column = 0;
  for (const std::string &item : items) {
    if (column > 0 && column + 2 + item.size() > lineWidth) {
      text += '\n';
      column = 0;
    }
    const std::string_view gap = column == 0 ? indent : "  ";
    text.append(gap).append(item);
    column += gap.size() + item.size();
  }
  return items.empty() ? text : text + '\n';
}

/// A sign that hides a target is a capital.
std::string cellText(std::string held, Board::Ground ground) {
  using enum Board::Ground;
  if (held.empty())
    return std::string(ground == Wall ? wallSign : ground == Target ? targetSign : ".");
  if (ground == Target)
    held.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(held.front())));
  return held;
}

std::size_t widest(const std::vector<std::string> &texts) {
  return std::ranges::max(texts, {}, &std::string::size).size();
}

std::string boardText(const Board &board, std::size_t state) {
  const std::vector<std::string> &frame = board.frames[state];
  const std::size_t margin = widest(board.rows);
  const std::size_t width = std::max(widest(board.columns), widest(frame));
  const auto startsBlock = [&](std::size_t at) {
    return board.block > 0 && at > 0 && at % board.block == 0;
  };
  const auto line = [&](std::string_view label, const auto &cellAt) {
    std::string text = fmt::format("{}{:>{}} ", indent, label, margin);
    for (std::size_t column = 0; column < board.columns.size(); ++column)
      text += fmt::format("{} {:>{}}", startsBlock(column) ? " " : "", cellAt(column), width);
    return text;
  };
  std::string text = line("", [&](std::size_t column) { return board.columns[column]; });
  text += board.title.empty() ? "\n" : fmt::format("{}{}\n", indent, board.title);
  for (std::size_t row = 0; row < board.rows.size(); ++row) {
    text += startsBlock(row) ? "\n" : "";
    text += line(board.rows[row], [&](std::size_t column) {
      const std::size_t cell = (row * board.columns.size()) + column;
      return cellText(frame[cell], board.ground[cell]);
    });
    text += '\n';
  }
  return text;
}

/// Legends are given once, in the first state.
std::string boardsText(const Story &story, std::size_t state) {
  std::string text;
  for (const Board &board : story.boards) {
    text += boardText(board, state);
    std::vector<std::string> keys;
    keys.reserve(board.legend.size());
    for (const auto &[sign, meaning] : board.legend)
      keys.push_back(fmt::format("[{}] {}", sign, meaning));
    text += state == 0 ? wrapped(keys) : "";
  }
  return text;
}

/// `details` picks what is listed for each state after the first.
std::string storyText(const Story &story, const Vocabulary &vocabulary,
                      std::vector<std::string> Story::Scene::*details) {
  if (story.scenes.empty())
    return {};
  if (vocabulary.isTimeless())
    return wrapped(story.values) + boardsText(story, 0);
  std::string text = "Start\n" + wrapped(story.values) + wrapped(story.scenes[0].facts);
  const std::string_view gap = story.boards.empty() ? "" : "\n";
  text += boardsText(story, 0).append(gap);
  for (std::size_t i = 1; i < story.scenes.size(); ++i)
    text += fmt::format("{}. {}\n{}{}{}", i, story.scenes[i].action,
                        wrapped(story.scenes[i].*details), boardsText(story, i), gap);
  return text;
}

std::string findingText(std::string_view label, const Finding &finding, const Sources &sources) {
  std::string text = fmt::format("{}: {}\n", label, finding.message);
  for (const auto &[origin, message] : finding.causes)
    text += origin.isKnown() ? renderExcerpt(sources, origin, "note", message)
                             : fmt::format("note: {}\n", message);
  return text;
}

} // namespace

std::string findingText(const Outcome &outcome, const Sources &sources) {
  return outcome.finding ? findingText(statusName(outcome.status), *outcome.finding, sources) : "";
}

std::string textEntry(const Solution &solution, std::optional<std::size_t> number,
                      const Vocabulary &vocabulary) {
  const std::string heading =
      number ? fmt::format("{} {}\n", vocabulary.isTimeless() ? "Solution" : "Plan", *number) : "";
  return heading + storyText(tell(solution.run, vocabulary), vocabulary, &Story::Scene::changes) +
         verdict(solution, vocabulary) + '\n';
}

std::string replayText(const Replay &replay, const Vocabulary &vocabulary, const Sources &sources) {
  const Run &run = replay.run;
  std::string text = storyText(tell(run, vocabulary), vocabulary, &Story::Scene::facts);
  if (replay.obstacle)
    return text + findingText("impossible", *replay.obstacle, sources);
  if (const State &last = run.states.back(); last.terminal) {
    std::vector<std::string> scores;
    for (const auto &[role, score] : last.scores)
      scores.push_back(fmt::format("{} {}", vocabulary.spell(role), vocabulary.spell(score)));
    text +=
        fmt::format("The game is over{}{}.\n", scores.empty() ? "" : ": ", fmt::join(scores, ", "));
  }
  if (run.cost)
    text += fmt::format("The cost is {}.\n", *run.cost);
  return text + (run.goalMet ? "The goal is met.\n" : "The goal is not met.\n");
}

} // namespace al2lp
