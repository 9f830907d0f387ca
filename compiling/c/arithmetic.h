/* Arithmetic. A small int is kept doubled, so its lowest bit is clear; a large one has it set. */

#define BOTH_SMALL(a, b) ((((a) | (b)) & CPY_INT_TAG) == 0)
#define SIGNED(a) ((Py_ssize_t)(a))

static inline CPyTagged fracas_add(CPyTagged a, CPyTagged b) {
    Py_ssize_t sum;
    if (likely(BOTH_SMALL(a, b) && !__builtin_add_overflow(SIGNED(a), SIGNED(b), &sum))) return sum;
    return CPyTagged_Add_(a, b);
}
#define CPyTagged_Add fracas_add

static inline CPyTagged fracas_subtract(CPyTagged a, CPyTagged b) {
    Py_ssize_t gap;
    if (likely(BOTH_SMALL(a, b) && !__builtin_sub_overflow(SIGNED(a), SIGNED(b), &gap))) return gap;
    return CPyTagged_Subtract_(a, b);
}
#define CPyTagged_Subtract fracas_subtract

static inline CPyTagged fracas_multiply(CPyTagged a, CPyTagged b) {
    Py_ssize_t product;
    if (likely(BOTH_SMALL(a, b) && !__builtin_mul_overflow(SIGNED(a), SIGNED(b) >> 1, &product))) {
        return product;
    }
    return CPyTagged_Multiply_(a, b);
}
#define CPyTagged_Multiply fracas_multiply

static inline int64_t fracas_divide(int64_t a, int64_t b) {
    return likely(a >= 0 && b > 0) ? a / b : CPyInt64_Divide(a, b);
}
#define CPyInt64_Divide fracas_divide

static inline int64_t fracas_remainder(int64_t a, int64_t b) {
    return likely(a >= 0 && b > 0) ? a % b : CPyInt64_Remainder(a, b);
}
#define CPyInt64_Remainder fracas_remainder

static inline double fracas_to_float(CPyTagged a) {
    return likely(CPyTagged_CheckShort(a)) ? (double)(SIGNED(a) >> 1) : CPyFloat_FromTagged(a);
}
#define CPyFloat_FromTagged fracas_to_float

static inline double fracas_unbox_float(PyObject *number) {
    if (likely(PyFloat_CheckExact(number))) return PyFloat_AS_DOUBLE(number);
    return PyFloat_AsDouble(number);
}
#define PyFloat_AsDouble fracas_unbox_float

/* Unboxing an int of one digit, with no branch on its sign. */

static inline int fracas_is_compact(PyObject *number) {
#if PY_VERSION_HEX >= 0x030C0000
    return PyUnstable_Long_IsCompact((PyLongObject *)number);
#else
    return (size_t)(Py_SIZE(number) + 1) < 3;
#endif
}

static inline Py_ssize_t fracas_compact_value(PyObject *number) {
#if PY_VERSION_HEX >= 0x030C0000
    return PyUnstable_Long_CompactValue((PyLongObject *)number);
#else
    return Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)number)->ob_digit[0];
#endif
}

#define UNBOXING(name, type, general, is_usual, scale) \
    static __attribute__((noinline, cold, unused)) type name##_rarely(PyObject *number) { \
        return general(number); \
    } \
    static inline type name(PyObject *number) { \
        if (unlikely(!(is_usual && fracas_is_compact(number)))) return name##_rarely(number); \
        return scale * fracas_compact_value(number); \
    }
UNBOXING(fracas_to_i64, int64_t, CPyLong_AsInt64, PyLong_Check(number), 1)
UNBOXING(fracas_to_tagged, CPyTagged, CPyTagged_FromObject, 1, 2)
UNBOXING(fracas_borrow_tagged, CPyTagged, CPyTagged_BorrowFromObject, 1, 2)
#define CPyLong_AsInt64 fracas_to_i64
#define CPyTagged_FromObject fracas_to_tagged
#define CPyTagged_BorrowFromObject fracas_borrow_tagged
