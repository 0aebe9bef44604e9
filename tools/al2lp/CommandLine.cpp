#include "CommandLine.h"

#include "Commands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

namespace al2lp {
namespace {

constexpr int stepLimit = 1'000'000;

template <class Value> using Choices = std::vector<std::pair<std::string, Value>>;

/// An option whose value is one of a few words.
template <class Value, class Stored>
CLI::Option *addChoice(CLI::App &app, const std::string &name, Stored &stored,
                       const Choices<Value> &choices, const std::string &help) {
  const auto keys = std::views::keys(choices);
  const std::vector<std::string> words(keys.begin(), keys.end());
  const auto store = [&stored, choices](const std::string &word) {
    stored = std::ranges::find(choices, word, &Choices<Value>::value_type::first)->second;
  };
  return app.add_option_function<std::string>(name, store, help)
      ->check(CLI::IsMember(words).description(""))
      ->type_name(fmt::to_string(fmt::join(words, "|")));
}

CLI::Option *addNumber(CLI::App &app, const std::string &name, std::optional<int> &stored,
                       int highest, const std::string &help) {
  return app.add_option_function<int>(
                name, [&stored](int number) { stored = number; }, help)
      ->check(CLI::Range(0, highest).description(""))
      ->type_name("N");
}

void addSourceOptions(CLI::App &app, Arguments &arguments) {
  SourceOptions &source = arguments.source;
  app.add_option("FILE", arguments.files, "Source files, read as one program; - is stdin")
      ->type_name("");
  app.add_option("-o", arguments.output, "Write here instead of to stdout")->type_name("OUT");
  addChoice<Language>(app, "--lang", source.language,
                      {{"al", Language::Fal},
                       {"fal", Language::Fal},
                       {"gdl", Language::Gdl},
                       {"kif", Language::Kif},
                       {"hrf", Language::Infix}},
                      "Override the extension");
  app.add_flag("--concurrent", source.concurrent, "Allow any number of actions in a step");
  app.add_option("-c,--const", source.constants, "Override a #const")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  addNumber(app, "--goal", source.goal, std::numeric_limits<int>::max(), "Score at least N");
  app.add_option_function<std::string>(
         "--role", [&source](const std::string &role) { source.role = role; },
         "Whose score counts, or `all`")
      ->type_name("ROLE");
}

void addPassOptions(CLI::App &app, Arguments &arguments) {
  PassOptions &passes = arguments.passes;
  addChoice<Target>(app, "--target", passes.target,
                    {{"clingo", Target::Clingo}, {"iclingo", Target::Iclingo}},
                    "clingo 5 (default) or iclingo 3");
  CLI::Option *horizon =
      addNumber(app, "--horizon", passes.horizon, stepLimit, "Plans of exactly N steps, one-shot");
  addNumber(app, "--max-steps", passes.maxSteps, stepLimit, "Plans of up to N steps")
      ->excludes(horizon);
  addChoice<PlanPromise>(app, "--plans", arguments.plans,
                         {{"shortest", PlanPromise::Shortest}, {"any", PlanPromise::Any}},
                         "Which plans -O2 keeps");
  addChoice<Shown>(app, "--show", passes.show, {{"actions", Shown::Actions}, {"all", Shown::All}},
                   "What an answer shows");
  addChoice<int>(app, "-O", passes.level, {{"0", 0}, {"1", 1}, {"2", 2}},
                 "Optimisation level (default 2)");
}

void addInspectionOptions(CLI::App &app, Arguments &arguments) {
  addChoice<Emit>(app, "--emit", arguments.emit,
                  {{"ir", Emit::Ir}, {"domains", Emit::Domains}, {"graph", Emit::Graph}},
                  "Print this instead of the program");
  std::set<std::string> passNames;
  for (const Pass &pass : pipeline())
    passNames.emplace(pass.name);
  app.add_option("--print-after", arguments.printAfter, "Print the IR to stderr after a pass")
      ->check(CLI::IsMember(passNames).description(""))
      ->type_name("PASS")
      ->allow_extra_args(false)
      ->delimiter(',');
  app.add_flag("--time-passes", arguments.timePasses, "Print each pass's time to stderr");
}

void configureHelp(CLI::App &app) {
  app.set_version_flag("--version", "al2lp " AL2LP_VERSION);
  app.get_formatter()->column_width(34);
  app.get_formatter()->right_column_width(64);
  app.get_formatter()->enable_footer_formatting(false);
  app.footer("EXAMPLES:\n"
             "  al2lp domain.al instance.al -o problem.lp\n"
             "  al2lp game.kif | clingo\n"
             "  al2lp solve domain.al instance.al");
  app.failure_message([](const CLI::App *, const CLI::Error &error) {
    return fmt::format("al2lp: error: {}\nRun `al2lp --help` for the options.\n", error.what());
  });
}

} // namespace

std::variant<Arguments, ExitCode> parseCommandLine(int argc, const char *const *argv) {
  Arguments arguments;
  arguments.command = compileCommand;
  CLI::App app("Compiles the Functional Action Language and GDL to answer set programs.", "al2lp");
  configureHelp(app);
  addSourceOptions(app, arguments);
  addPassOptions(app, arguments);
  addInspectionOptions(app, arguments);

  try {
    app.parse(argc, argv);
    if (arguments.files.empty())
      throw CLI::RequiredError("FILE");
  } catch (const CLI::ParseError &error) {
    return app.exit(error) == 0 ? ExitCode::Done : ExitCode::BadUsage;
  }
  return arguments;
}

} // namespace al2lp
