#include "Support/Spelling.h"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <numeric>
#include <vector>

namespace al2lp {
namespace {

constexpr std::size_t longestComparedWord = 64;

/// Insertions, deletions, replacements and swaps of neighbours, with letter case ignored.
std::size_t editDistance(std::string_view a, std::string_view b) {
  const auto same = [](unsigned char x, unsigned char y) {
    return std::tolower(x) == std::tolower(y);
  };
  std::vector<std::size_t> current(b.size() + 1);
  std::ranges::iota(current, 0);
  std::vector<std::size_t> previous = current;
  std::vector<std::size_t> beforePrevious = current;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    beforePrevious.swap(previous);
    previous.swap(current);
    current[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      current[j] = std::min({previous[j] + 1, current[j - 1] + 1,
                             previous[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
        current[j] = std::min(current[j], beforePrevious[j - 2] + 1);
    }
  }
  return current.back();
}

} // namespace

std::optional<std::string_view> nearestSpelling(std::string_view word,
                                                std::span<const std::string_view> candidates) {
  if (word.size() > longestComparedWord)
    return std::nullopt;
  // Any one-letter name is one edit from any other, so short words get little slack.
  const std::size_t slack = (word.size() + 1) / 3;
  std::optional<std::pair<std::size_t, std::string_view>> best;
  for (const std::string_view candidate : candidates) {
    if (candidate == word || candidate.size() > word.size() + slack ||
        word.size() > candidate.size() + slack)
      continue;
    const std::pair scored(editDistance(word, candidate), candidate);
    if (scored.first <= slack && (!best || scored < *best))
      best = scored;
  }
  return best ? std::optional(best->second) : std::nullopt;
}

std::string withoutControls(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(plain, [](unsigned char byte) { return std::iscntrl(byte) != 0; }, ' ');
  return plain;
}

std::string foldCase(std::string_view word) {
  std::string folded(word);
  for (char &letter : folded)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return folded;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace al2lp
