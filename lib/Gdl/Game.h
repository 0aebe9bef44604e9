#pragma once

#include "Gdl/Notation.h"
#include "IR/Program.h"

namespace al2lp::gdl {

/// A game's rules, with the places that a message about one may point to.
struct Game {
  struct Places {
    SourceRange head;
    /// One for each literal.
    std::vector<SourceRange> body;
  };

  Notation notation = Notation::Kif;
  Program program;
  /// One for each rule.
  std::vector<Places> places = {};
};

} // namespace al2lp::gdl
