#include "Support/Resources.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace al2lp {
namespace {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

/// A group is also bound by each group around it. One without a limit says `max`.
std::int64_t limitOfGroup(const std::filesystem::path &root, std::filesystem::path group,
                          const char *file) {
  std::int64_t least = unlimited;
  for (;; group = group.parent_path()) {
    if (std::int64_t bytes = 0; std::ifstream(root / group.relative_path() / file) >> bytes)
      least = std::min(least, bytes);
    if (!group.has_relative_path())
      return least;
  }
}

/// Each line is `number:controllers:path`. Version 2 of control groups names no controller.
std::int64_t limitOfGroups() {
  std::int64_t least = unlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                              std::getline(groups, controllers, ':') &&
                                              std::getline(groups, path);)
    if (controllers.empty())
      least = std::min(least, limitOfGroup("/sys/fs/cgroup", path, "memory.max"));
    else if (controllers.contains("memory"))
      least = std::min(least, limitOfGroup("/sys/fs/cgroup/memory", path, "memory.limit_in_bytes"));
  return least;
}

} // namespace

double secondsOfThread() {
  std::timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

// It allocates nothing, since it is asked when memory is short.
std::int64_t residentMemory() {
  static const int file = ::open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  std::array<char, 128> text{};
  if (::pread(file, text.data(), text.size() - 1, 0) <= 0)
    return 0;
  char *second = nullptr;
  static_cast<void>(std::strtoll(text.data(), &second, 10));
  return std::strtoll(second, nullptr, 10) * ::sysconf(_SC_PAGESIZE);
}

std::int64_t availableMemory() {
  std::int64_t least = limitOfGroups();
  if (const std::int64_t pages = ::sysconf(_SC_PHYS_PAGES); pages > 0)
    least = std::min(least, pages * ::sysconf(_SC_PAGESIZE));
  if (rlimit addresses{};
      ::getrlimit(RLIMIT_AS, &addresses) == 0 && std::cmp_less(addresses.rlim_cur, least))
    least = static_cast<std::int64_t>(addresses.rlim_cur);
  return least;
}

void returnFreeMemory() {
#ifdef __GLIBC__
  ::malloc_trim(0);
#endif
}

} // namespace al2lp
