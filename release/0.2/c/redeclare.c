// Compiles only if today's header and the released one agree on every type, constant and function.

#include <ninefold.h>

#undef NINEFOLD_H
#include "ninefold.h"
