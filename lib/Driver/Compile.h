#pragma once

#include "Passes/PassManager.h"
#include "Support/Diagnostics.h"

namespace al2lp {

/// A horizon, or a bound on the length of a plan, may be this large.
inline constexpr int stepLimit = 1'000'000;

enum class Language : std::uint8_t {
  Fal,
  /// KIF or infix, as the file's extension or first token says.
  Gdl,
  Kif,
  Infix,
};

/// What changes the meaning of the source.
struct SourceOptions {
  /// Overrides the files' extensions.
  std::optional<Language> language = {};
  bool concurrent = false;
  /// Overrides of `#const`, each as `name=value`.
  std::vector<std::string> constants = {};
  /// The least score that wins a game.
  std::optional<int> goal = {};
  /// Whose score counts: a role, or `all`.
  std::optional<std::string> role = {};
};

/// A checked source program, as IR.
struct Lowered {
  /// Never `Gdl`: the notation of a game is settled by now.
  Language language;
  Program program;
};

std::optional<Lowered> lower(std::span<const FileId> files, const Sources &sources,
                             const SourceOptions &options, Diagnostics &diagnostics);

/// The promise that holds for what the user asked for. It is `Every` under an option that needs
/// all plans, and by default `Any` for a game and `Shortest` otherwise.
PlanPromise promiseFor(const Program &program, const PassOptions &options,
                       std::optional<PlanPromise> asked);

/// A program that is ready to print.
struct Compiled {
  Program program;
  PassContext context;

  [[nodiscard]] bool isIncremental() const;
  /// Rules and directives alone, for libclingo.
  [[nodiscard]] std::string rules() const;
  /// The whole output file, with its header and comments.
  [[nodiscard]] std::string text(const Sources &sources) const;
};

Compiled compile(Program program, const PassOptions &options, const PassObserver &observer = {});

} // namespace al2lp
