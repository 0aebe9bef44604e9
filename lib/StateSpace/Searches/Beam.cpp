// Beam search on the goal count: breadth-first search that keeps only the best states of each
// layer, and starts again with a wider beam when it fails. It compares only states of one depth, so
// it suits games that have a step limit, or in which each move uses something up.
//
// Between those runs come probes, which keep only the best children of one state in each layer. A
// wide beam soon descends from one ancestor and shares its mistakes, while each probe starts
// afresh.

#include "StateSpace/Searches/Common/Pursuit.h"
#include "StateSpace/StateRegistry.h"

#include <algorithm>
#include <random>

namespace al2lp::statespace {
namespace {

/// What decides between states with the same count, before chance does. Runs take these in turn.
enum class Taste : std::uint8_t {
  /// Paths that have had few moves to choose from, as in Warnsdorff's rule for a knight's tour.
  FewMoves,
  None,
  /// Those that keep their options open.
  ManyMoves,
};
constexpr std::size_t tasteCount = 3;

/// A run ends when it has gone this much further than twice the depth of its last progress.
constexpr int patience = 100;
/// Probes get one part of the work for so many that the other runs get.
constexpr std::int64_t widePerProbe = 8;
constexpr std::size_t widestProbe = 64;
/// About a millisecond's worth.
constexpr std::size_t successorsInABatch = 8'192;

/// Unlike a library's hash, it is the same in every run.
std::uint32_t scramble(std::uint64_t bits) {
  constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
  bits *= goldenRatio;
  return ((bits ^ (bits >> 32)) * goldenRatio) >> 32;
}

class Beam : public Search {
public:
  // NOLINTNEXTLINE(*-random-generator-seed): runs must repeat.
  explicit Beam(const SearchContext &context)
      : context(context), space(context.space), pursuit(context), goalCount(pursuit.goalCount()),
        layerMemory(context.supervisor) {
    pursuit.meetStart();
    restart();
  }

  std::optional<engine::Verdict> advance() override {
    if (const auto verdict = pursuit.verdict())
      return verdict;
    const StateId before = states->size();
    const bool isCutShort = depth == context.query.maxSteps && !layer.empty();
    if (layer.empty() || isCutShort) {
      if (!hasDropped) {
        pursuit.exhaust(isCutShort);
        return pursuit.verdict();
      }
      ++(isProbe ? probes : runs);
      isProbe = workOfProbes * widePerProbe < workOfRuns;
      restart();
    } else if (expanded < layer.size()) {
      expand();
    } else {
      startLayer();
    }
    (isProbe ? workOfProbes : workOfRuns) += pursuit.work;
    pursuit.spend(std::max(states->size(), before) - before);
    return std::nullopt;
  }

private:
  struct Candidate {
    GoalCount::Value estimate = 0;
    /// The moves that each earlier state of its path had, added up and signed by taste.
    std::int64_t moves = 0;
    /// In a probe, the children of a state share it.
    std::uint32_t chance = 0;
    StateId id = 0;

    auto operator<=>(const Candidate &) const = default;
  };

  void restart() {
    width = isProbe ? widestProbe : std::size_t{4} << (2 * (runs / tasteCount));
    layerMemory.need(6 * width * sizeof(Candidate));
    states.emplace(space.words(), context.supervisor);
    states->insert(space.packing().initial());
    layer = {{}};
    next.clear();
    worst.reset();
    expanded = 0;
    depth = depthOfProgress = 0;
    lowest = GoalCount::highest;
    hasDropped = false;
  }

  /// Keeps the best of the next layer.
  void trim() {
    if (next.size() <= width)
      return;
    pursuit.work += 15 * std::ssize(next);
    // Their order decides which path a state gets, so it may not be left to the library.
    std::vector<Candidate> ranked = next;
    std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(width) - 1);
    worst = ranked[width - 1];
    std::erase_if(next, [&](const Candidate &candidate) { return candidate > *worst; });
    hasDropped = true;
  }

  void keepBestSiblings() {
    const auto rank = [](const Candidate &candidate) {
      return std::tuple(candidate.estimate, candidate.moves, candidate.chance);
    };
    const auto best = rank(std::ranges::min(next));
    if (std::erase_if(next, [&](const Candidate &other) { return rank(other) != best; }) > 0)
      hasDropped = true;
  }

  void startLayer() {
    trim();
    if (isProbe && !next.empty())
      keepBestSiblings();
    layer = std::exchange(next, {});
    worst.reset();
    expanded = 0;
    ++depth;
    for (const Candidate &candidate : layer)
      if (candidate.estimate < lowest) {
        lowest = candidate.estimate;
        depthOfProgress = depth;
      }
    if (hasDropped && depth > (2 * depthOfProgress) + patience)
      layer.clear();
  }

  void expand() {
    const std::size_t count =
        std::min({batchSize, layer.size() - expanded, 1 + (successorsInABatch / branching)});
    const std::span<const Candidate> parents = std::span(layer).subspan(expanded, count);
    expanded += count;
    batch.clear();
    for (const Candidate &parent : parents)
      std::ranges::copy((*states)[parent.id], std::back_inserter(batch));
    // Reporting a plan expands other states, so these must not stay with the search space.
    std::swap(successors, space.expand(batch));
    pursuit.work += successors.work + (20 * std::ssize(parents));
    branching = 1 + (successors.edges.size() / count);
    moves.assign(count, 0);
    estimates.clear();
    for (std::size_t first = 0; first < successors.edges.size(); first += batchSize)
      evaluate(parents, first);
    select(parents);
  }

  void evaluate(std::span<const Candidate> parents, std::size_t first) {
    const std::size_t words = space.words();
    const auto edges = std::span(successors.edges)
                           .subspan(first, std::min(batchSize, successors.edges.size() - first));
    const States reached = States(successors.states).subspan(first * words, edges.size() * words);
    std::ranges::copy(goalCount.estimate(reached, pursuit.work), std::back_inserter(estimates));
    for (const Successors::Edge &edge : edges)
      ++moves[edge.lane];
    const auto pathTo = [&](std::size_t lane) {
      std::vector<Word> path = states->pathTo(parents[edges[lane].lane].id);
      std::ranges::copy(reached.subspan(lane * words, words), std::back_inserter(path));
      return path;
    };
    // A game is over in these.
    for (const Arrival &arrival : pursuit.meet(reached, pathTo)) {
      estimates[first + arrival.lane] = GoalCount::highest;
      --moves[edges[arrival.lane].lane];
    }
  }

  void select(std::span<const Candidate> parents) {
    const auto taste = static_cast<Taste>((isProbe ? probes : runs) % tasteCount);
    const int sign = taste == Taste::FewMoves ? 1 : taste == Taste::ManyMoves ? -1 : 0;
    const std::uint64_t salt = random();
    chosen.clear();
    batch.clear();
    for (std::size_t edge = 0; edge < estimates.size(); ++edge) {
      if (worst && estimates[edge] > worst->estimate)
        continue;
      const std::size_t lane = successors.edges[edge].lane;
      const Candidate candidate{estimates[edge], parents[lane].moves + (sign * moves[lane]),
                                scramble(salt + (isProbe ? lane : edge)), parents[lane].id};
      if (worst && candidate > *worst)
        continue;
      chosen.push_back(candidate);
      std::copy_n(&successors.states[edge * space.words()], space.words(),
                  std::back_inserter(batch));
    }
    StateId fresh = states->size();
    const std::span<const StateId> ids = states->insert(batch);
    for (std::size_t i = 0; i < ids.size(); ++i)
      if (ids[i] == fresh) {
        states->parentOf(fresh) = std::exchange(chosen[i].id, fresh);
        next.push_back(chosen[i]);
        ++fresh;
      }
    pursuit.work += states->workFor(ids.size()) + (15 * std::ssize(estimates));
    if (next.size() >= 2 * width)
      trim();
  }

  SearchContext context;
  SearchSpace &space;
  Pursuit pursuit;
  GoalCount goalCount;
  MemoryAccount layerMemory;
  std::mt19937_64 random;
  std::size_t runs = 0;
  std::size_t probes = 0;
  std::int64_t workOfRuns = 0;
  std::int64_t workOfProbes = 0;
  std::size_t branching = 1;

  bool isProbe = false;
  std::size_t width = 0;
  std::optional<StateRegistry> states;
  std::vector<Candidate> layer;
  std::size_t expanded = 0;
  std::vector<Candidate> next;
  /// Nothing worse can get into the next layer.
  std::optional<Candidate> worst;
  int depth = 0;
  int depthOfProgress = 0;
  GoalCount::Value lowest = 0;
  /// Until it has, a run is a whole breadth-first search.
  bool hasDropped = false;

  std::vector<Word> batch;
  Successors successors;
  std::vector<GoalCount::Value> estimates;
  /// For each lane, its successors in which play goes on.
  std::vector<std::int64_t> moves;
  std::vector<Candidate> chosen;
};

} // namespace

std::unique_ptr<Search> makeBeam(const SearchContext &context) {
  return std::make_unique<Beam>(context);
}

} // namespace al2lp::statespace
