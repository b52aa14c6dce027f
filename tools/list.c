#include "list.h"
#include "fail.h"
#include "parse.h"
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\f\v"
#define DIGITS "0123456789"
#define ONE_PER_LINE \
    "write one number per line, with a point for decimals and nothing between digits"

typedef struct reader {
    const char *name;
    number_list list;
    size_t room;
    size_t line;  /* its number, from 1 */
    size_t rows;  /* lines with numbers so far */
    size_t words; /* between spaces and semicolons */

    /* What the lines so far have in common, if they could be a table. */
    size_t columns;
    bool is_table, first_column_counts, first_row_counts;

    /* The first word that is either one number with commas or several, unless another word has
     * shown that commas separate. */
    char doubtful[32];
    size_t doubtful_line;
    bool commas_separate;
} reader;

/* Whether the commas in a word could be a decimal comma or mark thousands: 0,5 or 1,234.5. */
static bool could_be_one_number(const char *word, size_t length)
{
    const char *comma = memchr(word, ',', length), *end = word + length;
    const bool only_one = !memchr(comma + 1, ',', (size_t)(end - comma - 1));
    const char *point = memchr(word, '.', length);
    const bool digit_follows = isdigit((unsigned char)comma[1]);
    if (only_one && digit_follows && comma > word && (!point || point + 4 == comma) &&
        !memchr(comma, '.', (size_t)(end - comma)))
        return true;
    if (comma != word + strspn(word, DIGITS) || comma == word || comma > word + 3)
        return false;
    while (*comma == ',' && strspn(comma + 1, DIGITS) == 3)
        comma += 4;
    return comma == end || (*comma == '.' && !memchr(comma, ',', (size_t)(end - comma)));
}

static void note_commas(reader *r, const char *line)
{
    for (size_t length; (length = strcspn(line += strspn(line, SPACES ";"), SPACES ";"));
         line += length) {
        r->words++;
        if (!memchr(line, ',', length))
            continue;
        size_t kept = length; /* without the spare cells that may end a line */
        while (!line[length] && kept > 0 && line[kept - 1] == ',')
            kept--;
        if (!memchr(line, ',', kept) || !could_be_one_number(line, kept)) {
            r->commas_separate = true;
        } else if (!r->doubtful_line) {
            snprintf(r->doubtful, sizeof r->doubtful, "%.*s", (int)(length < 30 ? length : 30),
                     line);
            r->doubtful_line = r->line;
        }
    }
}

static char *unquote(char *field)
{
    const size_t length = strlen(field);
    if (length < 2 || !strchr("\"'", *field) || field[length - 1] != *field)
        return field;
    field[length - 1] = '\0';
    return field + 1;
}

static void add_field(reader *r, const char *field, bool first_in_line)
{
    double number;
    const char *fault = read_real(field, &number);
    if (fault && *field == '"' && isdigit((unsigned char)field[1]))
        REFUSE("%s, line %zu: a quoted number has a comma or a space in it; " ONE_PER_LINE, r->name,
               r->line);
    if (fault && r->rows == 0 && strcspn(field, DIGITS) > 2)
        REFUSE("%s, line %zu: '%.40s' looks like a header; remove that line, or begin it with '# '",
               r->name, r->line, field);
    if (fault)
        REFUSE("%s, line %zu: an item %s '%.40s'%s", r->name, r->line, fault, field,
               r->rows == 0 ? "; if that line is a header, remove it" : "");
    if (!first_in_line && field[0] == '0' && isdigit((unsigned char)field[1]))
        REFUSE("%s, line %zu: '%.40s' looks like the rest of the number before it; " ONE_PER_LINE,
               r->name, r->line, field);
    if (r->list.count == r->room) {
        r->room = 2 * r->room + 1024;
        r->list.numbers = reallocate(r->list.numbers, r->room, sizeof number);
    }
    r->list.numbers[r->list.count++] = number;
}

/* A line that ends in a comma goes on in the next, and so is no row of a table. */
static void note_row(reader *r, size_t first, bool goes_on)
{
    const double *numbers = r->list.numbers;
    const size_t columns = r->list.count - first;
    if (r->rows++ == 0) {
        r->columns = columns;
        r->is_table = r->first_column_counts = r->first_row_counts = columns > 1;
        for (size_t i = 0; i < columns; i++)
            r->first_row_counts &= numbers[i] == (double)i;
    }
    r->is_table &= columns == r->columns && !goes_on;
    r->first_column_counts &= numbers[first] == numbers[0] + (double)(r->rows - 1);
}

/* Separators at the end of a line are spare cells, but an empty cell before a number would shift
 * every later index. */
static void read_line(reader *r, char *line)
{
    for (char *hash = line; (hash = strchr(hash, '#')); hash++)
        if (strchr(SPACES "#", hash[1])) /* and not a spreadsheet's #N/A */
            memset(hash, ' ', strlen(hash));
    line = trim(line);
    note_commas(r, line);
    size_t length = strlen(line);
    const bool goes_on = length > 0 && line[length - 1] == ',';
    while (length > 0 && strchr(SPACES ",;", line[length - 1]))
        line[--length] = '\0';
    if (strstr(line, "\t\t"))
        REFUSE("%s, line %zu: a number is missing between two tabs", r->name, r->line);
    const size_t first = r->list.count;
    for (char *cell; length > 0 && (cell = next_field(&line, ",;"));) {
        if (!*cell)
            REFUSE("%s, line %zu: a number is missing before a comma or semicolon%s", r->name,
                   r->line, r->rows == 0 ? "; if that line is a header, remove it" : "");
        for (char *field; (field = next_field(&cell, SPACES));)
            if (*field)
                add_field(r, unquote(field), r->list.count == first);
    }
    if (r->list.count > first)
        note_row(r, first, goes_on);
}

/* As Python and JSON write a list. */
static void blank_brackets(char *text)
{
    char *first = text + strspn(text, SPACES "\r\n"), *last = first + strlen(trim(first));
    if (last > first && ((*first == '[' && last[-1] == ']') || (*first == '(' && last[-1] == ')')))
        *first = last[-1] = ' ';
}

number_list read_list_text(const char *name, char *text)
{
    reader r = {name};
    blank_brackets(text);
    while (*text) {
        char *line = text, *end = text + strcspn(text, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        r.line++;
        read_line(&r, line);
    }
    if (r.list.count == 0)
        REFUSE("%s has no numbers", name);
    if (r.doubtful_line && !r.commas_separate && r.words > 1)
        REFUSE("%s, line %zu: '%s' could be one number or several; " ONE_PER_LINE, name,
               r.doubtful_line, r.doubtful);
    if (r.is_table && (r.columns == 2 ? r.rows > 1 : r.rows > 2 && r.first_column_counts))
        REFUSE("%s looks like a table of %zu columns; " ONE_PER_LINE, name, r.columns);
    if (r.is_table && r.rows > 1 && r.first_row_counts)
        REFUSE("%s begins with 0, 1, 2 as a header might; remove that line, or " ONE_PER_LINE,
               name);
    return r.list;
}

static bool is_utf16(const char *bytes, size_t size)
{
    return size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
}

/* PowerShell saves UTF-16. Numbers are ASCII, so any other character need only be wrong. */
static size_t narrow_utf16(char *bytes, size_t size)
{
    const size_t low = bytes[0] == '\xfe';
    size_t length = 0;
    for (size_t i = 2; i + 1 < size; i += 2)
        bytes[length++] =
            (char)(bytes[i + 1 - low] || bytes[i + low] & 0x80 ? '?' : bytes[i + low]);
    return length;
}

/* It stops at a zero byte, since a device could give those for ever. */
static char *read_text(FILE *file, const char *name)
{
    char *text = NULL;
    size_t size = 0;
    for (size_t room = 0;
         size == room && (!size || is_utf16(text, size) || !memchr(text, 0, size));) {
        room = 2 * room + 4096;
        text = reallocate(text, room + 1, 1);
        size += fread(text + size, 1, room - size, file);
    }
    if (ferror(file))
        REFUSE("cannot read %s: %s", name, strerror(errno));
    size = is_utf16(text, size) ? narrow_utf16(text, size) : size;
    if (memchr(text, 0, size))
        REFUSE("%s is not text; save the numbers as text or CSV", name);
    text[size] = '\0';
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) /* the mark that Excel gives UTF-8 */
        memset(text, ' ', 3);
    return text;
}

number_list read_list_file(const char *path)
{
    const bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? "standard input" : path;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    if (!file)
        REFUSE("cannot read '%s': %s", name, strerror(errno));
    char *text = read_text(file, name);
    if (!is_input)
        fclose(file);
    const number_list list = read_list_text(name, text);
    free(text);
    return list;
}
