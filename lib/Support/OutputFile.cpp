#include "Support/OutputFile.h"

#include "Support/Catalogue/Files.h"

#include <fmt/format.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace al2lp {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds nap(20);
constexpr mode_t usualPermissions = 0666;

std::atomic<const char *> unfinishedDraft = nullptr;

void require(bool succeeded) {
  if (!succeeded)
    throw std::system_error(errno, std::generic_category());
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

bool isRegular(int descriptor) {
  struct stat status{};
  return ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

} // namespace

OutputFile::OutputFile(const std::string &path, std::function<bool()> mayWait)
    : mayWait(std::move(mayWait)) {
  if (path == "-")
    descriptor = ::dup(STDOUT_FILENO);
  else if (fs::exists(path) && !fs::is_regular_file(path))
    openInPlace(path);
  // Replacing or reopening the file behind `/dev/stdout` would lose what the shell has put there.
  else if (target = followLinks(path); namesDescriptor(target))
    descriptor = ::dup(std::stoi(target.filename()));
  else
    openDraft();
  require(descriptor >= 0);
}

OutputFile::~OutputFile() {
  removeDraft();
  if (descriptor >= 0)
    ::close(descriptor);
}

void OutputFile::openInPlace(const fs::path &path) {
  const bool isFifo = fs::is_fifo(path);
  while ((descriptor = ::open(path.c_str(), O_WRONLY | (isFifo ? O_NONBLOCK : 0))) < 0 && isFifo &&
         errno == ENXIO) {
    if (mayWait && !mayWait())
      throw Stalled();
    std::this_thread::sleep_for(nap);
  }
}

void OutputFile::openDraft() {
  struct stat old{};
  const bool exists = ::stat(target.c_str(), &old) == 0;
  require(!exists || ::access(target.c_str(), W_OK) == 0);
  // A name that is taken may belong to a live process on another machine, so its file stays.
  for (int attempt = 0; descriptor < 0; ++attempt) {
    draft = target.parent_path() /
            fmt::format(".al2lp-{}{}.tmp", ::getpid(), attempt > 0 ? std::to_string(-attempt) : "");
    descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL,
                        exists ? old.st_mode & usualPermissions : usualPermissions);
    require(descriptor >= 0 || errno == EEXIST);
  }
  unfinishedDraft = draft.c_str();
}

void OutputFile::awaitReader() const {
  pollfd output{.fd = descriptor, .events = POLLOUT, .revents = 0};
  while (::poll(&output, 1, static_cast<int>(nap.count())) == 0)
    if (mayWait && !mayWait())
      throw Stalled();
}

void OutputFile::write(std::string_view text) {
  const bool hasReader = !isRegular(descriptor);
  while (!text.empty()) {
    if (hasReader)
      awaitReader();
    // A pipe that is ready takes this much without blocking.
    const std::string_view piece = hasReader && mayWait ? text.substr(0, PIPE_BUF) : text;
    const ssize_t written = ::write(descriptor, piece.data(), piece.size());
    require(written >= 0 || errno == EINTR || errno == EAGAIN);
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
}

void OutputFile::finish() {
  require(::close(std::exchange(descriptor, -1)) == 0);
  if (draft.empty())
    return;
  if (fs::exists(target))
    fs::permissions(draft, fs::status(target).permissions());
  fs::rename(draft, target);
  unfinishedDraft = nullptr;
}

void OutputFile::removeDraft() {
  if (const char *path = unfinishedDraft.exchange(nullptr))
    ::unlink(path);
}

bool writeFile(const std::string &path, std::string_view text, Diagnostics &diagnostics) {
  try {
    OutputFile file(path);
    file.write(text);
    file.finish();
    return true;
  } catch (const std::system_error &error) {
    reportCannotWrite(path, error.code(), diagnostics);
    return false;
  }
}

void reportCannotWrite(const std::string &path, std::error_code reason, Diagnostics &diagnostics) {
  diagnostics.report(diag::cannotWrite, {}, path == "-" ? "<stdout>" : path, reason.message());
}

void checkWritable(const std::string &path, Diagnostics &diagnostics) {
  std::error_code unknown;
  const fs::path folder = fs::path(path).parent_path() / ".";
  if (path != "-" &&
      ::access((fs::exists(path, unknown) ? fs::path(path) : folder).c_str(), W_OK) != 0)
    reportCannotWrite(path, {errno, std::generic_category()}, diagnostics);
}

} // namespace al2lp
