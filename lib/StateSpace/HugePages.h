#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <new>

namespace al2lp::statespace {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

/// An allocator for large tables that are read at random. With small pages nearly every read would
/// also miss the cache of addresses, and prefetching would gain little.
template <class Value> struct HugePages {
  using value_type = Value;

  HugePages() = default;
  template <class Other> HugePages(const HugePages<Other> & /*other*/) {}

  Value *allocate(std::size_t count) {
    void *memory = ::operator new(count * sizeof(Value), alignmentFor(count));
#ifdef MADV_HUGEPAGE
    if (count * sizeof(Value) >= hugePageBytes)
      madvise(memory, count * sizeof(Value), MADV_HUGEPAGE);
#endif
    return static_cast<Value *>(memory);
  }
  void deallocate(Value *memory, std::size_t count) {
    ::operator delete(memory, alignmentFor(count));
  }
  /// Leaves a new value unset, so that a page is touched only when it is used.
  template <class Other> void construct(Other *place) { ::new (place) Other; }
  bool operator==(const HugePages &) const = default;

private:
  static std::align_val_t alignmentFor(std::size_t count) {
    return std::align_val_t{count * sizeof(Value) < hugePageBytes ? alignof(std::max_align_t)
                                                                  : hugePageBytes};
  }
};

} // namespace al2lp::statespace
