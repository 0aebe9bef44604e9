#include "StateSpace/Heuristics/LandmarkCount.h"

#include <algorithm>

namespace al2lp::statespace {
namespace {

ground::Signals signalsIn(const std::vector<ground::Landmark> &landmarks) {
  ground::Signals signals;
  for (const ground::Landmark &landmark : landmarks)
    signals.insert(signals.end(), landmark.anyOf.begin(), landmark.anyOf.end());
  return signals;
}

} // namespace

LandmarkCount::LandmarkCount(const Task &task, const Packing &packing,
                             std::vector<ground::Landmark> found)
    : landmarks(std::move(found)), evaluator(task, packing, signalsIn(landmarks)),
      holds(landmarks.size()), isDone(landmarks.size()) {
  for (const ground::Landmark &landmark : landmarks)
    size += 8 + std::ssize(landmark.neededFor) + std::ssize(landmark.bestAfter);
}

std::size_t LandmarkCount::estimate(States state, std::span<Word> reached, std::int64_t &work) {
  work += evaluator.run(state) + size;
  for (std::size_t i = 0; i < landmarks.size(); ++i) {
    holds[i] = std::ranges::any_of(landmarks[i].anyOf, [&](Signal signal) {
      return evaluator.holds(evaluator.operandOf(signal), 0);
    });
    reached[i / wordBits] |= Word{holds[i]} << (i % wordBits);
  }
  const auto wasReached = [&](std::size_t i) {
    return (reached[i / wordBits] >> (i % wordBits)) % 2 == 1;
  };
  std::size_t count = 0;
  for (std::size_t i = 0; i < landmarks.size(); ++i) {
    const ground::Landmark &landmark = landmarks[i];
    if (landmark.isGoal) {
      isDone[i] = holds[i] && std::ranges::all_of(landmark.bestAfter,
                                                  [&](std::size_t other) { return isDone[other]; });
      count += isDone[i] ? 0 : 1;
    } else {
      isDone[i] = wasReached(i);
      count +=
          holds[i] || (isDone[i] && std::ranges::all_of(landmark.neededFor, wasReached)) ? 0 : 1;
    }
  }
  return count;
}

} // namespace al2lp::statespace
