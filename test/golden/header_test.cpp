#include "golden/header_test.c"
