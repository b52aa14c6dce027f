/* Numbers, names and lists as people type them. `what` names the flag in a refusal. */
#ifndef RNG_TOOLS_PARSE_H
#define RNG_TOOLS_PARSE_H

#include <rng/rng.h>

/* Cuts the spaces around `text`, in place. */
char *trim(char *text);

/* Fields between commas; 0 for null. */
size_t count_fields(const char *list);

/* Cuts the next field from a list, in place; null after the last. */
char *next_field(char **list, const char *separators);

/* Decimal (1000000, 1_000_000, 1e6, 2.5e3) or hexadecimal (0xff), and exact. */
uint64_t parse_whole(const char *what, const char *text, uint64_t most);

/* The same with a sign, from -2^63 to 2^64 - 1. */
rng_param parse_integer(const char *what, const char *text);

/* An exact 64-bit integer where the text is one, else the nearest double. */
rng_param parse_param(const char *what, const char *text);
double parse_real(const char *what, const char *text);

/* parse_real that does not refuse. It gives null, or the words between `what` and the text. */
const char *read_real(const char *text, double *value);

/* Names are numbered from 1, and null past the last. Case, spaces, - and _ do not matter. */
typedef const char *name_list(int number);
int find_name(const char *text, name_list *names); /* 0 for none */
int parse_name(const char *what, const char *text, name_list *names);
int parse_start_of_name(const char *what, const char *text, name_list *names);

#endif
