#include "Plan/LineReader.h"
#include "Plan/SolverFormats.h"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

namespace al2lp {
namespace {

/// The numbers that follow the words of a line such as `Total Steps : 3`.
template <class Number> std::vector<Number> figuresIn(std::string_view line) {
  std::istringstream rest(
      std::string(line.substr(std::min(line.find_first_of("-0123456789"), line.size()))));
  return {std::istream_iterator<Number>(rest), {}};
}

bool isBanner(std::string_view line) {
  return line.contains("clingo version") || line.starts_with("clasp version");
}

class TextReader {
public:
  /// `isBare` says that nothing announces an answer, as at `-V0`.
  TextReader(const Sources &sources, bool isBare) : sources(&sources), isBare(isBare) {}

  void read(SourceRange range) {
    std::string_view line = sources->text(range);
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    // The competition format turns the solver's usual lines into comments.
    if (line.starts_with("% "))
      line.remove_prefix(2);
    const bool followsBlank = followsBlankLine(range);
    const bool isAnnounced = std::exchange(announced, false);
    const bool mayBeAnswer = isAnnounced || (isBare && !concluded);
    // Atoms start in lower case and the solvers' own lines do not.
    const std::size_t start = line.find_first_not_of(' ');
    const bool hasAtoms = start < line.size() && line[start] >= 'a' && line[start] <= 'z';
    if (mayBeAnswer && (followsBlank || line.empty()))
      addAnswer(range);
    if (mayBeAnswer && hasAtoms)
      readAtoms(range);
    else
      readRemark(line);
  }

  SolverReading finish() && {
    if (!concluded)
      return "it is cut short";
    if (marksSteps && calls == 0)
      return "the solver stopped before it searched";
    if (marksSteps)
      output.lastStep = calls - 1;
    output.noteEnd(interrupted);
    return std::move(output);
  }

private:
  /// An answer with no atom is a blank line.
  bool followsBlankLine(SourceRange range) {
    const std::uint32_t from = std::exchange(previousEnd, range.end);
    return std::ranges::count(sources->text({range.file, from, range.begin}), '\n') >
           (from > 0 ? 1 : 0);
  }

  SolverOutput::Answer &addAnswer(SourceRange range) {
    awaitsCosts = true;
    return output.answers.emplace_back(SolverOutput::Answer{
        .range = range, .step = marksSteps ? std::optional(calls - 1) : std::nullopt});
  }

  void readAtoms(SourceRange range) {
    SolverOutput::Answer &answer = addAnswer(range);
    for (LineReader line(*sources, range, SourceSyntax::Fal); !line.atEnd(); line.accept("."))
      answer.atoms.push_back(line.term());
  }

  void readRemark(std::string_view line) {
    if (std::exchange(awaitsCosts, false) &&
        (line.starts_with("Optimization:") || line.starts_with("COST ")))
      output.answers.back().costs = figuresIn<std::int64_t>(line);
    announced = line.starts_with("Answer:") || line == "ANSWER";
    concluded |= output.noteResult(line);
    interrupted |= line.starts_with("INTERRUPTED") || line.starts_with("TIME LIMIT");
    for (const std::string_view mark :
         {"Consequences", "Brave", "Cautious", "  Brave", "  Cautious"})
      output.areConsequences |= line.starts_with(mark);
    // iclingo leaves out `Solving...` where a step needs no search.
    if (isBanner(line))
      marksSteps = !line.contains("(clasp ");
    if (line.starts_with("Solving...")) {
      ++calls;
      concluded = false;
    }
    // iclingo's statistics give the number of steps only if it is not 1.
    if (line.starts_with("Total Steps"))
      for (const int steps : figuresIn<int>(line))
        output.lastStep = steps;
    else if (line.starts_with("  Prepare") && !output.lastStep)
      output.lastStep = 1;
  }

  const Sources *sources;
  bool isBare;
  SolverOutput output;
  std::uint32_t previousEnd = 0;
  int calls = 0;
  bool marksSteps = false;
  bool announced = false;
  bool awaitsCosts = false;
  bool concluded = false;
  bool interrupted = false;
};

} // namespace

SolverReading readSolverText(std::span<const SourceRange> lines, const Sources &sources) {
  const auto hasLine = [&](const auto &test) {
    return std::ranges::any_of(lines, [&](SourceRange line) { return test(sources.text(line)); });
  };
  const bool isBare = !hasLine([](std::string_view line) {
    return isBanner(line) || line.starts_with("Answer:") || line.starts_with("Models ");
  });
  // Any other text would be taken for atoms.
  if (isBare && !hasLine([](std::string_view line) { return SolverOutput().noteResult(line); }))
    return "it has no line such as `SATISFIABLE`";
  TextReader reader(sources, isBare);
  for (const SourceRange line : lines)
    reader.read(line);
  return std::move(reader).finish();
}

} // namespace al2lp
