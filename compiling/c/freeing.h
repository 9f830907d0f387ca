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

/* An int too large for the table in boxing.h, such as a cell, is kept to be given another value. */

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
    if (PyList_CheckExact(object) && fracas_keep_list(object)) return;
    Py_TYPE(object)->tp_dealloc(object);
}

static inline void fracas_let_go(PyObject *object) {
    if (fracas_was_last(object)) fracas_free(object);
}
#undef Py_DECREF
#define Py_DECREF(object) fracas_let_go((PyObject *)(object))
