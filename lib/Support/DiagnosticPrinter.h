#pragma once

#include "Support/Diagnostics.h"

namespace al2lp {

/// One run shows this many errors at most, so a checker may stop once it has more.
inline constexpr std::size_t shownErrorLimit = 20;

enum class Colour : std::uint8_t { Off, On };

std::string_view severityName(Severity severity);

/// `file:line:column: label: message`, then the source line and a caret under the range.
std::string renderExcerpt(const Sources &sources, SourceRange range, std::string_view label,
                          std::string_view message, Colour colour = Colour::Off);

std::string renderDiagnostics(const Diagnostics &diagnostics, const Sources &sources,
                              Colour colour = Colour::Off);

} // namespace al2lp
