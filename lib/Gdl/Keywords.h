#pragma once

#include "IR/Rule.h"

namespace al2lp::gdl {

/// A relation that GDL gives a meaning.
struct Keyword {
  std::string_view word;
  Predicate predicate;
  /// The section of the rules that have it as their head. Without one, it cannot be a head.
  std::optional<Section> section;
  bool readable;
};

/// The keyword that is spelled so, or null.
const Keyword *findKeyword(Name word);

/// The word that an author reads a predicate by.
std::string_view wordFor(Predicate predicate);

} // namespace al2lp::gdl
