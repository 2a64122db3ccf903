#include "web/http.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>

#include <array>
#include <new>
#include <system_error>

#include "core/error.hpp"
#include "run/desktop.hpp"
#include "web/messages.hpp"

namespace banrye::web {
namespace {

using Responder = std::function<HttpResponse(const HttpRequest&)>;

constexpr int largest_headers = 64 << 10;
constexpr int idle_seconds = 120;
constexpr timeval time_between_checks{0, 100'000};

std::string_view or_empty(const char* text) { return text == nullptr ? "" : text; }

HttpRequest request_of(evhttp_request* incoming) {
  const evhttp_uri* uri = evhttp_request_get_evhttp_uri(incoming);
  const evkeyvalq* headers = evhttp_request_get_input_headers(incoming);
  evbuffer* body = evhttp_request_get_input_buffer(incoming);
  return {.is_post = evhttp_request_get_command(incoming) == EVHTTP_REQ_POST,
          .path = or_empty(evhttp_uri_get_path(uri)),
          .query = or_empty(evhttp_uri_get_query(uri)),
          .host = or_empty(evhttp_find_header(headers, "Host")),
          .origin = or_empty(evhttp_find_header(headers, "Origin")),
          .authorization = or_empty(evhttp_find_header(headers, "Authorization")),
          .body = {reinterpret_cast<const char*>(evbuffer_pullup(body, -1)), evbuffer_get_length(body)}};
}

void answer_request(evhttp_request* incoming, void* responder) {
  const HttpResponse response = (*static_cast<Responder*>(responder))(request_of(incoming));
  for (const auto& [name, value] : response.headers)
    evhttp_add_header(evhttp_request_get_output_headers(incoming), name.c_str(), value.c_str());
  if (evhttp_request_get_command(incoming) != EVHTTP_REQ_HEAD)
    evbuffer_add(evhttp_request_get_output_buffer(incoming), response.body.data(), response.body.size());
  evhttp_send_reply(incoming, response.status, nullptr, nullptr);
}

}  // namespace

HttpServer::HttpServer(const std::vector<int>& ports)
    : events_(event_base_new(), event_base_free),
      http_(events_ ? evhttp_new(events_.get()) : nullptr, evhttp_free) {
  if (!http_) throw std::bad_alloc();
  evhttp_set_allowed_methods(http_.get(), EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
  evhttp_set_max_headers_size(http_.get(), largest_headers);
  evhttp_set_max_body_size(http_.get(), largest_body);
  evhttp_set_timeout(http_.get(), idle_seconds);
  std::string why;
  for (const int port : ports) {
    try {
      const run::Listener bound = run::listen_on_loopback(port);
      constexpr unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC;
      auto* listener = evconnlistener_new(events_.get(), nullptr, nullptr, flags, 0, bound.socket);
      if (listener == nullptr) throw std::bad_alloc();
      evhttp_bind_listener(http_.get(), listener);
      port_ = bound.port;
      return;
    } catch (const std::system_error& error) {
      why = error.code().message();
    }
  }
  throw Failure("cannot-listen", messages::cannot_listen(ports.back(), why));
}

void HttpServer::run(Responder respond, const std::function<bool()>& should_stop) {
  run::survive_closed_connections();
  evhttp_set_gencb(http_.get(), answer_request, &respond);
  while (!should_stop()) {
    event_base_loopexit(events_.get(), &time_between_checks);
    event_base_dispatch(events_.get());
  }
}

std::string new_secret() {
  std::array<std::uint64_t, 2> halves{};
  evutil_secure_rng_get_bytes(halves.data(), sizeof halves);
  return in_hex(halves[0], 16) + in_hex(halves[1], 16);
}

}  // namespace banrye::web
