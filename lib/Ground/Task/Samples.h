#pragma once

#include "Ground/Task/Simulator.h"

namespace al2lp::ground {

/// The states met on seeded random walks, the initial state first. They refute wrong guesses
/// cheaply, and prove nothing.
std::vector<States> sampleStates(const Task &task);

/// For each signal, whether it is true in every sample.
std::vector<bool> holdInSamples(const Task &task, const std::vector<States> &samples,
                                const Signals &signals);

} // namespace al2lp::ground
