#include "Support/Source.h"

#include <algorithm>

namespace al2lp {

FileId Sources::add(std::string path, std::string text) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark))
    text.erase(0, byteOrderMark.size());

  std::vector<std::uint32_t> lineStarts{0};
  for (std::uint32_t next = 1; next <= text.size(); ++next) {
    const char byte = text[next - 1];
    if (byte == '\n' || (byte == '\r' && text[next] != '\n'))
      lineStarts.push_back(next);
  }
  files.push_back({std::move(path), std::move(text), std::move(lineStarts)});
  return static_cast<FileId>(files.size());
}

std::string_view Sources::text(SourceRange range) const {
  return text(range.file).substr(range.begin, range.end - range.begin);
}

SourcePosition Sources::position(SourceRange range) const {
  const File &file = files[range.file - 1];
  const auto following = std::ranges::upper_bound(file.lineStarts, range.begin);
  const std::uint32_t start = *std::prev(following);
  std::string_view line = std::string_view(file.text).substr(
      start, following == file.lineStarts.end() ? std::string_view::npos : *following - start);
  line = line.substr(0, line.find_last_not_of("\r\n") + 1);
  return {.path = file.path,
          .line = static_cast<std::uint32_t>(following - file.lineStarts.begin()),
          .column = range.begin - start + 1,
          .lineText = line};
}

} // namespace al2lp
