#include "Support/Files.h"

#include "Support/Catalogue/Files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace al2lp {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t fileSizeLimit = 64 * mebibyte;

struct Close {
  void operator()(std::FILE *file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Close>;

void require(bool succeeded) {
  if (!succeeded)
    throw std::system_error(errno, std::generic_category());
}

File open(const std::string &path) {
  File file(std::fopen(path.c_str(), "rb"));
  require(file != nullptr);
  return file;
}

/// Stops just past the size limit, since a stream may never end.
std::string readAll(std::FILE *file) {
  std::string text;
  std::array<char, 65536> block{};
  while (text.size() <= fileSizeLimit && std::feof(file) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    require(std::ferror(file) == 0);
  }
  return text;
}

} // namespace

std::optional<FileId> readFile(const std::string &path, Sources &sources,
                               Diagnostics &diagnostics) {
  const std::string shownPath = path == "-" ? "<stdin>" : path;
  try {
    std::string text = path == "-" ? readAll(stdin) : readAll(open(path).get());
    if (text.size() <= fileSizeLimit)
      return sources.add(shownPath, std::move(text));
    diagnostics.report(diag::fileTooLarge, {}, shownPath, fileSizeLimit / mebibyte);
  } catch (const std::system_error &error) {
    diagnostics.report(diag::cannotRead, {}, shownPath, error.code().message());
  }
  return std::nullopt;
}

} // namespace al2lp
