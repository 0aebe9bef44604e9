#pragma once

#include "StateSpace/SearchSpace.h"
#include "StateSpace/StateRegistry.h"

namespace al2lp::statespace {

/// The states around some roots, by their distance. They are numbered as they are found, so each
/// layer is a range of numbers, and there is no queue.
class Layers {
public:
  Layers(SearchSpace &space, States roots, engine::Supervisor &supervisor,
         std::vector<Word> compared = {})
      : states(space.words(), supervisor, 0, std::move(compared)), space(space) {
    states.insert(roots);
  }

  /// The distance of the newest states.
  [[nodiscard]] int depth() const { return layers; }
  [[nodiscard]] bool isLayerComplete() const { return expanded == layerStart; }
  [[nodiscard]] StateId layerSize() const { return states.size() - layerStart; }
  [[nodiscard]] bool isOlder(StateId id) const { return id < layerStart; }

  void startLayer() {
    layerStart = states.size();
    ++layers;
  }

  /// Adds the successors of one batch of the layer before. Returns their numbers.
  std::span<const StateId> grow(bool upToSymmetry, std::int64_t &work) {
    const States batch = states.batch(expanded, layerStart);
    const Successors &successors =
        upToSymmetry ? space.expandUpToSymmetry(batch) : space.expand(batch);
    StateId fresh = states.size();
    const std::span<const StateId> ids = states.insert(successors.states);
    for (std::size_t edge = 0; edge < ids.size(); ++edge)
      if (ids[edge] == fresh)
        states.parentOf(fresh++) = expanded + successors.edges[edge].lane;
    expanded += static_cast<StateId>(batch.size() / space.words());
    work += successors.work + states.workFor(ids.size());
    return ids;
  }

  StateRegistry states;

private:
  SearchSpace &space;
  StateId expanded = 0;
  StateId layerStart = 0;
  int layers = 0;
};

} // namespace al2lp::statespace
