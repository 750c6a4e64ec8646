// The compiled side of include/towers/streams.hpp, and what stands in for C++ exceptions.
#include "runtime.h"
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <towers/streams.hpp>
#include <typeinfo>

namespace {

std::streambuf *const console = std::cout.rdbuf();

bool isPlainConsole(const std::ostream &stream) {
  return stream.rdbuf() == console && stream.good() && stream.width() == 0;
}

std::ostream &put(std::ostream &stream, const char *text, size_t length) {
  if (!isPlainConsole(stream)) return std::__put_character_sequence(stream, text, length);
  towers_write(STDOUT, text, length);
  return stream;
}

template <class Integer> std::ostream &putInteger(std::ostream &stream, Integer value) {
  constexpr auto changesDigits = std::ios::hex | std::ios::oct | std::ios::showpos;
  if (!isPlainConsole(stream) || stream.flags() & changesDigits) return stream << value;
  towers_write_integer(STDOUT, value);
  return stream;
}

} // namespace

_LIBCPP_BEGIN_NAMESPACE_STD

ostream &operator<<(ostream &stream, const char *text) { return put(stream, text, strlen(text)); }
ostream &operator<<(ostream &stream, char letter) { return put(stream, &letter, 1); }
ostream &operator<<(ostream &stream, const string &text) { return put(stream, text.data(), text.size()); }

template <> ostream &endl(ostream &stream) {
  return isPlainConsole(stream) ? stream << '\n' : stream.put('\n').flush();
}

// The library is built without exceptions, and comes here in place of throwing or on a failed bounds check.
void __libcpp_verbose_abort(const char *format, ...) noexcept {
  char message[512];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  if (strstr(message, "bad_alloc") || strstr(message, "bad_array_new_length")) host_out_of_memory();
  host_crash(message);
}

_LIBCPP_END_NAMESPACE_STD

extern "C" {

// ostream::operator<<(int) and its long long twin.
std::ostream &REPLACE(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi)(std::ostream &stream, int value) {
  return putInteger(stream, value);
}
std::ostream &REPLACE(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx)(std::ostream &stream, long long value) {
  return putInteger(stream, value);
}

void *__cxa_allocate_exception(size_t size) noexcept { return operator new(size); }

void __cxa_rethrow() { host_unsupported("This line throws an exception. C++ exceptions are not supported here."); }

void __cxa_throw(void *thrown, std::type_info *type, void *(*)(void *)) {
  if (*type == typeid(std::bad_alloc) || *type == typeid(std::bad_array_new_length)) host_out_of_memory();
  bool isRange = *type == typeid(std::out_of_range);
  if (isRange || *type == typeid(std::length_error)) {
    std::__libcpp_verbose_abort("%s was thrown in -fno-exceptions mode with message \"%s\"",
                                isRange ? "out_of_range" : "length_error", static_cast<std::exception *>(thrown)->what());
  }
  __cxa_rethrow();
}

}
