// Who may ask, and what each address gives. docs/guards.md states the guards.
#include "web/serve.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "replay/page.hpp"
#include "run/system.hpp"
#include "web/calls/calls.hpp"
#include "web/errors.hpp"
#include "web/http.hpp"
#include "web/messages.hpp"

namespace banrye::web {

std::span<const EmbeddedFile> embedded_files();
namespace editor {
std::span<const EmbeddedFile> embedded_files();
}

namespace {

// The editor styles its elements inline. No script runs but ours, and none of those can write markup.
constexpr std::string_view page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
// The replay brings its own policy. In a sandbox it has no origin, and so no way to the token.
constexpr std::string_view replay_policy = "sandbox allow-scripts; frame-ancestors 'self'";

// Takes as long wherever they differ.
bool is_the_secret(std::string_view given, std::string_view secret) {
  if (secret.empty() || given.size() != secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i)
    difference |= static_cast<unsigned char>(given[i] ^ secret[i]);
  return difference == 0;
}

HttpResponse typed(std::string_view name, std::string body, int status = 200) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {{".html", "text/html"},
                                                                     {".css", "text/css"},
                                                                     {".js", "text/javascript"},
                                                                     {".svg", "image/svg+xml"},
                                                                     {".json", "application/json"}};
  std::string_view type = "text/plain";
  for (const auto& [extension, known] : types) {
    if (name.ends_with(extension)) type = known;
  }
  return {status, std::move(body), {{"Content-Type", std::string(type) + "; charset=utf-8"}}};
}

HttpResponse refusal(int status, std::string_view code, const Text& why) {
  return typed(".json", serialised({{"error", error_json(code, why)}}), status);
}

// Empty if there is none. They hold nothing of the user's, and need no token.
std::string asset_at(std::string_view path) {
  if (path == "/replay.html") return replay::html_without_data();
  if (path.starts_with("/replay/"))
    return std::string(
        embedded_content(replay::embedded_files(), "page/" + std::string(after(path, "/replay/"))));
  if (path != "/codemirror.js" && path != "/codemirror.css")
    return std::string(embedded_content(embedded_files(), "page" + std::string(path)));
  std::string joined_files;
  for (const EmbeddedFile& file : editor::embedded_files()) {
    if (file.name.ends_with(after(path, "."))) joined_files.append(file.content).push_back('\n');
  }
  return joined_files;
}

class Site {
 public:
  Site(int port, Room& room) : port_(std::to_string(port)), room_(room) {}

  Addresses addresses() const;
  HttpResponse respond(const HttpRequest& request);

 private:
  bool is_from_own_page(const HttpRequest& request) const;
  HttpResponse route(const HttpRequest& request);
  HttpResponse answer_call(const HttpRequest& request);

  std::string port_;
  Room& room_;
  std::string token_ = new_secret();
  // Is exchanged for the token, once.
  std::string ticket_ = new_secret();
};

Addresses Site::addresses() const {
  const std::string root = "http://127.0.0.1:" + port_ + "/";
  return {root + "?token=" + token_, root + "open/" + ticket_};
}

// Another site's page gives itself away by its Origin or, if it has turned its own name to 127.0.0.1, by
// Host.
bool Site::is_from_own_page(const HttpRequest& request) const {
  const std::string host = lowercase(request.host);
  const std::string port = port_ == "80" ? "" : ":" + port_;
  return (host == "127.0.0.1" + port || host == "localhost" + port) &&
         (request.origin.empty() || request.origin == "http://" + host);
}

HttpResponse Site::respond(const HttpRequest& request) {
  HttpResponse response =
      is_from_own_page(request) ? route(request) : refusal(403, "foreign", messages::foreign);
  response.headers.insert(
      response.headers.end(),
      {{"Content-Security-Policy", std::string(request.path == "/replay.html" ? replay_policy : page_policy)},
       {"Cache-Control", "no-store"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"}});
  return response;
}

HttpResponse Site::route(const HttpRequest& request) {
  if (request.path.starts_with("/api/")) return answer_call(request);
  if (request.is_post) return refusal(404, "not-found", messages::no_such_address);
  if (request.path.starts_with("/open/")) {
    const bool is_valid = is_the_secret(after(request.path, "/open/"), ticket_);
    if (is_valid) ticket_.clear();
    return {303, "", {{"Location", is_valid ? "/?token=" + token_ : "/"}}};
  }
  if (request.path == "/") {
    // Without the token the page still loads: the browser may know it from another tab, or else it says so.
    const bool has_token = is_the_secret(before(after(request.query, "token="), "&"), token_);
    return typed(".html", asset_at("/index.html"), has_token ? 200 : 401);
  }
  std::string asset = asset_at(request.path);
  return asset.empty() ? refusal(404, "not-found", messages::no_such_address)
                       : typed(request.path, std::move(asset));
}

HttpResponse Site::answer_call(const HttpRequest& request) {
  if (!is_the_secret(request.authorization, "Bearer " + token_))
    return refusal(401, "token", messages::no_token);
  const Handler handler = handler_named(after(request.path, "/api/"));
  if (handler == nullptr || !request.is_post) return refusal(404, "not-found", messages::no_such_address);
  try {
    Call call(room_, parse_json(request.body));
    return typed(".json", serialised(handler(call)));
  } catch (...) {
    const auto [is_the_callers, error] = current_error();
    return typed(".json", serialised({{"error", error}}), is_the_callers ? 400 : 500);
  }
}

}  // namespace

void serve(const ServeOptions& settings, const std::function<void(const Addresses&)>& announce) {
  // A browser keeps its settings and unsaved drafts by port, so the port should stay the same.
  constexpr int usual_port = 7942;
  {
    // Trouble with the history is best told here, before a page depends on it.
    store::Database database;
    for (const std::string& folder : settings.folders) add_problem_folder(database, folder);
  }
  HttpServer server(settings.port ? std::vector{*settings.port} : std::vector{usual_port, 0});
  Room room{.locale = settings.locale};
  Site site(server.port(), room);
  announce(site.addresses());
  server.run([&site](const HttpRequest& request) { return site.respond(request); }, run::interrupted);
  run::throw_if_interrupted();
}

}  // namespace banrye::web
