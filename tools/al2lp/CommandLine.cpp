#include "CommandLine.h"

#include "Commands.h"
#include "Common/Options.h"

namespace al2lp {
namespace {

void addWarningOption(CLI::App &app, WarningOptions &warnings) {
  const auto store = [&warnings](const std::vector<std::string> &words) {
    const std::vector<std::string_view> names = silenceableNames();
    for (const std::string &word : words) {
      if (word == "error")
        warnings.areErrors = true;
      else if (word.starts_with("no-") && std::ranges::count(names, word.substr(3)) > 0)
        warnings.silenced.push_back(word.substr(3));
      else
        throw CLI::ValidationError(
            "-W" + word,
            fmt::format("use -Werror, or -Wno-NAME for one of {}", fmt::join(names, ", ")));
    }
  };
  app.add_option_function<std::vector<std::string>>("-W", store, "Fail on any warning, or hide one")
      ->type_name("error|no-NAME")
      ->allow_extra_args(false);
}

void addSourceOptions(CLI::App &app, Arguments &arguments) {
  SourceOptions &source = arguments.source;
  app.add_option("FILE", arguments.files);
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
  addWarningOption(app, arguments.warnings);
}

void addInspectionOptions(CLI::App &app, Arguments &arguments) {
  addChoice<Emit>(
      app, "--emit", arguments.emit,
      {{"ir", Emit::Ir}, {"task", Emit::Task}, {"domains", Emit::Domains}, {"graph", Emit::Graph}},
      "Print this instead of the program");
  addWatchOptions(app, arguments.watch);
  addStatsOption(app, arguments.stats);
}

void addOutcomeOptions(CLI::App &app, Arguments &arguments) {
  addPassOptions(app, arguments.passes, arguments.plans);
  addChoice<Format>(app, "--format", arguments.format,
                    {{"text", Format::Text},
                     {"plan", Format::Plan},
                     {"json", Format::Json},
                     {"html", Format::Html}},
                    "How to print plans");
}

void addReportFormat(CLI::App &app, Arguments &arguments) {
  addChoice<Format>(app, "--format", arguments.format,
                    {{"text", Format::Text}, {"json", Format::Json}}, "How to print the result");
}

/// A number and one of the units K, M, G and T, each 1024 times the one before.
std::optional<std::int64_t> bytesIn(std::string_view size) {
  double amount = 0;
  const auto [end, error] =
      std::from_chars(size.data(), size.data() + size.size(), amount, std::chars_format::fixed);
  const std::string unit = CLI::detail::to_lower({end, size.data() + size.size()});
  for (int power = 1; const std::string letter : {"k", "m", "g", "t"}) {
    const double bytes = std::ldexp(amount, 10 * power++);
    if (error == std::errc() && bytes >= 1 && bytes < 0x1p62 &&
        (unit == letter || unit == letter + "b" || unit == letter + "ib"))
      return static_cast<std::int64_t>(bytes);
  }
  return std::nullopt;
}

void addSearchOptions(CLI::App &app, Arguments &arguments) {
  constexpr int threadLimit = 64;
  addNumber(app, "-n", arguments.planCount, std::numeric_limits<int>::max(),
            "Find N plans (default 1; 0 for all)");
  addNumber(app, "-j", arguments.threads, threadLimit,
            "Use N threads (default 1; 0 for one a core)");
  addChoice<EngineChoice>(app, "--engine", arguments.engine,
                          {{"asp", EngineChoice::Asp}, {"search", EngineChoice::Search}},
                          "Use only this engine");
  const auto setLimit = [&arguments](double seconds) {
    if (!(seconds > 0))
      throw CLI::ValidationError("--time-limit", "it must be more than 0");
    arguments.timeLimit = seconds;
  };
  app.add_option_function<double>("--time-limit", setLimit, "Stop after S seconds")->type_name("S");
  const auto setMemory = [&arguments](const std::string &word) {
    arguments.memoryLimit = bytesIn(word);
    if (!arguments.memoryLimit)
      throw CLI::ValidationError("--memory-limit",
                                 fmt::format("`{}` is not a size such as 512M or 4G", word));
  };
  app.add_option_function<std::string>("--memory-limit", setMemory,
                                       "Hold no more, as in 512M or 4G")
      ->type_name("SIZE");
  addStatsOption(app, arguments.stats);
}

void addCommands(CLI::App &app, Arguments &arguments) {
  const auto add = [&](const std::string &name, ExitCode (*command)(Session &),
                       const std::string &help, const std::string &example) -> CLI::App & {
    CLI::App &added = *app.add_subcommand(name, help)->footer("EXAMPLE:\n  " + example);
    added.callback([&arguments, command] { arguments.command = command; });
    addSourceOptions(added, arguments);
    return added;
  };
  app.require_subcommand(0, 1);
  CLI::App &solve = add("solve", solveCommand, "Find a plan and show it",
                        "al2lp solve domain.al instance.al --format html -o plan.html");
  addOutcomeOptions(solve, arguments);
  addSearchOptions(solve, arguments);
  addOutcomeOptions(add("decode", decodeCommand, "Show the plan in a solver's output, from stdin",
                        "al2lp domain.al | clingo | al2lp decode domain.al"),
                    arguments);
  CLI::App &replay = add("replay", replayCommand, "Carry out a plan and show each state",
                         "al2lp replay game.kif --plan moves.txt");
  replay.add_option("--plan", arguments.planFile, "One step a line; - is stdin")
      ->type_name("PLAN")
      ->required();
  addReportFormat(replay, arguments);
  addReportFormat(add("check", checkCommand, "Only report errors and warnings",
                      "al2lp check domain.al -Werror"),
                  arguments);
}

/// A source on stdin would leave nothing there for a plan or a solver's output.
void requireStdinOnce(const Arguments &arguments) {
  if ((arguments.command == decodeCommand || arguments.planFile == "-") &&
      std::ranges::count(arguments.files, "-") > 0)
    throw CLI::ValidationError("stdin holds the plan, so it cannot be a source file too");
}

/// A solver has no way to tell when longer plans cannot be cheaper.
void requireBoundForCheapest(const Arguments &arguments) {
  if (arguments.plans == PlanPromise::Cheapest && arguments.command != solveCommand &&
      !arguments.passes.maxSteps)
    throw CLI::ValidationError("`--plans cheapest` needs `--max-steps`, except in `solve`");
}

/// Of what `--emit` prints, only the task comes from passes.
void requirePassesToWatch(const CLI::App &app, Emit emit) {
  for (const char *option : {"--print-after", "--time-passes", "--stats"})
    if (emit != Emit::Program && emit != Emit::Task && app.count(option) > 0)
      throw CLI::ExcludesError("--emit", option);
}

/// What stands before a command belongs to the compiler, so the command would lose or ignore it.
void requireCommandFirst(const CLI::App &app) {
  if (!app.get_subcommands().empty() && !app.parse_order().empty())
    throw CLI::ValidationError(fmt::format("`{}` must come before the files and options",
                                           app.get_subcommands().front()->get_name()));
}

/// One line an option, so that the help fits a screen. The bash completion reads it.
class CompactHelp : public CLI::Formatter {
public:
  CompactHelp() {
    column_width(32);
    enable_description_formatting(false);
    enable_footer_formatting(false);
  }

  std::string make_description(const CLI::App *app) const override {
    return app->get_description() + '\n';
  }

  std::string make_usage(const CLI::App *app, std::string name) const override {
    return fmt::format("Usage: {}{} FILE... [OPTIONS]    (FILE - is stdin)\n", name,
                       app->get_parent() == nullptr ? " [SUBCOMMAND]" : "");
  }

  std::string make_positionals(const CLI::App * /*app*/) const override { return ""; }

  std::string make_option(const CLI::Option *option, bool /*isPositional*/) const override {
    const std::string form = option->get_name(false, true) + ' ' +
                             (option->get_expected_max() == 0 ? "" : option->get_type_name());
    return fmt::format("  {:{}}{}\n", form, get_column_width() - 2, option->get_description());
  }
};

void configureHelp(CLI::App &app) {
  app.formatter(std::make_shared<CompactHelp>());
  app.set_version_flag("--version", "al2lp " AL2LP_VERSION, "Print the version");
  app.footer("EXAMPLES:\n"
             "  al2lp domain.al instance.al -o problem.lp\n"
             "  al2lp game.kif | clingo\n"
             "  al2lp solve domain.al instance.al");
  app.failure_message([](const CLI::App *, const CLI::Error &error) {
    constexpr std::string_view prefix = "al2lp: ";
    std::string_view message = error.what();
    message.remove_prefix(message.starts_with(prefix) ? prefix.size() : 0);
    return fmt::format("{}error: {}\nRun `al2lp --help` for the options.\n", prefix, message);
  });
}

} // namespace

std::variant<Arguments, ExitCode> parseCommandLine(int argc, const char *const *argv) {
  Arguments arguments;
  arguments.command = compileCommand;
  CLI::App app("Compiles the Functional Action Language and GDL to answer set programs.", "al2lp");
  configureHelp(app);
  addSourceOptions(app, arguments);
  addPassOptions(app, arguments.passes, arguments.plans);
  addInspectionOptions(app, arguments);
  addCommands(app, arguments);

  try {
    app.parse(argc, argv);
    requireCommandFirst(app);
    if (arguments.files.empty())
      throw CLI::RequiredError("FILE");
    requireStdinOnce(arguments);
    requireBoundForCheapest(arguments);
    requirePassesToWatch(app, arguments.emit);
  } catch (const CLI::ParseError &error) {
    return exitFor(app, error);
  }
  return arguments;
}

} // namespace al2lp
