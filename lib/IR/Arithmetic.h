#pragma once

#include "IR/Term.h"

/// Writes arithmetic as it reads. These build terms, and work nothing out.
namespace al2lp {

/// The number must fit in 32 bits.
inline Term integer(std::int64_t value) { return Term::integer(static_cast<std::int32_t>(value)); }

inline Term operator+(Term a, Term b) { return Term::operation(Operator::Add, {a, b}); }
inline Term operator-(Term a, Term b) { return Term::operation(Operator::Subtract, {a, b}); }
inline Term operator*(Term a, Term b) { return Term::operation(Operator::Multiply, {a, b}); }
inline Term operator/(Term a, Term b) { return Term::operation(Operator::Divide, {a, b}); }
inline Term operator%(Term a, Term b) { return Term::operation(Operator::Modulo, {a, b}); }
inline Term absolute(Term term) { return Term::operation(Operator::Absolute, {term}); }

inline Term times(std::int64_t factor, Term term) {
  return factor == 1 ? term : factor == -1 ? integer(0) - term : integer(factor) * term;
}

} // namespace al2lp
