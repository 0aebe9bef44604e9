#include "Support/Files.h"

#include "Support/Catalogue/Files.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <unistd.h>

namespace al2lp {
namespace {

namespace fs = std::filesystem;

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

File open(const fs::path &path, const char *mode) {
  File file(std::fopen(path.c_str(), mode));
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

void writeAll(std::FILE *file, std::string_view text) {
  require(std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0);
}

bool namesDescriptor(const fs::path &path) {
  std::error_code missing;
  return fs::equivalent(path.parent_path(), "/dev/fd", missing) && fs::is_regular_file(path);
}

/// Unlike `canonical`, this also follows a link whose target does not exist yet.
fs::path followLinks(fs::path path) {
  while (fs::is_symlink(path) && !namesDescriptor(path))
    path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// Replacing or reopening the file behind `/dev/stdout` would lose what the shell has put there.
File duplicateDescriptor(const fs::path &path) {
  File file(::fdopen(::dup(std::stoi(path.filename())), "wb"));
  require(file != nullptr);
  return file;
}

void replaceWhole(const fs::path &path, std::string_view text) {
  const bool exists = fs::exists(path);
  require(!exists || ::access(path.c_str(), W_OK) == 0);
  const fs::path draft = path.parent_path() / fmt::format(".al2lp-{}.tmp", ::getpid());
  File file = open(draft, "wbx");
  try {
    if (exists)
      fs::permissions(draft, fs::status(path).permissions());
    writeAll(file.get(), text);
    require(std::fclose(file.release()) == 0);
    fs::rename(draft, path);
  } catch (const std::system_error &) {
    fs::remove(draft);
    throw;
  }
}

} // namespace

std::optional<FileId> readFile(const std::string &path, Sources &sources,
                               Diagnostics &diagnostics) {
  const std::string shownPath = path == "-" ? "<stdin>" : path;
  try {
    std::string text = path == "-" ? readAll(stdin) : readAll(open(path, "rb").get());
    if (text.size() <= fileSizeLimit)
      return sources.add(shownPath, std::move(text));
    diagnostics.report(diag::fileTooLarge, {}, shownPath, fileSizeLimit / mebibyte);
  } catch (const std::system_error &error) {
    diagnostics.report(diag::cannotRead, {}, shownPath, error.code().message());
  }
  return std::nullopt;
}

bool writeFile(const std::string &path, std::string_view text, Diagnostics &diagnostics) {
  try {
    if (path == "-")
      writeAll(stdout, text);
    else if (fs::exists(path) && !fs::is_regular_file(path))
      writeAll(open(path, "wb").get(), text);
    else if (const fs::path target = followLinks(path); namesDescriptor(target))
      writeAll(duplicateDescriptor(target).get(), text);
    else
      replaceWhole(target, text);
    return true;
  } catch (const std::system_error &error) {
    diagnostics.report(diag::cannotWrite, {}, path == "-" ? "<stdout>" : path,
                       error.code().message());
    return false;
  }
}

void checkWritable(const std::string &path, Diagnostics &diagnostics) {
  std::error_code unknown;
  const fs::path folder = fs::path(path).parent_path() / ".";
  if (path != "-" &&
      ::access((fs::exists(path, unknown) ? fs::path(path) : folder).c_str(), W_OK) != 0)
    diagnostics.report(diag::cannotWrite, {}, path, std::generic_category().message(errno));
}

} // namespace al2lp
