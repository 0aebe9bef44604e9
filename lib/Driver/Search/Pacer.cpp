#include "Driver/Search/Pacer.h"

#include <ctime>
#include <thread>

namespace al2lp {
namespace {

constexpr unsigned callsBetweenRests = 256;
constexpr std::chrono::milliseconds nap(10);

Seconds threadTime() {
  std::timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

Pacer::Pacer(Pace pace) : pace(pace), usedBefore(threadTime()) {}

bool Pacer::rest(const WorkHook &isWanted) {
  const Seconds used = threadTime() - usedBefore;
  for (; isWanted(); std::this_thread::sleep_for(nap)) {
    const Seconds passed = std::chrono::steady_clock::now() - start;
    if (passed >= pace.delay && used <= pace.advance + passed * pace.share)
      return true;
  }
  return false;
}

WorkHook Pacer::hook(WorkHook isWanted) {
  return [this, isWanted = std::move(isWanted)] {
    return ++calls % callsBetweenRests != 0 || rest(isWanted);
  };
}

} // namespace al2lp
