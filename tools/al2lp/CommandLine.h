#pragma once

#include "Common/Tool.h"
#include "Driver/Compile.h"
#include "Search/SolveOptions.h"
#include "Support/WarningOptions.h"

namespace al2lp {

enum class Emit : std::uint8_t { Program, Ir, Task, Domains, Graph };

enum class Format : std::uint8_t { Text, Plan, Json, Html };

class Session;

/// What the command line asks for.
struct Arguments {
  ExitCode (*command)(Session &) = nullptr;
  std::vector<std::string> files;
  std::string output = "-";
  SourceOptions source;
  WarningOptions warnings;
  PassOptions passes;
  std::optional<PlanPromise> plans;

  Emit emit = Emit::Program;
  Watch watch;
  bool stats = false;

  Format format = Format::Text;
  std::string planFile;
  std::optional<int> planCount;
  std::optional<int> threads;
  std::optional<double> timeLimit;
  std::optional<std::int64_t> memoryLimit;
  std::optional<EngineChoice> engine;
};

/// The arguments or, once help or a usage error is printed, how to exit.
std::variant<Arguments, ExitCode> parseCommandLine(int argc, const char *const *argv);

} // namespace al2lp
