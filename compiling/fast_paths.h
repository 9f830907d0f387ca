/* parallel.py puts this before every compiled module. It inlines the usual case of the calls that
   rules make most, and tells the compiler which calls are rare. Each stand-in gives the same answer
   as the call it replaces, and hands every other case to that call. */

/* Checking the class of a fighter or an option. Where each class has one base, an ancestor is as
   far from the end of its heir's MRO as from the end of its own. */

static inline int fracas_is_heir(PyTypeObject *type, PyTypeObject *wanted) {
    Py_ssize_t place = PyTuple_GET_SIZE(type->tp_mro) - PyTuple_GET_SIZE(wanted->tp_mro);
    if (place >= 0 && PyTuple_GET_ITEM(type->tp_mro, place) == (PyObject *)wanted) return 1;
    return PyType_IsSubtype(type, wanted);
}
#define CPy_TypeCheck(object, wanted) fracas_is_heir(Py_TYPE(object), (PyTypeObject *)(wanted))

/* A check that is sure to pass remembers the last class that did. */

static __attribute__((noinline, unused)) int
fracas_check_anew(PyTypeObject *type, PyTypeObject *wanted, PyObject **passed) {
    if (!fracas_is_heir(type, wanted)) return 0;
    *passed = Py_NewRef(type);
    return 1;
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, wanted) ({ \
    static PyObject *passed; \
    (PyObject *)Py_TYPE(object) == passed || fracas_check_anew(Py_TYPE(object), (wanted), &passed); \
})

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
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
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
        if (likely(is_usual && fracas_is_compact(number))) return scale * fracas_compact_value(number); \
        return name##_rarely(number); \
    }
UNBOXING(fracas_to_i64, int64_t, CPyLong_AsInt64, PyLong_Check(number), 1)
UNBOXING(fracas_to_tagged, CPyTagged, CPyTagged_FromObject, 1, 2)
UNBOXING(fracas_borrow_tagged, CPyTagged, CPyTagged_BorrowFromObject, 1, 2)
#define CPyLong_AsInt64 fracas_to_i64
#define CPyTagged_FromObject fracas_to_tagged
#define CPyTagged_BorrowFromObject fracas_borrow_tagged

#ifndef Py_GIL_DISABLED

/* Making and freeing a short list. Freed ones are kept with their room, and new ones get plenty. */

#define LIST_ROOM 8
#define SHORT_LIST 16
#define LISTS_KEPT 64
__attribute__((weak)) PyObject *fracas_lists[LISTS_KEPT];
__attribute__((weak)) Py_ssize_t fracas_list_count;

static __attribute__((noinline, unused)) PyObject *fracas_new_list(Py_ssize_t size) {
    if (unlikely((size_t)size > LIST_ROOM)) return PyList_New(size);
    PyObject *list;
    if (likely(fracas_list_count)) {
        list = fracas_lists[--fracas_list_count];
        list->ob_refcnt = 1;
        memset(((PyListObject *)list)->ob_item, 0, LIST_ROOM * sizeof(PyObject *));
        PyObject_GC_Track(list);
    } else if ((list = PyList_New(LIST_ROOM)) == NULL) {
        return NULL;
    }
    Py_SET_SIZE(list, size);
    return list;
}
#define PyList_New fracas_new_list

/* An int too large for the table below, such as a cell, is kept to be given another value. */

#define INTS_SPARE 32
__attribute__((weak)) PyObject *fracas_spare_ints[INTS_SPARE];
__attribute__((weak)) Py_ssize_t fracas_spare_int_count;

static inline int fracas_keep_int(PyObject *number) {
    if (!PyLong_CheckExact(number) || fracas_spare_int_count == INTS_SPARE) return 0;
    if (!fracas_is_compact(number) || fracas_compact_value(number) <= 0) return 0;
    fracas_spare_ints[fracas_spare_int_count++] = number;
    return 1;
}

static inline int fracas_was_last(PyObject *object) {
#if PY_VERSION_HEX >= 0x030C0000
    if (_Py_IsImmortal(object)) return 0;
#endif
    return --object->ob_refcnt == 0;
}

static void fracas_free(PyObject *object);

static inline void fracas_empty(PyObject *list) {
    for (Py_ssize_t size; (size = PyList_GET_SIZE(list));) {
        PyObject *item = PyList_GET_ITEM(list, size - 1);
        Py_SET_SIZE(list, size - 1);
        if (item != NULL && fracas_was_last(item) && !fracas_keep_int(item)) fracas_free(item);
    }
}

static inline int fracas_keep_list(PyObject *list) {
    static int depth; /* CPython frees deeply nested lists without overflowing the stack. */
    Py_ssize_t room = ((PyListObject *)list)->allocated;
    if (room < LIST_ROOM || room > SHORT_LIST || depth == 20) return 0;
    PyObject_GC_UnTrack(list);
    depth++;
    fracas_empty(list);
    depth--;
    if (fracas_list_count == LISTS_KEPT) return 0;
    fracas_lists[fracas_list_count++] = list;
    return 1;
}

static __attribute__((noinline, unused)) void fracas_free(PyObject *object) {
    if (!PyList_CheckExact(object) || !fracas_keep_list(object)) Py_TYPE(object)->tp_dealloc(object);
}

static inline void fracas_let_go(PyObject *object) {
    if (fracas_was_last(object)) fracas_free(object);
}
#undef Py_DECREF
#define Py_DECREF(object) fracas_let_go((PyObject *)(object))

/* Copying and emptying a short list. */

static __attribute__((noinline, unused)) PyObject *
fracas_part_of(PyObject *list, Py_ssize_t start, Py_ssize_t size) {
    PyObject *part = PyList_New(size);
    for (Py_ssize_t place = 0; part != NULL && place < size; place++) {
        PyList_SET_ITEM(part, place, Py_NewRef(PyList_GET_ITEM(list, start + place)));
    }
    return part;
}

static inline int fracas_is_short(PyObject *list) {
    return PyList_CheckExact(list) && PyList_GET_SIZE(list) <= LIST_ROOM;
}

#define COPYING(name, general) \
    static inline PyObject *name(PyObject *list) { \
        return fracas_is_short(list) ? fracas_part_of(list, 0, PyList_GET_SIZE(list)) : general(list); \
    }
COPYING(fracas_copy, CPyList_Copy)
COPYING(fracas_list_of, PySequence_List)
#define CPyList_Copy fracas_copy
#define PySequence_List fracas_list_of

static inline PyObject *fracas_slice(PyObject *list, CPyTagged start, CPyTagged end) {
    if (!fracas_is_short(list) || !BOTH_SMALL(start, end) || SIGNED(start | end) < 0) {
        return CPyList_GetSlice(list, start, end);
    }
    Py_ssize_t size = Py_MIN(SIGNED(end) >> 1, PyList_GET_SIZE(list)) - (SIGNED(start) >> 1);
    return fracas_part_of(list, SIGNED(start) >> 1, Py_MAX(0, size));
}
#define CPyList_GetSlice fracas_slice

static __attribute__((noinline, unused)) char fracas_clear(PyObject *list) {
    if (!fracas_is_short(list)) return CPyList_Clear(list);
    fracas_empty(list);
    return 1;
}
#define CPyList_Clear fracas_clear

/* Reading a list at an index that is in range and not negative. */

static inline int fracas_has_index(PyObject *list, CPyTagged index) {
    return CPyTagged_CheckShort(index) && index < 2 * (size_t)PyList_GET_SIZE(list);
}

static inline PyObject *fracas_item_at(PyObject *list, Py_ssize_t place) {
    PyObject *item = PyList_GET_ITEM(list, place);
    if (item == NULL) __builtin_unreachable();
    return item;
}

static inline PyObject *fracas_item(PyObject *list, CPyTagged index) {
    if (likely(fracas_has_index(list, index))) return Py_NewRef(fracas_item_at(list, index >> 1));
    return CPyList_GetItem(list, index);
}
#define CPyList_GetItem fracas_item
#define CPyList_GetItemShort fracas_item

static inline PyObject *fracas_borrow_item(PyObject *list, CPyTagged index) {
    if (likely(fracas_has_index(list, index))) return fracas_item_at(list, index >> 1);
    return CPyList_GetItemBorrow(list, index);
}
#define CPyList_GetItemBorrow fracas_borrow_item
#define CPyList_GetItemShortBorrow fracas_borrow_item

static inline PyObject *fracas_item_i64(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) {
        return Py_NewRef(fracas_item_at(list, index));
    }
    return CPyList_GetItemInt64(list, index);
}
#define CPyList_GetItemInt64 fracas_item_i64

static inline PyObject *fracas_borrow_item_i64(PyObject *list, int64_t index) {
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) return fracas_item_at(list, index);
    return CPyList_GetItemInt64Borrow(list, index);
}
#define CPyList_GetItemInt64Borrow fracas_borrow_item_i64

/* Adding to a list that has room. */

static inline int fracas_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return PyList_Append(list, item);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    return 0;
}
#define PyList_Append fracas_append

/* Changing a short list in place. It keeps its room, which CPython would give back. */

static inline bool fracas_set_item(PyObject *list, CPyTagged index, PyObject *item) {
    if (unlikely(!fracas_has_index(list, index))) return CPyList_SetItem(list, index, item);
    PyObject *old = PyList_GET_ITEM(list, index >> 1);
    PyList_SET_ITEM(list, index >> 1, item);
    Py_DECREF(old);
    return true;
}
#define CPyList_SetItem fracas_set_item

static inline PyObject *fracas_pop(PyObject *list, CPyTagged index) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size > SHORT_LIST || !fracas_has_index(list, index)) return CPyList_Pop(list, index);
    PyObject **items = ((PyListObject *)list)->ob_item, *item = items[index >> 1];
    for (Py_ssize_t place = index >> 1; place < size - 1; place++) items[place] = items[place + 1];
    Py_SET_SIZE(list, size - 1);
    return item;
}
#define CPyList_Pop fracas_pop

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

/* Freeing an object, such as a question, to which there is no weak reference. */

static inline void fracas_clear_weak_references(PyObject *object) {
    Py_ssize_t offset = Py_TYPE(object)->tp_weaklistoffset;
    if (offset <= 0 || *(PyObject **)((char *)object + offset) != NULL) PyObject_ClearWeakRefs(object);
}
#define PyObject_ClearWeakRefs fracas_clear_weak_references

#endif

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
