#include "Plan/Page.h"

#include "Plan/JsonValue.h"
#include "Plan/Story.h"
#include "Plan/Text.h"

namespace al2lp {
namespace {

constexpr std::string_view pageTemplate =
#include "Page.inc"
    ;

Json boardJson(const Board &board) {
  Json legend = Json::array();
  for (const auto &[sign, meaning] : board.legend)
    legend.push_back({{"sign", sign}, {"meaning", meaning}});
  return {{"title", board.title},     {"legend", legend},     {"rows", board.rows},
          {"columns", board.columns}, {"block", board.block}, {"ground", board.ground},
          {"frames", board.frames}};
}

Json storyJson(const Story &story, const std::string &verdict) {
  Json json = {{"verdict", verdict},
               {"values", story.values},
               {"scenes", Json::array()},
               {"boards", Json::array()}};
  for (const auto &[action, changes, facts] : story.scenes)
    json["scenes"].push_back({{"action", action}, {"changes", changes}, {"facts", facts}});
  for (const Board &board : story.boards)
    json["boards"].push_back(boardJson(board));
  return json;
}

} // namespace

std::string outcomeHtml(const Outcome &outcome, std::string_view title,
                        const Vocabulary &vocabulary, const Sources &sources) {
  Json json = {{"title", title},
               {"timeless", vocabulary.isTimeless()},
               {"finding", findingText(outcome, sources)},
               {"plans", Json::array()}};
  for (const Solution &solution : outcome.solutions)
    json["plans"].push_back(
        storyJson(tell(solution.run, vocabulary), verdict(solution, outcome, vocabulary)));
  // Without `<`, no name can end the script element that holds the data.
  std::string data;
  for (const char character : dump(json, -1))
    data += character == '<' ? std::string_view("\\u003c") : std::string_view(&character, 1);
  constexpr std::string_view slot = "{{data}}";
  return std::string(pageTemplate).replace(pageTemplate.find(slot), slot.size(), data);
}

} // namespace al2lp
