#pragma once

#include "Support/Source.h"

#include <fmt/base.h>

#include <stdexcept>

namespace al2lp {

enum class Severity : std::uint8_t { Remark, Warning, Error };

/// One entry of the catalogue in `Support/Catalogue`.
struct DiagnosticKind {
  std::string_view name;
  Severity severity;
  std::string_view format;
};

struct Diagnostic {
  struct Note {
    SourceRange range;
    std::string message;
  };

  DiagnosticKind kind;
  SourceRange range;
  std::string message;
  std::vector<Note> notes;

  /// Adds a second place to look at or, with no range, a line of advice.
  Diagnostic &note(SourceRange where, std::string text);
};

/// Collects what library code reports. The driver decides how to show it.
class Diagnostics {
public:
  /// The result stays valid while this object lives.
  template <class... Arguments>
  Diagnostic &report(const DiagnosticKind &kind, SourceRange range, const Arguments &...arguments) {
    return add(kind, range, fmt::make_format_args(arguments...));
  }

  [[nodiscard]] std::size_t errorCount() const { return errors; }
  [[nodiscard]] bool hasErrors() const { return errors > 0; }

  /// Everything reported, in source order and without repeats.
  [[nodiscard]] std::vector<Diagnostic> sorted() const;

private:
  Diagnostic &add(const DiagnosticKind &kind, SourceRange range, fmt::format_args arguments);

  std::deque<Diagnostic> reported;
  std::size_t errors = 0;
};

/// A fault of the compiler, never of its input.
class InternalError : public std::logic_error {
public:
  using std::logic_error::logic_error;
};

} // namespace al2lp
