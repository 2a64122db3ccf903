#include "judge/adapt/lexer.hpp"

#include <algorithm>
#include <string>

#include "core/strings.hpp"

namespace banrye::judge {
namespace {

class Lexer {
 public:
  Lexer(std::string_view source, LanguageFamily family) : source_(source), family_(family) {}

  std::vector<Token> tokens() {
    std::vector<Token> tokens;
    int line = 1;
    while (!done()) {
      const std::size_t start = at_;
      if (!skip_blank()) {
        const Token::Kind kind = skip_token();
        tokens.push_back({kind, since(start), line});
        if (kind != Token::Kind::comment) previous_ = tokens.back();
      }
      const std::string_view passed = since(start);
      line += std::ranges::count(passed, '\n');
    }
    return tokens;
  }

 private:
  bool done() const { return at_ >= source_.size(); }
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }
  std::string_view since(std::size_t start) const { return source_.substr(start, at_ - start); }
  void advance(std::size_t count = 1) { at_ = std::min(at_ + count, source_.size()); }
  bool is_c() const { return family_ == LanguageFamily::c || family_ == LanguageFamily::cpp; }

  bool skip(std::string_view text) {
    if (!source_.substr(at_).starts_with(text)) return false;
    at_ += text.size();
    return true;
  }

  void skip_past(std::string_view end) {
    while (!done() && !skip(end)) advance();
  }

  bool skip_blank() {
    if (skip("\\\n")) return true;
    if (whitespace.find(peek()) == std::string_view::npos) return false;
    advance();
    return true;
  }

  Token::Kind skip_token() {
    if (skip_comment()) return Token::Kind::comment;
    if (is_digit(peek())) return skip_number();
    if (is_word_byte(peek()) || peek() == '$') return skip_word();
    if (family_ == LanguageFamily::kotlin && skip("`")) {
      skip_quoted("`", false);
      return Token::Kind::word;
    }
    if (skip_string() || skip_regular_expression()) return Token::Kind::string;
    if (!skip("::") && !skip("==") && !skip("!=") && !skip("->") && !skip("++") && !skip("--")) advance();
    return Token::Kind::symbol;
  }

  bool skip_comment() {
    if (skip(family_ == LanguageFamily::python ? "#" : "//") || (at_ == 0 && skip("#!"))) {
      while (!done() && peek() != '\n') {
        if (!is_c() || !skip("\\\n")) advance();
      }
      return true;
    }
    if (family_ == LanguageFamily::python || !skip("/*")) return false;
    const bool nests = family_ == LanguageFamily::kotlin || family_ == LanguageFamily::rust;
    for (int depth = 1; depth > 0 && !done();) {
      if (skip("*/")) {
        --depth;
      } else if (nests && skip("/*")) {
        ++depth;
      } else {
        advance();
      }
    }
    return true;
  }

  Token::Kind skip_number() {
    while (is_word_byte(peek()) || (is_c() && peek() == '\'' && is_word_byte(peek(1)))) advance();
    return Token::Kind::number;
  }

  Token::Kind skip_word() {
    const std::size_t start = at_;
    while (is_word_byte(peek()) || peek() == '$') advance();
    return skip_prefixed_string(since(start)) ? Token::Kind::string : Token::Kind::word;
  }

  bool skip_prefixed_string(std::string_view prefix) {
    if (peek() != '"' && peek() != '\'' && peek() != '#') return false;
    if (family_ == LanguageFamily::python)
      return is_among(lowercase(prefix), "r b f u rb br rf fr") && skip_string();
    if (is_c() && is_among(prefix, "R LR uR UR u8R") && skip("\"")) {
      constexpr std::size_t longest_delimiter = 16;
      skip_past(")" + std::string(before(source_.substr(at_, longest_delimiter), "(")) + '"');
      return true;
    }
    if (family_ == LanguageFamily::rust && is_among(prefix, "r br")) {
      std::string end = "\"";
      while (peek(end.size() - 1) == '#') end.push_back('#');
      if (peek(end.size() - 1) != '"') return false;
      advance(end.size());
      skip_past(end);
      return true;
    }
    return false;
  }

  bool skip_string() {
    const bool has_blocks = family_ == LanguageFamily::python || family_ == LanguageFamily::java ||
                            family_ == LanguageFamily::kotlin;
    if (has_blocks && skip("\"\"\"")) {
      skip_quoted("\"\"\"", true);
      while (family_ == LanguageFamily::kotlin && peek() == '"') advance();
    } else if (family_ == LanguageFamily::python && skip("'''")) {
      skip_quoted("'''", true);
    } else if (family_ == LanguageFamily::go && skip("`")) {
      skip_past("`");
    } else if (family_ == LanguageFamily::javascript && skip("`")) {
      skip_quoted("`", true);
    } else if (skip("\"")) {
      skip_quoted("\"", family_ == LanguageFamily::rust);
    } else if (!at_lifetime() && skip("'")) {
      skip_quoted("'", false);
    } else {
      return false;
    }
    return true;
  }

  bool at_lifetime() const {
    return family_ == LanguageFamily::rust && (is_ascii_letter(peek(1)) || peek(1) == '_') && peek(2) != '\'';
  }

  // An unclosed string of one line ends with that line, so that one stray quote spoils no more.
  void skip_quoted(std::string_view end, bool many_lines) {
    const bool escapes = family_ != LanguageFamily::kotlin || !many_lines;
    const bool interpolates = family_ == LanguageFamily::kotlin ? end[0] == '"' : end == "`";
    while (!done() && (many_lines || peek() != '\n') && !skip(end)) {
      if (interpolates && skip("${")) {
        skip_interpolation();
      } else {
        advance(escapes && peek() == '\\' ? 2 : 1);
      }
    }
  }

  void skip_interpolation() {
    constexpr int deepest = 32;
    if (nesting_ == deepest) return;
    ++nesting_;
    for (int depth = 1; depth > 0 && !done();) {
      if (skip_comment() || skip_string()) continue;
      depth += (peek() == '{') - (peek() == '}');
      advance();
    }
    --nesting_;
  }

  // In JavaScript, a slash where a value is due starts a regular expression.
  bool skip_regular_expression() {
    if (family_ != LanguageFamily::javascript || peek() != '/') return false;
    const bool value_is_due = previous_.kind == Token::Kind::symbol
                                  ? !is_among(previous_.text, ") ] } ++ --")
                                  : is_among(previous_.text, "return typeof case in of");
    if (!value_is_due) return false;
    advance();
    for (bool in_class = false; !done() && peek() != '\n' && (in_class || !skip("/"));) {
      if (peek() == '[' || peek() == ']') in_class = peek() == '[';
      advance(peek() == '\\' ? 2 : 1);
    }
    return true;
  }

  std::string_view source_;
  LanguageFamily family_;
  std::size_t at_ = 0;
  int nesting_ = 0;
  Token previous_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view source, LanguageFamily family) {
  return Lexer(source, family).tokens();
}

}  // namespace banrye::judge
