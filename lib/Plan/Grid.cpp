#include "Plan/Grid.h"

#include "Plan/Board.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

namespace al2lp {
namespace {

/// A term's place in a series such as 1, 2, 3 or c1, c2, c3 or a, b, c.
struct Rank {
  enum class Series : std::uint8_t { Numbered, Lettered, None };

  Series series = Series::None;
  std::string_view prefix = {};
  std::int64_t number = 0;

  auto operator<=>(const Rank &) const = default;
};

Rank rankOf(Term term) {
  if (term.isInteger())
    return {Rank::Series::Numbered, "", term.value()};
  const std::string_view name = term.name().text();
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  if (!term.arguments().empty() || (digits == name.size() && name.size() != 1))
    return {};
  if (digits == name.size())
    return {Rank::Series::Lettered, "", name.front()};
  Rank rank{Rank::Series::Numbered, name.substr(0, digits)};
  std::from_chars(name.data() + digits, name.data() + name.size(), rank.number);
  return rank;
}

bool isAxis(const std::vector<Term> &members) {
  if (members.size() < 2 || members.size() > boardSizeLimit)
    return false;
  const Rank first = rankOf(members.front());
  return first.series != Rank::Series::None && std::ranges::all_of(members, [&](Term member) {
           const Rank rank = rankOf(member);
           return rank.series == first.series && rank.prefix == first.prefix;
         });
}

/// Letters on both sides are the names of things, as in `on(a,b)`.
bool hasAxes(const Grid &grid) {
  return isAxis(grid.rows) && isAxis(grid.columns) &&
         (rankOf(grid.rows.front()).series == Rank::Series::Numbered ||
          rankOf(grid.columns.front()).series == Rank::Series::Numbered);
}

std::vector<Term> ordered(std::vector<Term> members) {
  std::ranges::stable_sort(members, {}, rankOf);
  return members;
}

std::map<Grid::Place, Term> frameOf(const Grid &grid, const Function &function,
                                    const Assignments &values) {
  std::map<Grid::Place, Term> frame;
  if (grid.isBoolean && function.defaultValue == trueValue)
    for (const Term row : grid.rows)
      for (const Term column : grid.columns)
        frame[{row, column}] = trueValue;
  for (const auto &[subject, value] : values)
    if (subject.name() == function.name)
      frame[{subject.arguments()[0], subject.arguments()[1]}] = value;
  std::erase_if(frame,
                [&](const auto &cell) { return grid.isBoolean && cell.second != trueValue; });
  return frame;
}

/// One game fluent's arguments, in each state.
using History = std::vector<std::vector<std::span<const Term>>>;

/// All that an argument ever is, with the gaps between integers filled.
std::vector<Term> valuesAt(const History &history, std::size_t position) {
  std::set<Term> seen;
  for (const auto &state : history)
    for (const auto arguments : state)
      seen.insert(arguments[position]);
  const Term least = *seen.begin();
  const Term most = *seen.rbegin();
  if (most.isInteger() && std::cmp_less(std::int64_t{most.value()} - least.value(), boardSizeLimit))
    for (std::int32_t value = least.value(); value < most.value(); ++value)
      seen.insert(Term::integer(value));
  return ordered({seen.begin(), seen.end()});
}

bool namesNothing(Term value) {
  const std::string &name = value.name().text();
  return name == "blank" || name == "empty" || name == "gap";
}

/// `b` is a blank by custom, unless it stands for black or is one of several letters.
bool isBlank(Term value, const std::vector<Term> &values) {
  const auto hasRival = [&] {
    return std::ranges::any_of(values, [](Term other) {
      const std::string &name = other.name().text();
      return name == "a" || name == "w" || name == "r";
    });
  };
  return namesNothing(value) || (value.name().text() == "b" && !hasRival());
}

/// Fails if a place has two values at once.
template <class Locate>
bool fill(Grid &grid, const History &history, std::optional<std::size_t> valueAt, Locate locate) {
  const std::vector<Term> values = valueAt ? valuesAt(history, *valueAt) : std::vector<Term>();
  grid.isBoolean = !valueAt;
  for (const auto &state : history) {
    auto &frame = grid.frames.emplace_back();
    for (const auto arguments : state)
      if (!frame.emplace(locate(arguments), valueAt ? arguments[*valueAt] : trueValue).second)
        return false;
    std::erase_if(frame, [&](const auto &cell) { return isBlank(cell.second, values); });
  }
  return true;
}

/// `(cell ROW COLUMN)`, or that with a value before or after.
std::optional<Grid> flatGrid(Predicate fluent, const History &history, std::size_t rowAt) {
  Grid grid{fluent, valuesAt(history, rowAt), valuesAt(history, rowAt + 1)};
  const auto valueAt =
      fluent.arity == 2 ? std::nullopt : std::optional<std::size_t>(rowAt == 0 ? 2 : 0);
  const auto locate = [&](std::span<const Term> arguments) {
    return Grid::Place{arguments[rowAt], arguments[rowAt + 1]};
  };
  return hasAxes(grid) && fill(grid, history, valueAt, locate) ? std::optional(grid) : std::nullopt;
}

/// `(cell BAND ROW STACK COLUMN VALUE)`, as sudokus are written.
std::optional<Grid> blockGrid(Predicate fluent, const History &history) {
  const std::vector<Term> axis = valuesAt(history, 0);
  const std::size_t side = axis.size() * axis.size();
  if (!isAxis(axis) || side > boardSizeLimit ||
      std::ranges::any_of(std::array{1U, 2U, 3U},
                          [&](std::size_t at) { return valuesAt(history, at) != axis; }))
    return std::nullopt;
  Grid grid{.function = fluent, .block = axis.size()};
  for (std::size_t line = 1; line <= side; ++line)
    grid.rows.push_back(Term::integer(static_cast<std::int32_t>(line)));
  grid.columns = grid.rows;
  const auto lineAt = [&](Term outer, Term inner) {
    const auto indexOf = [&](Term term) {
      return static_cast<std::size_t>(std::ranges::find(axis, term) - axis.begin());
    };
    return grid.rows[(indexOf(outer) * axis.size()) + indexOf(inner)];
  };
  const auto locate = [&](std::span<const Term> at) {
    return Grid::Place{lineAt(at[0], at[1]), lineAt(at[2], at[3])};
  };
  return fill(grid, history, 4, locate) ? std::optional(grid) : std::nullopt;
}

std::optional<Grid> guessGrid(Predicate fluent, const History &history) {
  if (fluent.arity == 5)
    return blockGrid(fluent, history);
  if (fluent.arity != 2 && fluent.arity != 3)
    return std::nullopt;
  auto grid = flatGrid(fluent, history, 0);
  return grid || fluent.arity == 2 ? grid : flatGrid(fluent, history, 1);
}

} // namespace

std::vector<Term> smallSort(const Run &run, Name sort) {
  const auto found = run.sorts.find(sort);
  return found == run.sorts.end() ? std::vector<Term>() : ordered(found->second);
}

std::vector<Grid> declaredGrids(const Run &run, const Vocabulary &vocabulary, FunctionKind kind) {
  std::vector<Grid> grids;
  for (const Function &function : vocabulary.functions()) {
    if (function.kind != kind || function.domain.size() != 2)
      continue;
    Grid grid{
        {function.name, 2}, smallSort(run, function.domain[0]), smallSort(run, function.domain[1])};
    if (!hasAxes(grid))
      continue;
    grid.isBoolean = std::ranges::is_permutation(smallSort(run, function.range),
                                                 std::array{falseValue, trueValue});
    if (kind == FunctionKind::Static)
      grid.frames.push_back(frameOf(grid, function, run.scenery));
    else
      for (const State &state : run.states)
        grid.frames.push_back(frameOf(grid, function, state.fluents));
    grids.push_back(std::move(grid));
  }
  return grids;
}

bool columnComesFirst(Name first, Name second) {
  const auto namesColumn = [](Name name) {
    return name.text() == "c" || name.text().contains("col");
  };
  return namesColumn(first) && !namesColumn(second);
}

std::optional<Grid> gridOfPieces(const Run &run, const Vocabulary &vocabulary) {
  std::vector<Function> sides;
  std::ranges::copy_if(vocabulary.functions(), std::back_inserter(sides), [&](const Function &f) {
    return f.kind == FunctionKind::Fluent && f.domain.size() == 1 && !f.defaultValue &&
           isAxis(smallSort(run, f.range));
  });
  if (sides.size() != 2 || smallSort(run, sides[0].domain[0]) != smallSort(run, sides[1].domain[0]))
    return std::nullopt;
  if (columnComesFirst(sides[0].name, sides[1].name))
    std::swap(sides[0], sides[1]);

  const std::vector<Term> pieces = smallSort(run, sides[0].domain[0]);
  Grid grid{{sides[0].name, 1},
            smallSort(run, sides[0].range),
            smallSort(run, sides[1].range),
            Predicate{sides[1].name, 1}};
  for (const State &state : run.states) {
    auto &frame = grid.frames.emplace_back();
    for (const Term piece : pieces) {
      const auto row = std::ranges::find(state.fluents, Term::symbol(sides[0].name, {piece}),
                                         &Assignment::subject);
      const auto column = std::ranges::find(state.fluents, Term::symbol(sides[1].name, {piece}),
                                            &Assignment::subject);
      if (row == state.fluents.end() || column == state.fluents.end() ||
          !frame.emplace(Grid::Place{row->value, column->value}, piece).second)
        return std::nullopt;
    }
    std::erase_if(frame, [](const auto &cell) { return namesNothing(cell.second); });
  }
  return hasAxes(grid) && !grid.frames.front().empty() ? std::optional(grid) : std::nullopt;
}

std::vector<Grid> guessedGrids(const Run &run) {
  std::map<Predicate, History> histories;
  for (std::size_t i = 0; i < run.states.size(); ++i)
    for (const Assignment &fluent : run.states[i].fluents) {
      const auto arguments = fluent.subject.arguments();
      History &history = histories[{fluent.subject.name(), arguments.size()}];
      history.resize(run.states.size());
      history[i].push_back(arguments);
    }
  std::vector<Grid> grids;
  for (const auto &[fluent, history] : histories)
    if (auto grid = guessGrid(fluent, history))
      grids.push_back(std::move(*grid));
  return grids;
}

} // namespace al2lp
