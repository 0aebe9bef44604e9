#include "Plan/JsonValue.h"
#include "Plan/LineReader.h"
#include "Plan/SolverFormats.h"

namespace al2lp {
namespace {

constexpr std::string_view notFromClingo = "it is JSON, but not what `clingo --outf=2` writes";

class JsonReader {
public:
  JsonReader(FileId file, const Sources &sources) : file(file), sources(&sources) {}

  SolverReading read(const Json &json) && {
    if (!output.noteResult(json.at("Result").get<std::string>()))
      return notFromClingo;
    int step = 0;
    for (const Json &call : json.at("Call")) {
      if (const auto witnesses = call.find("Witnesses"); witnesses != call.end())
        for (const Json &witness : *witnesses)
          readWitness(witness, step);
      output.lastStep = step++;
    }
    output.noteEnd(json.contains("INTERRUPTED") || json.contains("TIME LIMIT"));
    if (const auto models = json.find("Models"); models != json.end())
      output.areConsequences |= models->contains("Brave") || models->contains("Cautious");
    return std::move(output);
  }

private:
  void readWitness(const Json &witness, int step) {
    output.areConsequences |= witness.contains("Consequences");
    if (!witness.contains("Value"))
      return;
    SolverOutput::Answer &answer = output.answers.emplace_back();
    answer.step = step;
    answer.range = findNext("Value");
    if (witness.contains("Costs"))
      witness.at("Costs").get_to(answer.costs);
    for (const Json &atom : witness.at("Value"))
      answer.atoms.push_back(
          LineReader(*sources, findNext(atom.get<std::string>()), SourceSyntax::Fal).term());
  }

  /// Where a string stands in the text, for messages. No atom of a plan needs an escape.
  SourceRange findNext(const std::string &content) {
    const std::size_t quote = sources->text(file).find('"' + content + '"', offset);
    if (quote == std::string_view::npos)
      throw LineReader::Mismatch{{file, offset, offset}, "an atom of a plan"};
    const auto begin = static_cast<std::uint32_t>(quote + 1);
    offset = begin + static_cast<std::uint32_t>(content.size());
    return {file, begin, offset};
  }

  FileId file;
  const Sources *sources;
  std::uint32_t offset = 0;
  SolverOutput output;
};

} // namespace

SolverReading readSolverJson(FileId file, const Sources &sources) {
  try {
    return JsonReader(file, sources).read(Json::parse(sources.text(file)));
  } catch (const Json::parse_error &) {
    return "it is cut short, or is not valid JSON";
  } catch (const Json::exception &) {
    return notFromClingo;
  }
}

} // namespace al2lp
