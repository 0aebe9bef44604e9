#pragma once

#include <string>
#include <string_view>

namespace al2lp {

/// Any text as line comments, of which a solver reads nothing.
std::string asComment(std::string_view text);

} // namespace al2lp
