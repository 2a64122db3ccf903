// All of a problem's Rules that does not depend on the type of its input, compiled once.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/problem.hpp"
#include "kit/contents.hpp"

namespace banrye::kit {

class Draw;
class Format;
class Run;

// An input with its problem's functions. Here and below, the caller owns what is returned by pointer.
class AnyInput {
 public:
  virtual ~AnyInput() = default;

  virtual void read(Format& format, const Parameters& parameters) = 0;
  virtual void describe(Format& format) const = 0;
  virtual Prediction run(Run& run, bool for_replay) const = 0;
  virtual std::string solve(const Progress& progress) const = 0;
  virtual Witness explain(const Progress& progress) const = 0;
  virtual bool check(std::string_view answer, std::string_view output) const = 0;
  virtual Text disputed() const = 0;
  virtual void smaller(const std::function<bool(const AnyInput&)>& offer) const = 0;
  virtual AnyInput* resized(std::string_view symbol, std::int64_t extent) const = 0;
};

class KitRules : public Rules {
 public:
  KitRules();
  ~KitRules() override;

  std::unique_ptr<Instance> read(Reader& reader) const override;
  std::string generate(std::size_t family, std::uint64_t seed, Size size) const override;
  std::vector<Text> dimensions() const override;

 protected:
  struct OwnParts {
    bool solver;
    bool witness;
    bool checker;
  };

  void set_up(const Contents& contents, OwnParts own);

 private:
  friend class KitInstance;

  virtual AnyInput* blank() const = 0;
  virtual AnyInput* drawn(const FamilyText& text, Draw& draw) const = 0;
  std::unique_ptr<AnyInput> input_from(Reader& reader) const;
  std::vector<std::string_view> symbols() const;

  Contents contents_;
  OwnParts own_{};
};

}  // namespace banrye::kit
