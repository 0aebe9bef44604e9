#include "Fal/Checks/Declare.h"

#include "Support/Catalogue/Fal.h"
#include "Support/Graph.h"
#include "Support/Spelling.h"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

namespace al2lp::fal {
namespace {

bool isBareName(const Expression &expression) {
  return expression.kind == Expression::Kind::Call && expression.arguments.empty() &&
         !expression.primed;
}

std::optional<Term> parseValue(std::string_view text) {
  std::int32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= -largestInteger)
    return Term::integer(number);
  const auto isLetter = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z' && std::ranges::all_of(text, isLetter))
    return Term::symbol(Name(text));
  return std::nullopt;
}

/// Visits each sort that a set names, and says whether it is taken away.
void forEachSort(const Set &set, const std::function<void(const Set &, bool)> &visit,
                 bool takenAway = false) {
  if (set.kind == Set::Kind::Sort)
    visit(set, takenAway);
  for (const Set &operand : set.operands)
    forEachSort(operand, visit,
                takenAway || (set.kind == Set::Kind::Difference && &operand == &set.operands[1]));
}

/// The definitions of names that may refer to each other.
template <class Definition> class DefinitionGraph {
public:
  explicit DefinitionGraph(std::vector<Definition> &all) {
    for (Definition &definition : all) {
      if (nodes.try_emplace(definition.name.name, definitions.size()).second)
        definitions.emplace_back();
      definitions[nodes.at(definition.name.name)].push_back(&definition);
    }
    edges.resize(definitions.size());
  }

  [[nodiscard]] bool defines(Name name) const { return nodes.contains(name); }
  void addUse(Name user, Name used) {
    if (defines(used))
      edges[nodes.at(user)].push_back(nodes.at(used));
  }

  /// All definitions of one name.
  using Group = std::vector<Definition *>;

  /// The names that depend on each other, each after those that it uses.
  std::vector<std::vector<Group>> inOrder() {
    components = componentsOf(edges);
    std::vector<std::vector<Group>> ordered(definitions.size());
    for (std::size_t node = 0; node < definitions.size(); ++node)
      ordered[components[node]].push_back(definitions[node]);
    return ordered;
  }

  /// Whether `used`, which `user` uses, leads back to it. This needs `inOrder` first.
  [[nodiscard]] bool isCircular(Name user, Name used) const {
    return defines(used) && components[nodes.at(user)] == components[nodes.at(used)];
  }

private:
  std::unordered_map<Name, std::size_t> nodes;
  std::vector<Group> definitions;
  Graph edges;
  std::vector<std::size_t> components;
};

class Declarer {
public:
  Declarer(Tree &tree, Declarations &declared, Resolver &resolver, Diagnostics &diagnostics)
      : tree(tree), diagnostics(diagnostics), declared(declared), resolver(resolver),
        definitions(tree.constants) {}

  void run(std::span<const std::string> overrides) {
    nameFunctions();
    declareConstants();
    for (const std::string &text : overrides)
      applyOverride(text);
    defineConstants();
    defineSorts();
    for (FunctionDeclaration &declaration : tree.functions)
      defineFunctions(declaration);
    for (VariableDeclaration &declaration : tree.variables)
      resolver.declare(declaration, declared.variables);
    for (const Identifier &name : tree.shown) {
      if (const auto found = declared.functions.find(name.name); found != declared.functions.end())
        declared.signatures[found->second.meaning].shown = true;
      else
        resolver.reportUndeclaredFunction(name.name, name.range);
    }
  }

private:
  void nameFunctions() {
    for (const FunctionDeclaration &declaration : tree.functions)
      for (const Identifier &name : declaration.names)
        if (declared.functions.try_emplace(name.name, declared.signatures.size(), name.range)
                .second)
          declared.signatures.push_back(
              {name, declaration.kind, std::vector<ValueSet>(declaration.sets.size())});
  }

  void addConstant(const Identifier &name, Term value) {
    if (!declared.constants.try_emplace(name.name, value, name.range).second)
      return;
    const auto function = declared.functions.find(name.name);
    if (function == declared.functions.end())
      return;
    Diagnostic &error =
        diagnostics.report(diag::constantAndFunction, function->second.origin, name.name);
    if (name.range.isKnown())
      error.note(name.range, "it is a constant here");
    resolver.excuse(name.name);
  }

  void declareIfNew(const Expression &member) {
    if (isBareName(member) && !definitions.defines(member.name))
      addConstant({member.name, member.range}, Term::symbol(member.name));
  }

  void declareMembers(const Set &set) {
    for (const Expression &member : set.members)
      declareIfNew(member);
    for (const Set &operand : set.operands)
      declareMembers(operand);
  }

  void declareConstants() {
    for (const Term value : {trueValue, falseValue})
      addConstant({value.name(), {}}, value);
    for (const SortDeclaration &sort : tree.sorts)
      declareMembers(sort.members);
    for (const FunctionDeclaration &function : tree.functions)
      for (const Set &set : function.sets)
        declareMembers(set);
    for (const VariableDeclaration &variables : tree.variables)
      declareMembers(variables.set);
    for (const Statement &statement : tree.statements)
      for (const VariableDeclaration &variables : statement.locals)
        declareMembers(variables.set);
  }

  void applyOverride(std::string_view text) {
    const std::size_t sign = text.find('=');
    const Name name(text.substr(0, sign));
    const auto value = sign == text.npos ? std::nullopt : parseValue(text.substr(sign + 1));
    if (!value) {
      diagnostics.report(diag::badOverride, {}, text,
                         "it must be `name=value`, with a 32-bit integer or a constant");
      return;
    }
    std::vector<std::string_view> names;
    for (ConstantDefinition &definition : tree.constants) {
      names.push_back(definition.name.name.text());
      const SourceRange range = definition.name.range;
      if (definition.name.name == name)
        definition.value =
            value->isInteger()
                ? valueExpression(*value, range)
                : Expression{.kind = Expression::Kind::Call, .range = range, .name = value->name()};
    }
    if (definitions.defines(name))
      return;
    Diagnostic &error = diagnostics.report(diag::badOverride, {}, text,
                                           fmt::format("the program has no `#const {}`", name));
    if (const auto nearest = nearestSpelling(name.text(), names))
      error.note({}, fmt::format("did you mean `{}`?", *nearest));
  }

  void defineConstants() {
    for (const ConstantDefinition &definition : tree.constants) {
      declareIfNew(definition.value);
      for (const Expression *use : callsIn(definition.value))
        definitions.addUse(definition.name.name, use->name);
    }
    for (const auto &component : definitions.inOrder())
      for (const auto &group : component)
        for (ConstantDefinition *definition : group)
          defineConstant(*definition);
  }

  void defineConstant(ConstantDefinition &definition) {
    const Name name = definition.name.name;
    std::optional<Term> value;
    const auto leadsBack = [&](const Expression *use) {
      return definitions.isCircular(name, use->name);
    };
    if (std::ranges::any_of(callsIn(definition.value), leadsBack))
      diagnostics.report(diag::circularConstant, definition.name.range, name);
    else
      value = resolver.evaluate(definition.value, "the value of a `#const`");
    if (!value)
      return resolver.excuse(name);
    addConstant(definition.name, *value);
    if (const auto &[meaning, origin] = declared.constants.at(name); meaning != *value)
      resolver.reportRedeclared("constant", definition.name, origin);
  }

  void defineSorts() {
    const ValueSet truths({}, {trueValue.name(), falseValue.name()});
    declared.sorts[booleanSort].meaning = truths.asSort(booleanSort);
    std::erase_if(tree.sorts, [&](const SortDeclaration &sort) {
      if (sort.name.name == booleanSort)
        diagnostics.report(diag::booleanExtended, sort.name.range);
      return sort.name.name == booleanSort;
    });
    for (const auto &[name, members] : tree.sorts)
      declared.sorts.try_emplace(name.name, ValueSet().asSort(name.name), name.range);

    DefinitionGraph graph(tree.sorts);
    for (SortDeclaration &sort : tree.sorts) {
      resolver.resolveDeclared(sort.members);
      forEachSort(sort.members,
                  [&](const Set &used, bool) { graph.addUse(sort.name.name, used.sort); });
    }
    const auto components = graph.inOrder();
    for (const SortDeclaration &sort : tree.sorts)
      forEachSort(sort.members, [&](const Set &used, bool takenAway) {
        if (takenAway && graph.isCircular(sort.name.name, used.sort))
          diagnostics.report(diag::circularDifference, used.range, sort.name.name, used.sort);
      });
    for (const auto &component : components)
      fillSorts(component);
  }

  /// Sorts that include each other grow until nothing is left to add.
  void fillSorts(const std::vector<std::vector<SortDeclaration *>> &component) {
    for (bool grew = true; grew;) {
      grew = false;
      for (const auto &group : component) {
        const auto &[name, range] = group.front()->name;
        ValueSet &members = declared.sorts.at(name).meaning;
        std::vector<ValueSet> parts;
        parts.reserve(group.size());
        for (const SortDeclaration *sort : group)
          parts.push_back(resolver.evaluate(sort->members));
        const ValueSet all = resolver.limited(ValueSet::unionOf(parts), range);
        if (all.size() > members.size()) {
          members = all.asSort(name);
          grew = true;
        }
      }
    }
  }

  void defineFunctions(FunctionDeclaration &declaration) {
    Signature meant{declaration.names.front(), declaration.kind, {}};
    for (Set &set : declaration.sets) {
      resolver.resolveDeclared(set);
      meant.sets.push_back(resolver.evaluate(set));
    }
    if (declaration.defaultValue) {
      meant.defaultValue = resolver.evaluate(*declaration.defaultValue, "a default");
      resolver.requireInSet(*declaration.defaultValue, meant, meant.arity());
    }
    for (const Identifier &name : declaration.names) {
      Signature &known = declared.signatures[declared.functions.at(name.name).meaning];
      meant.name = name;
      if (known.name.range == name.range)
        known = meant;
      else if (known.kind != meant.kind || known.sets != meant.sets ||
               known.defaultValue != meant.defaultValue)
        resolver.reportRedeclared("function", name, known.name.range);
    }
  }

  Tree &tree;
  Diagnostics &diagnostics;
  Declarations &declared;
  Resolver &resolver;
  DefinitionGraph<ConstantDefinition> definitions;
};

} // namespace

void declare(Tree &tree, std::span<const std::string> overrides, Declarations &declarations,
             Resolver &resolver, Diagnostics &diagnostics) {
  Declarer(tree, declarations, resolver, diagnostics).run(overrides);
}

} // namespace al2lp::fal
