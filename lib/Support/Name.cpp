#include "Support/Name.h"

#include <array>
#include <deque>
#include <mutex>
#include <tuple>
#include <unordered_map>

namespace al2lp {

Name::Name() {
  static const Name empty("", false);
  entry = empty.entry;
}

Name::Name(std::string_view text) : Name(text, false) {}

Name Name::builtin(std::string_view text) { return {text, true}; }

Name::Name(std::string_view text, bool builtin) {
  struct Pool {
    std::mutex mutex;
    std::deque<Entry> entries;
    std::array<std::unordered_map<std::string_view, const Entry *>, 2> byText;
  };
  // Never destroyed: names outlive every static object, and freeing them would only slow the exit.
  static auto *const pool = new Pool;

  const std::scoped_lock lock(pool->mutex);
  auto &byText = pool->byText.at(builtin ? 1 : 0);
  if (const auto found = byText.find(text); found != byText.end()) {
    entry = found->second;
    return;
  }
  entry = &pool->entries.emplace_back(Entry{std::string(text), builtin});
  byText.emplace(entry->text, entry);
}

std::strong_ordering Name::operator<=>(const Name &other) const {
  if (entry == other.entry)
    return std::strong_ordering::equal;
  return std::tie(entry->text, entry->builtin) <=>
         std::tie(other.entry->text, other.entry->builtin);
}

} // namespace al2lp
