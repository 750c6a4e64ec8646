// Calls the graded function, however it was declared, and reports what it returned.
#pragma once
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

extern "C" {
// The host lays out the arguments of a call in order: a list is its length, then its items.
double __towers_next_number();
char *__towers_next_text();

void __towers_result_truth(int);
void __towers_result_integer(long long, int isSigned);
void __towers_result_real(double);
void __towers_result_letter(char);
void __towers_result_text(const char *, size_t);
void __towers_result_c_string(const char *);
void __towers_result_open();
void __towers_result_close();
}

namespace __towers {

// The call is written after the student's code, where `int` or `long` may be a macro.
using __int = int;
using __long = long long;
using __float = double;
using __bool = bool;
using __char = char;
using __string = std::string;
template <class Item> using __list = std::vector<Item>;

template <class T> concept Number = std::is_arithmetic_v<T>;
template <class T> concept CString = std::is_same_v<T, const char *> || std::is_same_v<T, char *>;
template <class T> concept String = std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>;
template <class T> constexpr bool isVector = false;
template <class Item> constexpr bool isVector<std::vector<Item>> = true;

template <class T> T next() {
  if constexpr (std::is_same_v<T, char>) return *__towers_next_text();
  else if constexpr (Number<T>) return static_cast<T>(__towers_next_number());
  else if constexpr (isVector<T>) {
    T items;
    for (int left = next<int>(); left > 0; left--) items.push_back(next<typename T::value_type>());
    return items;
  } else return __towers_next_text();
}

template <class From, class To> constexpr bool canBecome = Number<From> && Number<To>;
template <class To> constexpr bool canBecome<char, To> = Number<To> || CString<To> || String<To>;
template <class To> constexpr bool canBecome<std::string, To> = CString<To> || String<To>;
template <class From, class To> constexpr bool canBecome<std::vector<From>, std::vector<To>> = canBecome<From, To>;
template <class From, class To> constexpr bool canBecome<std::vector<From>, To *> = std::is_same_v<const From, const To>;

// What it allocates must outlive the call, and the run ends soon after.
template <class To, class From> To convert(From &value) {
  if constexpr (Number<To>) return static_cast<To>(value);
  else if constexpr (std::is_same_v<From, char>) return new char[2]{value};
  else if constexpr (!isVector<To>) return value.data();
  else {
    To items;
    for (typename From::value_type item : value) items.push_back(convert<typename To::value_type>(*new auto(item)));
    return items;
  }
}

// An argument that takes the type of the parameter that it meets.
template <class From> struct Adaptable {
  From &value;
  template <class To> requires canBecome<From, std::remove_const_t<To>> operator To &() const {
    return *new To(convert<std::remove_const_t<To>>(value));
  }
};

template <class T> void report(const T &value) {
  if constexpr (std::is_same_v<T, bool>) __towers_result_truth(value);
  else if constexpr (std::is_same_v<T, char>) __towers_result_letter(value);
  else if constexpr (std::is_integral_v<T>) __towers_result_integer(value, std::is_signed_v<T>);
  else if constexpr (Number<T>) __towers_result_real(value);
  else if constexpr (CString<T>) __towers_result_c_string(value);
  else if constexpr (String<T>) __towers_result_text(value.data(), value.size());
  else if constexpr (requires { typename T::value_type; value.begin(); }) {
    __towers_result_open();
    for (const typename T::value_type &item : value) __towers::report(item);
    __towers_result_close();
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    __towers_result_open();
    std::apply([](const auto &...items) { (__towers::report(items), ...); }, value);
    __towers_result_close();
  }
}

template <class Function, class... Arguments> void callAndReport(Function function, Arguments &&...arguments) {
  if constexpr (std::is_void_v<decltype(function(arguments...))>) function(arguments...);
  else __towers::report(function(arguments...));
}

template <class... Types> struct __signature {
  template <class Function> __signature(Function function, Types... arguments) {
    if constexpr (requires { function(arguments...); }) __towers::callAndReport(function, arguments...);
    else __towers::callAndReport(function, Adaptable<Types>{arguments}...);
  }

  // Braces, unlike parentheses, evaluate from left to right.
  template <class Function> static void __call(Function function) { __signature{function, next<Types>()...}; }
};

} // namespace __towers
