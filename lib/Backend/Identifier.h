#pragma once

#include <string>
#include <string_view>

namespace al2lp {

/// The nearest text that both solvers take as a constant or a predicate: `speed+` gives
/// `speed_plus`. Text that is fine already comes back unchanged.
std::string symbolIdentifier(std::string_view text);

/// The same for a variable: `?row` gives `Row`.
std::string variableIdentifier(std::string_view text);

} // namespace al2lp
