#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace al2lp {

/// An interned name: cheap to copy, compare and hash. Names are ordered by their text.
class Name {
public:
  Name();
  explicit Name(std::string_view text);

  /// A name with a fixed meaning in the IR. It differs from every name an author can write.
  static Name builtin(std::string_view text);

  [[nodiscard]] const std::string &text() const { return entry->text; }
  [[nodiscard]] bool isBuiltin() const { return entry->builtin; }
  [[nodiscard]] bool empty() const { return entry->text.empty(); }
  [[nodiscard]] std::size_t hash() const { return std::hash<const void *>()(entry); }

  bool operator==(const Name &) const = default;
  std::strong_ordering operator<=>(const Name &other) const;

private:
  struct Entry {
    std::string text;
    bool builtin;
  };
  Name(std::string_view text, bool builtin);

  const Entry *entry;
};

/// Lets fmt print a name.
inline std::string_view format_as(Name name) { return name.text(); }

} // namespace al2lp

template <> struct std::hash<al2lp::Name> {
  std::size_t operator()(al2lp::Name name) const noexcept { return name.hash(); }
};
