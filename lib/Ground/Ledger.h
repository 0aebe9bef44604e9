#pragma once

#include "Ground/Budgets.h"

#include <functional>
#include <string>
#include <vector>

namespace al2lp::ground {

/// The account of the work on one task: what was found, and why an analysis stood down. `--stats`
/// prints it. One thread writes to it.
class Ledger {
public:
  void found(std::string what);
  void stoodDown(std::string why);
  /// Whether a size is within a limit. If not, that is noted.
  template <class Count> bool allows(const Limit &limit, Count size) {
    const bool fits = static_cast<std::int64_t>(size) <= limit.amount;
    if (!fits)
      passed(limit);
    return fits;
  }
  void passed(const Limit &limit);
  [[nodiscard]] bool hasPassed(const Limit &limit) const;
  /// Adds the entries and times of another.
  void add(const Ledger &other);
  /// Tells `onWork` of work that is done, in wires.
  void count(std::int64_t wires) const;

  /// The pass or analysis that the next entries belong to.
  std::string phase;

  struct Entry {
    std::string phase;
    bool isFinding;
    std::string text;

    bool operator==(const Entry &) const = default;
  };
  std::vector<Entry> entries;

  struct Time {
    std::string phase;
    double seconds;
  };
  /// Each `Phase` that has begun, in that order, with its processor time but not that of those
  /// inside it.
  std::vector<Time> times;

  /// Hears now and then of the work done, in units of about a nanosecond. It may throw to end it.
  std::function<void(std::int64_t)> onWork;

private:
  friend class Phase;
  double lastSwitch = 0;
  std::vector<std::string_view> limitsPassed;
};

/// While it lives, the ledger's entries and the time that passes belong to the phase of this name.
class Phase {
public:
  Phase(Ledger &ledger, std::string_view name);
  Phase(const Phase &) = delete;
  Phase &operator=(const Phase &) = delete;
  ~Phase();

private:
  void switchTo(std::string name);

  Ledger &ledger;
  std::string outer;
};

/// What is left of a limit on work.
class Budget {
public:
  Budget(const Limit &limit, Ledger &ledger) : limit(limit), account(&ledger), left(limit.amount) {}

  /// Returns whether the work was within the limit.
  template <class Count> bool spend(Count work) {
    left -= static_cast<std::int64_t>(work);
    if (left < nextReport)
      report();
    return !isSpent();
  }
  [[nodiscard]] bool isSpent() const { return left < 0; }
  [[nodiscard]] std::int64_t remaining() const { return left; }
  [[nodiscard]] Ledger &ledger() const { return *account; }

private:
  void report();

  Limit limit;
  Ledger *account;
  std::int64_t left;
  std::int64_t lastReport = left;
  std::int64_t nextReport = left;
};

} // namespace al2lp::ground
