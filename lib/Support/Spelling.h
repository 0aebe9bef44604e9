#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace al2lp {

/// The candidate that `word` is most likely a misspelling of, if any is close enough.
std::optional<std::string_view> nearestSpelling(std::string_view word,
                                                std::span<const std::string_view> candidates);

/// `text` with each control character, line breaks included, replaced by a space.
std::string withoutControls(std::string_view text);

/// In lower case.
std::string foldCase(std::string_view word);

/// "1 step" or "2 steps".
std::string counted(std::size_t count, std::string_view noun);

} // namespace al2lp
