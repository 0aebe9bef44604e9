#pragma once

#include <cstddef>
#include <deque>
#include <map>

namespace al2lp::statespace {

/// Gives out the entry with the least key, and of those the oldest.
template <class Entry> class OpenList {
public:
  void push(std::size_t key, Entry entry) {
    buckets[key].push_back(entry);
    ++count;
  }
  Entry pop() {
    std::deque<Entry> &bucket = buckets.begin()->second;
    const Entry entry = bucket.front();
    bucket.pop_front();
    if (bucket.empty())
      buckets.erase(buckets.begin());
    --count;
    return entry;
  }

  [[nodiscard]] bool empty() const { return count == 0; }
  [[nodiscard]] std::size_t bytes() const {
    constexpr std::size_t bytesOfABucket = 700;
    return (count * sizeof(Entry)) + (buckets.size() * bytesOfABucket);
  }

private:
  std::map<std::size_t, std::deque<Entry>> buckets;
  std::size_t count = 0;
};

} // namespace al2lp::statespace
