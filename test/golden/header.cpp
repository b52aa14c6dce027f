#include "golden/header.c"
