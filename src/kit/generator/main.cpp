// banrye_generator FOLDER OUT: checks a problem's folder, and writes its text.hpp and files.cpp into OUT.
#include <algorithm>
#include <fstream>
#include <iostream>

#include "kit/generator/folder.hpp"

namespace banrye::generator {
namespace {

// An unchanged file keeps its date, so that editing a statement does not compile the oracle again.
void update(const Path& file, const std::string& content) {
  if (exists(file) && contents_of(file) == content) return;
  std::ofstream stream;
  stream.exceptions(std::ios::failbit | std::ios::badbit);
  stream.open(file, std::ios::binary);
  stream << content << std::flush;
}

// What the compiler cannot check, because the generated code has them as strings or not at all.
void check_names(const Folder& folder) {
  const std::vector<Member> layers = members_of(folder.settings.get("layer"));
  for (const std::string_view section : section_keys()) {
    for (const Member& entry : members_of(folder.settings.get(section))) {
      const toml::node_view fields(entry.node);
      const auto is_named = [&](const Member& layer) {
        return fields["or-else"] == toml::node_view(layer.node)["name"].value_or(layer.key);
      };
      if (fields["or-else"] && std::ranges::none_of(layers, is_named))
        fail(*entry.node, "or-else names no layer");
      if (!fields["only"]) continue;
      for (const std::string& problem : strings_of(*fields["only"].node())) {
        if (!exists(folder.path.parent_path().parent_path() / problem / "problem.toml"))
          fail(*entry.node, "there is no problem '" + problem + "'");
      }
    }
  }
}

}  // namespace

Folder::Folder(const Path& where)
    : path(where),
      name(where.filename().string()),
      is_problem(exists(where / "problem.toml")),
      settings(toml::parse_file((where / (is_problem ? "problem.toml" : "text.toml")).string())) {
  if (const toml::node* other = settings.get("shares"))
    shared = std::make_unique<Folder>(where.parent_path() / "common" / string_of(*other));
  const std::vector<Member> views = members_of(settings.get("view"));
  for (const Member& layer : members_of(settings.get("layer"))) {
    // This leaves a layer's own view alone.
    if (toml::table* table = settings["layer"][layer.key].as_table(); table != nullptr && !views.empty())
      table->insert("view", views.front().key);
  }
}

}  // namespace banrye::generator

int main(int count, char** arguments) {
  using namespace banrye::generator;
  if (count != 3) return 2;
  try {
    const Folder folder(arguments[1]);
    check_names(folder);
    const Path out(arguments[2]);
    create_directories(out);
    if (folder.is_problem) update(out / "files.cpp", files_source(folder));
    update(out / "text.hpp", text_header(folder));
    return 0;
  } catch (const toml::parse_error& error) {
    const auto& place = error.source();
    std::cerr << (place.path ? *place.path : "") << ':' << place.begin.line
              << ": error: " << error.description() << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 1;
}
