// The recorded outputs in vectors/.
#ifndef RNG_TEST_ENGINES_VECTORS_H
#define RNG_TEST_ENGINES_VECTORS_H

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

using Row = std::vector<std::string>;

// The rows of a vector file, split at tabs, commas and colons.
inline std::vector<Row> read_rows(const std::string &name)
{
    std::vector<Row> rows;
    std::ifstream file(VECTORS "/" + name);
    for (std::string line; std::getline(file, line);) {
        if (line[0] == '#')
            continue;
        std::replace_if(
            line.begin(), line.end(), [](char c) { return c == ',' || c == ':'; }, ' ');
        std::istringstream fields(line);
        rows.emplace_back();
        for (std::string field; fields >> field;)
            rows.back().push_back(field);
    }
    return rows;
}

inline uint64_t hex(const std::string &field)
{
    return std::stoull(field, nullptr, 16);
}

#endif
