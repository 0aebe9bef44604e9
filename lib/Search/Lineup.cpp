#include "Search/Lineup.h"

#include <fmt/format.h>

namespace al2lp {
namespace {

/// Search has answered most small problems before the solver could have ground them.
constexpr std::int64_t headStartOfSearch = 40 * millisecondOfWork;
constexpr std::int64_t proverDelay = 100 * millisecondOfWork;
constexpr int proverHandicap = 16;
constexpr int costProverHandicap = 4;
constexpr std::int64_t climberDelay = 250 * millisecondOfWork;
constexpr int climberHandicap = 8;

} // namespace

Lineup lineupToList(const Subject &subject, const Vocabulary &vocabulary,
                    const SolveOptions &options) {
  Lineup lineup;
  if (options.engine == EngineChoice::Search || (!options.engine && !vocabulary.isTimeless()))
    lineup.push_back({"state-space engine", makeSearchEngine(subject)});
  if (options.engine != EngineChoice::Search)
    lineup.push_back(
        {"ASP engine", makeAspEngine(subject, vocabulary), lineup.empty() ? 0 : headStartOfSearch});
  return lineup;
}

Lineup lineupFor(const engine::Query &query, const Subject &subject, const Vocabulary &vocabulary,
                 const SolveOptions &options, const AspSettings &asp) {
  Lineup lineup = lineupToList(subject, vocabulary, options);
  if (options.engine == EngineChoice::Search)
    return lineup;
  const auto aspEngine = [&](std::size_t lane, bool climbs = false) {
    AspSettings settings = asp;
    settings.lane = lane;
    settings.climbs = climbs;
    return makeAspEngine(subject, vocabulary, std::move(settings));
  };
  lineup.back().engine = aspEngine(0);
  const bool hasSearch = lineup.size() > 1;
  std::size_t lane = 1;
  for (; lineup.size() < options.threads; ++lane)
    lineup.push_back({fmt::format("ASP engine {}", lane + 1), aspEngine(lane)});
  if (hasSearch && options.threads > 1)
    lineup.front().standIn = aspEngine(lane);
  if (vocabulary.isTimeless())
    return lineup;

  lineup.push_back({"prover", makeProver(subject), proverDelay, proverHandicap, true});
  if (query.quality == engine::Quality::Cheapest && !query.maxSteps)
    lineup.push_back(
        {"prover of costs", makeCostProver(subject), headStartOfSearch, costProverHandicap, true});
  // A limit then has a play to show, even if the highest score is never reached.
  if (subject.targets().size() > 1)
    lineup.push_back({"climber", aspEngine(0, true), climberDelay, climberHandicap, true});
  return lineup;
}

} // namespace al2lp
