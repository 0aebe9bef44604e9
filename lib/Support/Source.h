#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace al2lp {

/// Files are numbered from 1; 0 stands for no file.
using FileId = std::uint32_t;

/// The bytes from `begin` up to `end` of one file.
struct SourceRange {
  FileId file = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] bool isKnown() const { return file != 0; }
  auto operator<=>(const SourceRange &) const = default;
};

/// Where a range starts. Both numbers count from 1, and columns count bytes.
struct SourcePosition {
  std::string_view path;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  /// The whole line, without its line break.
  std::string_view lineText;
};

/// Owns all source text, and works out lines and columns.
class Sources {
public:
  /// Takes a file's bytes. A leading byte order mark is dropped.
  FileId add(std::string path, std::string text);

  [[nodiscard]] const std::string &path(FileId file) const { return files[file - 1].path; }
  [[nodiscard]] std::string_view text(FileId file) const { return files[file - 1].text; }
  [[nodiscard]] std::string_view text(SourceRange range) const;
  [[nodiscard]] SourcePosition position(SourceRange range) const;

private:
  struct File {
    std::string path;
    std::string text;
    std::vector<std::uint32_t> lineStarts;
  };
  std::deque<File> files;
};

} // namespace al2lp
