/* Writes what the graded function returned: as JSON, or as lines if the exercise asks for lines. */
#include "runtime.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

static enum wanted { LINES, TRUTH, VALUE } wanted;
static int depth, items;

static void put(const char *text) { towers_write(RETURNED, text, strlen(text)); }

/* Whether a value here is a line of its own, or all of the lines. */
static int is_bare(void) { return wanted == LINES && depth <= 1; }

static void before_value(void) {
  if (items++ > 0 && !is_bare()) put(",");
}

static void after_value(void) {
  if (wanted == LINES && depth == 1) put("\n");
}

static void put_scalar(const char *json) {
  if (wanted == LINES && depth == 0) return;
  before_value();
  put(json);
  after_value();
}

void __towers_result_begin(enum wanted kind) {
  wanted = kind;
  depth = items = 0;
}

void __towers_result_truth(int value) { put_scalar(value ? "true" : "false"); }

void __towers_result_integer(long long value, int is_signed) {
  if (wanted == TRUTH) return __towers_result_truth(value != 0);
  char json[24];
  snprintf(json, sizeof json, is_signed ? "%lld" : "%llu", value);
  put_scalar(json);
}

void __towers_result_real(double value) {
  char json[32];
  snprintf(json, sizeof json, isfinite(value) ? "%.17g" : "{\"shown\":\"%g\"}", value);
  put_scalar(json);
}

void __towers_result_text(const char *text, size_t length) {
  before_value();
  if (is_bare()) towers_write(RETURNED, text, length);
  else {
    put("\"");
    for (size_t i = 0; i < length; i++) {
      char piece[8] = {text[i]};
      if ((unsigned char)text[i] < ' ') snprintf(piece, sizeof piece, "\\u%04x", text[i]);
      else if (text[i] == '"' || text[i] == '\\') piece[0] = '\\', piece[1] = text[i];
      put(piece);
    }
    put("\"");
  }
  after_value();
}

void __towers_result_c_string(const char *text) {
  if (text) __towers_result_text(text, strlen(text));
  else put_scalar("null");
}

void __towers_result_letter(char letter) {
  if (wanted == TRUTH) __towers_result_truth(letter != 0);
  else if (wanted == VALUE || depth > 0) __towers_result_text(&letter, 1);
}

void __towers_result_open(void) {
  before_value();
  depth++;
  items = 0;
  if (!is_bare()) put("[");
}

void __towers_result_close(void) {
  if (!is_bare()) put("]");
  depth--;
  items = 1;
  after_value();
}
