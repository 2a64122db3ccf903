// Includes a header that is nowhere.
#include "nowhere.h"

int main(void) {}
