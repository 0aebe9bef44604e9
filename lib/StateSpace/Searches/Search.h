#pragma once

#include "StateSpace/SearchSpace.h"

namespace al2lp::statespace {

/// What a search works on, and whom it reports to.
struct SearchContext {
  SearchSpace &space;
  const engine::Query &query;
  engine::Supervisor &supervisor;
};

/// One algorithm at work on one query. The engine lets several take turns.
class Search {
public:
  virtual ~Search() = default;

  /// Does a little more, a millisecond's worth if it can, and spends that work with the supervisor.
  /// There is a verdict once it has ended. It may throw `OutOfMemory`.
  virtual std::optional<engine::Verdict> advance() = 0;
};

} // namespace al2lp::statespace
