/* Boxing an int. Every module shares the one table of small ones. */

#define LEAST_KEPT (-64)
#define INTS_KEPT 1024
__attribute__((weak)) PyObject *fracas_ints[INTS_KEPT];

static __attribute__((noinline, unused)) PyObject *fracas_box_anew(long long number) {
    unsigned long long place = (unsigned long long)number - LEAST_KEPT;
    if (place >= INTS_KEPT && number > 0 && number < PyLong_BASE && fracas_spare_int_count) {
        PyObject *spare = fracas_spare_ints[--fracas_spare_int_count];
        spare->ob_refcnt = 1;
        CPY_LONG_DIGIT((PyLongObject *)spare, 0) = number;
        return spare;
    }
    PyObject *boxed = PyLong_FromLongLong(number);
    if (boxed == NULL) CPyError_OutOfMemory();
    if (place < INTS_KEPT) fracas_ints[place] = Py_NewRef(boxed);
    return boxed;
}

static inline PyObject *fracas_box(long long number) {
    unsigned long long place = (unsigned long long)number - LEAST_KEPT;
    if (likely(place < INTS_KEPT && fracas_ints[place])) return Py_NewRef(fracas_ints[place]);
    return fracas_box_anew(number);
}
#define PyLong_FromLongLong fracas_box

static inline PyObject *fracas_box_tagged(CPyTagged a) {
    return likely(CPyTagged_CheckShort(a)) ? fracas_box(SIGNED(a) >> 1) : CPyTagged_LongAsObject(a);
}
#define CPyTagged_StealAsObject fracas_box_tagged

/* `counts[place] += 1`, which mypyc does on boxed ints. */

static inline CPyTagged fracas_if_small(PyObject *number) {
    return PyLong_CheckExact(number) ? CPyTagged_BorrowFromObject(number) : CPY_INT_TAG;
}

static inline PyObject *fracas_add_boxed(PyObject *left, PyObject *right) {
    CPyTagged a = fracas_if_small(left), b = fracas_if_small(right);
    if (BOTH_SMALL(a, b)) return fracas_box((SIGNED(a) >> 1) + (SIGNED(b) >> 1));
    return PyNumber_InPlaceAdd(left, right);
}
#define PyNumber_InPlaceAdd fracas_add_boxed

static inline PyObject *fracas_subtract_boxed(PyObject *left, PyObject *right) {
    CPyTagged a = fracas_if_small(left), b = fracas_if_small(right);
    if (BOTH_SMALL(a, b)) return fracas_box((SIGNED(a) >> 1) - (SIGNED(b) >> 1));
    return PyNumber_InPlaceSubtract(left, right);
}
#define PyNumber_InPlaceSubtract fracas_subtract_boxed
