#pragma once

#include "Fal/Lowering/Simplify.h"

/// The grounders overflow in work of their own, even where each term of a rule fits in 32 bits.
namespace al2lp::fal {

/// gringo 3 orders numbers by subtracting them. This test means the same, and never subtracts
/// numbers that are too far apart.
Comparison byHalves(const Comparison &test);

/// How far from 0 a number of the program can be.
std::int64_t reachOf(const Tree &tree, const Declarations &declarations);

/// clingo 5 solves a term for its variable to match it with a value, also to find which rules
/// depend on a head. Where that could overflow, this hides the variable behind a division by 1.
Term withoutSolving(Term term, const Possible &possible, std::int64_t reach);

} // namespace al2lp::fal
