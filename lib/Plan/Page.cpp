#include "Plan/Page.h"

#include "Plan/JsonValue.h"
#include "Plan/Story.h"
#include "Plan/Text.h"

#include <fmt/format.h>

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

/// Without `<`, no name can end the script element that holds the data.
std::string scriptData(const Json &json) {
  std::string data;
  for (const char character : dump(json, -1))
    data += character == '<' ? std::string_view("\\u003c") : std::string_view(&character, 1);
  data.pop_back();
  return data;
}

} // namespace

Frame pageFrame(const Outcome &outcome, std::string_view title, const Vocabulary &vocabulary,
                const Sources &sources) {
  constexpr std::string_view slot = "{{data}}";
  const std::size_t at = pageTemplate.find(slot);
  return {fmt::format(R"({}{{"title":{},"timeless":{},"plans":[)", pageTemplate.substr(0, at),
                      scriptData(title), vocabulary.isTimeless()),
          fmt::format("],\"finding\":{}}}\n{}", scriptData(findingText(outcome, sources)),
                      pageTemplate.substr(at + slot.size()))};
}

std::string pageEntry(const Solution &solution, const Vocabulary &vocabulary) {
  return scriptData(storyJson(tell(solution.run, vocabulary), verdict(solution, vocabulary)));
}

} // namespace al2lp
