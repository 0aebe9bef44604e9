#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// The installed interface, as `<al2lp/Api.h>`. It needs only the standard library.
namespace al2lp::api {

enum class Solver : std::uint8_t { Clingo, Iclingo };

/// Each has the meaning of the command line's option of that name.
struct Options {
  Solver target = Solver::Clingo;
  int level = 2;
  std::optional<int> horizon = {};
  std::optional<int> maxSteps = {};
  bool concurrent = false;
  /// Each as `name=value`.
  std::vector<std::string> constants = {};
  std::optional<int> goal = {};
  std::optional<std::string> role = {};
};

struct Diagnostic {
  /// As the manual lists it.
  std::string name;
  /// `error`, `warning` or `remark`.
  std::string severity;
  std::string message;
  /// From 1, or 0 if it is about no place. Columns count bytes.
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

struct Result {
  /// There is none after an error.
  std::optional<std::string> program;
  std::vector<Diagnostic> diagnostics;
  /// The diagnostics as the command prints them.
  std::string report;
};

/// Compiles `text`. The extension of `name` gives its language, and no file is read.
/// Options that the command would refuse throw `std::invalid_argument`.
Result compile(const std::string &name, std::string text, const Options &options = {});

} // namespace al2lp::api
