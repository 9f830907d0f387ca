/* parallel.py puts this before every compiled module. It inlines the usual case of the calls that
   rules make most, and tells the compiler which calls are rare. Each stand-in gives the same answer
   as the call it replaces, and hands every other case to that call. */

#include "classes.h"
#include "arithmetic.h"
#ifndef Py_GIL_DISABLED
#include "freeing.h"
#include "lists.h"
#include "boxing.h"
#endif
#include "rarities.h"
