// HTTP on the loopback address, by libevent. One thread answers every request, so each must be quick.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

struct event_base;
struct evhttp;

namespace banrye::web {

// A larger request is refused with 413 before it is read.
inline constexpr std::size_t largest_body = 16 << 20;

// What is missing is empty.
struct HttpRequest {
  bool is_post = false;  // or else GET or HEAD
  std::string_view path;
  std::string_view query;
  std::string_view host;
  std::string_view origin;
  std::string_view authorization;
  std::string_view body;
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

class HttpServer {
 public:
  // Takes the first of these ports that is free, where 0 is any. Throws Failure.
  explicit HttpServer(const std::vector<int>& ports);

  int port() const { return port_; }
  // `respond` must not throw.
  void run(std::function<HttpResponse(const HttpRequest&)> respond, const std::function<bool()>& should_stop);

 private:
  std::unique_ptr<event_base, void (*)(event_base*)> events_;
  std::unique_ptr<evhttp, void (*)(evhttp*)> http_;
  int port_ = 0;
};

// 128 unguessable bits, in hexadecimal.
std::string new_secret();

}  // namespace banrye::web
