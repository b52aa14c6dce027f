// The recorded outputs in vectors/. Each file's first line gives its source and columns.
#ifndef RNG_TEST_COMPAT_ROWS_H
#define RNG_TEST_COMPAT_ROWS_H

#include <cstdint>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace compat
{

using Fields = std::vector<std::string>;

inline Fields split(const std::string &text, char separator)
{
    Fields fields;
    std::istringstream stream(text);
    for (std::string field; std::getline(stream, field, separator);)
        fields.push_back(field);
    return fields;
}

inline Fields read_rows(const std::string &name)
{
    std::ifstream file(COMPAT_VECTORS "/" + name);
    file.exceptions(file.is_open() ? std::ios::badbit : std::ios::failbit);
    Fields rows;
    for (std::string line; std::getline(file, line);)
        if (line[0] != '#')
            rows.push_back(line);
    return rows;
}

inline uint64_t hex(const std::string &text)
{
    return std::stoull(text, nullptr, 16);
}

} // namespace compat

#endif
