#pragma once

#include "Gdl/Alternatives.h"
#include "Gdl/Game.h"
#include "Support/Diagnostics.h"

namespace al2lp::gdl {

/// Turns sentences into rules, and reports each that is wrong by itself.
class GameBuilder {
public:
  GameBuilder(Game &game, const Sources &sources, Diagnostics &diagnostics)
      : game(game), sources(sources), diagnostics(diagnostics) {}

  void add(const Expression &sentence);

private:
  Expression withOrsNamed(const Expression &formula, SourceRange origin);
  bool fitsExpansionLimit(std::span<const Expression> body, SourceRange sentence);
  bool checkSafety(const Expression &head, const Alternative &body, bool oneOfSeveral);
  void addRule(const Expression &head, const Alternative &body, SourceRange origin);

  Game &game;
  const Sources &sources;
  Diagnostics &diagnostics;
  double addedLiterals = 0;
  std::size_t namedOrs = 0;
};

} // namespace al2lp::gdl
