#pragma once

#include "Engine/Engine.h"
#include "Ground/Task/Task.h"

#include <memory>

/// The state-space engine: several searches over the states of an operator task, which take turns.
namespace al2lp::statespace {

/// For tests and measurements.
struct Settings {
  /// One of `searchNames`, to run that search alone.
  std::string only = {};
  /// Uses from the start what otherwise waits until a task has proved hard.
  bool eager = false;
};

std::vector<std::string> searchNames();

/// It takes an operator task. Any target score must be part of the goal already.
std::unique_ptr<engine::Engine> makeEngine(std::shared_ptr<const ground::Task> task,
                                           Settings settings = {});

} // namespace al2lp::statespace
