#include "Search/Pacer.h"

#include <ctime>
#include <thread>

namespace al2lp {
namespace {

constexpr unsigned callsBetweenRests = 256;
constexpr std::chrono::milliseconds nap(10);

Seconds timeOn(clockid_t clock) {
  std::timespec time{};
  ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Seconds threadTime() { return timeOn(CLOCK_THREAD_CPUTIME_ID); }
Seconds processTime() { return timeOn(CLOCK_PROCESS_CPUTIME_ID); }

} // namespace

Pacer::Pacer(Pace pace) : pace(pace), start(processTime()), usedBefore(threadTime()) {}

bool Pacer::rest(const WorkHook &isWanted) {
  const Seconds used = threadTime() - usedBefore;
  for (; isWanted(); std::this_thread::sleep_for(nap)) {
    const Seconds passed = processTime() - start;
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
