/* Each call that can fail has code to add to the traceback. The less of it, the more is inlined. */

static __attribute__((noinline, cold, unused)) void fracas_trace(const char *place, int line) {
    static PyObject *no_globals;
    if (no_globals == NULL && (no_globals = PyDict_New()) == NULL) return;
    CPy_AddTraceback(place, place + strlen(place) + 1, line, no_globals);
}

static __attribute__((noinline, cold, unused)) void
fracas_wrong_type(const char *expected, int line, PyObject *value) {
    CPy_TypeError(expected, value);
    fracas_trace(expected + strlen(expected) + 1, line);
}

static __attribute__((noinline, cold, unused)) void fracas_unset(const char *message, int line) {
    PyErr_SetString(PyExc_AttributeError, message);
    fracas_trace(message + strlen(message) + 1, line);
}

#define CPy_AddTraceback(file, function, line, globals) fracas_trace(file "\0" function, line)
#define CPy_TypeErrorTraceback(file, function, line, globals, expected, value) \
    fracas_wrong_type(expected "\0" file "\0" function, line, value)
#define CPy_AttributeError(file, function, owner, name, line, globals) \
    fracas_unset("attribute '" name "' of '" owner "' undefined\0" file "\0" function, line)

/* Errors and large ints are rare, so the code that leads to them is kept out of the way. */

#define RARE(function) extern __typeof__(function) function __attribute__((cold))
RARE(CPy_TypeError);
RARE(PyErr_SetString);
RARE(CPyTagged_IncRef);
RARE(CPyTagged_DecRef);
RARE(CPyTagged_IsEq_);
RARE(CPyTagged_IsLt_);
RARE(CPyTagged_Add_);
RARE(CPyTagged_Subtract_);
RARE(CPyTagged_Multiply_);
RARE(CPyTagged_FromInt64);
RARE(CPyTagged_Negate_);
RARE(CPyTagged_FloorDivide_);
RARE(CPyTagged_Rshift_);
RARE(CPyTagged_BitwiseLongOp_);

#define PURE(function) extern __typeof__(function) function __attribute__((pure))
PURE(CPyTagged_IsEq_);
PURE(CPyTagged_IsLt_);
PURE(PyErr_Occurred);
PURE(PyType_IsSubtype);

/* More than half of the C runs once, on import, or only joins compiled code to interpreted.
   parallel.py lists those functions, and the time saved on them pays for inlining across modules. */

#ifdef __clang__
#define UNHURRIED(function) extern __typeof__(function) function __attribute__((optnone, noinline))
#else
#define UNHURRIED(function) extern __typeof__(function) function \
    __attribute__((optimize("O0"), no_profile_instrument_function))
#endif
