#pragma once

#include "IR/Rule.h"

namespace al2lp {

/// The atom of a literal that is neither negated nor an aggregate, or null.
inline const Atom *positiveAtom(const Literal &literal) {
  const auto *plain = std::get_if<AtomLiteral>(&literal);
  return plain != nullptr && !plain->negated ? &plain->atom : nullptr;
}

} // namespace al2lp
