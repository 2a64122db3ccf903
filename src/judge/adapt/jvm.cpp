// Finds the class to start in a Java or Kotlin file, and frees a Java file from its name and its project.
#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/adapt/steps.hpp"
#include "judge/messages.hpp"

namespace banrye::judge {
namespace {

// A name such as a.b.c or a.b.*, from the token at `at`, which is moved past it.
std::string dotted_name(const Code& code, std::size_t& at) {
  std::string name(code[at++]);
  for (; code[at] == "."; at += 2) name.append(".").append(code[at + 1]);
  return replaced(name, "`", "");
}

std::string qualified(const std::string& package, const std::string& name) {
  return package.empty() ? name : package + "." + name;
}

// Since Java 25, `main` need not be static or take arguments.
enum class Main { none, modern, classic };

struct JavaType {
  std::string name;  // as the class file has it: Outer$Inner
  bool is_public = false;
  int line = 0;
  Main main = Main::none;
};

bool declares_type(const Code& code, std::size_t at) {
  if (!code.is_word(at + 1) || code[at - 1] == ".") return false;
  if (code[at] == "record") return code[at + 2] == "(" || code[at + 2] == "<";
  return is_among(code[at], "class interface enum");
}

Main main_declared(const Code& code, std::size_t at, Span modifiers) {
  if (!code.matches(at, {"void", "main", "("})) return Main::none;
  if (code[at + 3] == ")") return Main::modern;
  const std::vector<Span> parameters = code.arguments(at + 2);
  if (parameters.size() != 1 || !code.mentions(parameters[0], "String") ||
      !code.mentions(parameters[0], "[ ."))
    return Main::none;
  return code.mentions(modifiers, "static") ? Main::classic : Main::modern;
}

// Nor need it be in a class: the file is then a class of its own name.
bool has_main_outside_classes(const Code& code) {
  for (std::size_t at = 0; at < code.size(); at = code.next(at)) {
    if (main_declared(code, at, {at, at}) != Main::none) return true;
  }
  return false;
}

// Adds the types declared in `body`, which belongs to the type at index `owner` unless it is the whole file.
void collect_types(Code& code, Span body, std::optional<std::size_t> owner, std::vector<JavaType>& types) {
  constexpr std::size_t longest_name = 255;  // of a class file; it also bounds the recursion
  std::size_t start = body.first;
  std::optional<JavaType> declared;
  for (std::size_t at = body.first; at < body.end; at = code.next(at)) {
    if (code[at] == "public" && !owner) code.replace(at, "      ");
    if (!declared && declares_type(code, at)) {
      declared = {.name = (owner ? types[*owner].name + "$" : "") + std::string(code[at + 1]),
                  .is_public = !owner && code.mentions({start, at}, "public"),
                  .line = code.line(at + 1)};
    } else if (owner && code[at] == "void") {
      types[*owner].main = std::max(types[*owner].main, main_declared(code, at, {start, at}));
    } else if (code[at] == "{" || code[at] == ";") {
      if (declared && declared->name.size() < longest_name) {
        types.push_back(*declared);
        collect_types(code, {at + 1, code.partner(at)}, types.size() - 1, types);
      }
      declared.reset();
      start = code.next(at);
    }
  }
}

const JavaType* type_to_start(const std::vector<JavaType>& types, std::string_view file_stem) {
  const auto rank = [file_stem](const JavaType& type) {
    return std::tuple(type.main, type.is_public, type.name == "Main", type.name == file_stem,
                      type.name == "Solution", !contains(type.name, "$"));
  };
  const auto best = std::ranges::max_element(types, {}, rank);
  return best != types.end() && best->main != Main::none ? &*best : nullptr;
}

// The words of a file, without the last of a dotted name that ends a statement, as an import does.
using Uses = std::unordered_set<std::string_view>;

bool can_import(std::string_view name, const Uses& uses, const std::string& package,
                const std::vector<JavaType>& types) {
  if (name.starts_with("java.")) return true;
  // An IDE's completion leaves unused imports of Java 8's inner classes, which later versions hide.
  for (const std::string_view root :
       {"javax.", "jdk.", "sun.", "com.sun.", "org.w3c.", "org.xml.", "org.ietf."}) {
    if (name.starts_with(root)) return name.ends_with('*') || uses.contains(name.substr(name.rfind('.') + 1));
  }
  if (!name.starts_with(qualified(package, ""))) return false;
  const std::string_view type_name = before(name.substr(qualified(package, "").size()), ".");
  return type_name == "*" || std::ranges::count(types, type_name, &JavaType::name) > 0;
}

// An IDE adds imports from the project's other solutions, which the file seldom needs.
void drop_foreign_imports(Code& code, Adapted& adapted, const std::string& package,
                          const std::vector<JavaType>& types) {
  Uses uses;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at - 1] != "." || code[at + 1] != ";") uses.insert(code[at]);
  }
  for (std::size_t at = 0; at < code.size() && code[at] != "{"; ++at) {
    if (code[at] != "import") continue;
    std::size_t end = code[at + 1] == "static" ? at + 2 : at + 1;
    const std::string name = dotted_name(code, end);
    if (code[end] != ";" || !contains(name, ".") || can_import(name, uses, package, types)) continue;
    code.replace({at, end + 1}, "");
    adapted.caveats.push_back(
        {caveat_code::local_header, messages::foreign_import(printable(name)), code.line(at)});
  }
}

// The package that the file declares, and the tokens that do so.
std::pair<std::string, Span> package_of(const Code& code, Adapted& adapted) {
  for (std::size_t at = 0; at < code.size() && code[at] != "{"; ++at) {
    if (code[at] != "package") continue;
    std::size_t end = at + 1;
    const std::string name = dotted_name(code, end);
    adapted.caveats.push_back({caveat_code::java_name, messages::remove_package, code.line(at)});
    return {name, {at, code[end] == ";" ? end + 1 : end}};
  }
  return {};
}

// A judge saves the file under one name, which is the class that it starts and the only one that may be
// public.
void check_class_names(const std::vector<JavaType>& types, const JavaType& start, bool in_samsung_form,
                       Adapted& adapted) {
  const std::string_view due = in_samsung_form ? "Solution" : "Main";
  const std::string_view code = in_samsung_form ? caveat_code::site_rule : caveat_code::java_name;
  if (start.name != due) {
    adapted.caveats.push_back(
        {code,
         contains(start.name, "$") ? messages::main_must_be_in(due) : messages::class_must_be_named(due),
         start.line});
    return;
  }
  for (const JavaType& type : types) {
    if (type.is_public && type.name != due)
      adapted.caveats.push_back({code, messages::only_public_class(due), type.line});
  }
}

// Top-level functions go into a class named after the file, unless an annotation names another.
std::string kotlin_file_class(const Code& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code.matches(at, {"file", ":", "JvmName", "("})) continue;
    if (const auto name = code.literal({at + 4, at + 5})) return std::string(*name);
  }
  return "B" + std::string(copy_stem.substr(1)) + "Kt";
}

std::string kotlin_class_to_start(const Code& code) {
  std::string_view owner;
  std::string_view owner_of_main;
  for (std::size_t at = 0; at < code.size(); at = code.next(at)) {
    if (code.matches(at, {"fun", "main", "("})) return kotlin_file_class(code);
    if (is_among(code[at], "object class") && code.is_word(at + 1)) owner = code[at + 1];
    for (std::size_t inner = at; inner < code.partner(at); ++inner) {
      if (code.matches(inner, {"JvmStatic", "fun", "main"})) owner_of_main = owner;
    }
  }
  return replaced(owner_of_main, "`", "");
}

}  // namespace

void adapt_java(Code& code, Adapted& adapted, const SourceFile& source) {
  auto [package, declaration] = package_of(code, adapted);
  // The JVM refuses to load a class from a package of this name.
  if (before(package, ".") == "java") {
    code.replace(declaration, "");
    package.clear();
  }
  // A top-level type that is not public may live in a file of any name, so this also takes `public` away.
  std::vector<JavaType> types;
  collect_types(code, {0, code.size()}, std::nullopt, types);
  drop_foreign_imports(code, adapted, package, types);
  if (has_main_outside_classes(code)) {
    adapted.main_class = copy_stem;
    return;
  }
  const JavaType* start = type_to_start(types, composed(source.path.stem().string()));
  if (start == nullptr) return;
  adapted.main_class = qualified(package, start->name);
  check_class_names(types, *start, source.in_samsung_form, adapted);
}

void adapt_kotlin(const Code& code, Adapted& adapted) {
  const std::string package = package_of(code, adapted).first;
  const std::string name = kotlin_class_to_start(code);
  if (!name.empty()) adapted.main_class = qualified(package, name);
}

}  // namespace banrye::judge
