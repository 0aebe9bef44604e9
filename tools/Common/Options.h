#pragma once

#include "Common/Tool.h"
#include "Driver/Compile.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <ranges>

/// The options that the tools share. CLI11 is slow to compile, so one file of each includes this.
namespace al2lp {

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

inline CLI::Option *addNumber(CLI::App &app, const std::string &name, std::optional<int> &stored,
                              int highest, const std::string &help) {
  // CLI11's own conversion reads `010` as octal.
  const auto store = [&stored, name, highest](const std::string &word) {
    int number = 0;
    const char *last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, number);
    if (error != std::errc() || end != last || number < 0 || number > highest)
      throw CLI::ValidationError(
          name, fmt::format("`{}` is not a number from 0 to the limit of {}", word, highest));
    stored = number;
  };
  return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

/// Prints the help, the version or a usage error.
inline ExitCode exitFor(const CLI::App &app, const CLI::ParseError &error) {
  if (app.exit(error) != 0)
    return ExitCode::BadUsage;
  return std::cout.flush() ? ExitCode::Done : ExitCode::BadInput;
}

/// The level that `passes` starts with is the default.
inline void addPassOptions(CLI::App &app, PassOptions &passes, std::optional<PlanPromise> &plans) {
  addChoice<Target>(app, "--target", passes.target,
                    {{"clingo", Target::Clingo}, {"iclingo", Target::Iclingo}},
                    "clingo 5 (default) or iclingo 3");
  CLI::Option *horizon =
      addNumber(app, "--horizon", passes.horizon, stepLimit, "Plans of exactly N steps, one-shot");
  addNumber(app, "--max-steps", passes.maxSteps, stepLimit, "Plans of up to N steps")
      ->excludes(horizon);
  addChoice<PlanPromise>(app, "--plans", plans,
                         {{"shortest", PlanPromise::Shortest},
                          {"one", PlanPromise::OneShortest},
                          {"any", PlanPromise::Any},
                          {"cheapest", PlanPromise::Cheapest}},
                         "Which plans are wanted");
  addChoice<Shown>(app, "--show", passes.show, {{"actions", Shown::Actions}, {"all", Shown::All}},
                   "What an answer shows");
  addChoice<int>(app, "-O", passes.level, {{"0", 0}, {"1", 1}, {"2", 2}},
                 fmt::format("Optimisation level (default {})", passes.level));
}

inline void addPassNames(CLI::App &app, const std::string &name, std::vector<std::string> &stored,
                         const std::string &help) {
  app.add_option(name, stored, help)
      ->check(CLI::IsMember(passNames()).description(""))
      ->type_name("PASS")
      ->allow_extra_args(false)
      ->delimiter(',');
}

inline void addStatsOption(CLI::App &app, bool &stats) {
  app.add_flag("--stats", stats, "Print findings and times to stderr");
}

inline void addWatchOptions(CLI::App &app, Watch &watch) {
  addPassNames(app, "--print-after", watch.printAfter, "Print the IR to stderr after a pass");
  app.add_flag("--time-passes", watch.timePasses, "Print each pass's time to stderr");
}

} // namespace al2lp
