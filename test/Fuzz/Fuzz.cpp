// The libFuzzer targets, one for each reader. `--reader=NAME` picks one; libFuzzer ignores it.

#include "Ground/Passes/TaskPassManager.h"
#include "Ground/Text/TaskText.h"
#include "IR/Text.h"
#include "IR/Verifier.h"
#include "Plan/PlanFile.h"
#include "Plan/Text.h"
#include "Replay/Replayer.h"
#include "Search/Decode.h"
#include "Support/DiagnosticPrinter.h"

#include <map>

namespace al2lp {
namespace {

struct Input {
  Sources sources;
  Diagnostics diagnostics;
  FileId file = 0;
};

void requireRoundTrip(const Program &program) {
  const std::string text = toText(program);
  Input copy;
  const auto read = parseProgram(copy.sources.add("copy", text), copy.sources, copy.diagnostics);
  if (!read || toText(*read) != text)
    throw InternalError("this IR does not read back:\n" + text);
}

/// `-O2` is left to the differential tests, as its analyses would take most of the time.
void readSource(Language language, Input &input) {
  auto lowered = lower({&input.file, 1}, input.sources, {.language = language}, input.diagnostics);
  if (!lowered)
    return;
  const std::size_t size = input.sources.text(input.file).size();
  const PassOptions options{.target = size % 2 == 0 ? Target::Clingo : Target::Iclingo,
                            .level = static_cast<int>(size / 2 % 2)};
  static_cast<void>(compile(std::move(lowered->program), options).text(input.sources));
}

void readIr(Input &input) {
  if (const auto program = parseProgram(input.file, input.sources, input.diagnostics)) {
    requireRoundTrip(*program);
    static_cast<void>(program->stage == Stage::Stamped ? verifyForIclingo(*program)
                                                       : verify(*program));
  }
}

void requireRoundTrip(const ground::Task &task) {
  const std::string text = toText(task);
  Input copy;
  const auto read =
      ground::parseTask(copy.sources.add("copy", text), copy.sources, copy.diagnostics);
  if (!read || toText(*read) != text)
    throw InternalError("this task does not read back:\n" + text);
}

/// Whatever the verifier accepts must be safe for the passes, even if what it claims is false.
void readTask(Input &input) {
  auto task = ground::parseTask(input.file, input.sources, input.diagnostics);
  if (!task)
    return;
  requireRoundTrip(*task);
  ground::Ledger ledger;
  ground::TaskContext context(ledger);
  for (const auto passes : {ground::systemPasses(), ground::requestPasses()})
    runTaskPasses(passes, *task, context);
  requireRoundTrip(*task);
}

/// Plans and answers are read against one small problem in each notation.
struct Examples : Input {
  Examples() {
    add(Language::Fal, "instances n 1..3. fluents at : n = 1. actions go : n. ring : n -> boolean ="
                       " false. rules at' = go. goals at = 3.");
    add(Language::Kif, "(role r) (legal r (go 1)) (legal r a+) (<= (next b) (does r a+))"
                       "(<= terminal (true b)) (goal r 100)");
    add(Language::Infix, "role(r) role(s) legal(r,go(1)) legal(s,a) next(b) :- does(s,a)"
                         " terminal :- true(b) goal(r,100)");
  }

  void add(Language language, const std::string &text) {
    const std::vector<FileId> files{sources.add("problem", text)};
    const SourceOptions options{.language = language};
    problems.emplace_back(lower(files, sources, options, diagnostics).value(), files, sources,
                          options);
  }

  std::vector<Problem> problems;
};

/// Gives the input the problem's file too, since a message may point to either.
const Problem &problemFor(Input &input) {
  static const Examples examples;
  const std::string text(input.sources.text(input.file));
  input.sources = examples.sources;
  input.file = input.sources.add("input", text);
  return examples.problems[text.size() % examples.problems.size()];
}

void readPlan(Input &input) {
  const Problem &problem = problemFor(input);
  if (auto file = readPlanFile(input.file, input.sources, problem.vocabulary, input.diagnostics))
    replayText(makeReplayer(problem)->replay({file->plan}), problem.vocabulary, input.sources);
}

void readAnswers(Input &input) {
  const Problem &problem = problemFor(input);
  if (const auto output = readSolverOutput(input.file, input.sources, input.diagnostics))
    if (const auto outcome = decode(problem, {.level = 0}, *output, input.diagnostics)) {
      for (const Solution &solution : outcome->solutions)
        textEntry(solution, {}, problem.vocabulary);
      findingText(*outcome, input.sources);
    }
}

using Reader = void (*)(Input &);
Reader chosen = nullptr;

const std::map<std::string_view, Reader> readers{
    {"--reader=al", [](Input &input) { readSource(Language::Fal, input); }},
    {"--reader=kif", [](Input &input) { readSource(Language::Kif, input); }},
    {"--reader=hrf", [](Input &input) { readSource(Language::Infix, input); }},
    {"--reader=ir", readIr},
    {"--reader=task", readTask},
    {"--reader=plan", readPlan},
    {"--reader=answers", readAnswers}};

} // namespace
} // namespace al2lp

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  for (const char *argument : std::span(*argv, static_cast<std::size_t>(*argc)))
    if (const auto found = al2lp::readers.find(argument); found != al2lp::readers.end())
      al2lp::chosen = found->second;
  if (al2lp::chosen == nullptr)
    throw std::invalid_argument("give --reader=al|kif|hrf|ir|task|plan|answers");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *bytes, std::size_t size) {
  al2lp::Input input;
  input.file = input.sources.add("input", std::string(bytes, bytes + size));
  al2lp::chosen(input);
  renderDiagnostics(input.diagnostics, input.sources);
  return 0;
}
