#pragma once

#include "Fal/Tree/Tree.h"

#include <algorithm>
#include <unordered_map>

namespace al2lp::fal {

/// A sort, or any other set without variables, may have this many members.
inline constexpr std::int64_t sortSizeLimit = 1'000'000;

struct Signature {
  Identifier name;
  FunctionKind kind;
  /// The domain, and then the range.
  std::vector<ValueSet> sets;
  std::optional<Term> defaultValue = {};
  bool shown = false;

  [[nodiscard]] std::size_t arity() const { return sets.size() - 1; }
  [[nodiscard]] const ValueSet &range() const { return sets.back(); }
};

template <class Meaning> struct Declared {
  Meaning meaning;
  SourceRange origin;
};

template <class Meaning> using Table = std::unordered_map<Name, Declared<Meaning>>;

/// What the names of a program stand for.
struct Declarations {
  Table<ValueSet> sorts;
  /// Each constant and each `#const`, with its value.
  Table<Term> constants;
  Table<ValueSet> variables;
  /// Indices into `signatures`, which is in the order of the source.
  Table<std::size_t> functions;
  std::vector<Signature> signatures;

  [[nodiscard]] std::size_t indexOf(const Expression &call) const {
    return functions.at(call.name).meaning;
  }
  [[nodiscard]] const Signature &operator[](const Expression &call) const {
    return signatures[indexOf(call)];
  }
  [[nodiscard]] bool hasTime() const {
    return std::ranges::any_of(signatures, [](const Signature &signature) {
      return signature.kind != FunctionKind::Static;
    });
  }
};

} // namespace al2lp::fal
