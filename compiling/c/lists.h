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
        if (!fracas_is_short(list)) return general(list); \
        return fracas_part_of(list, 0, PyList_GET_SIZE(list)); \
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
    if (likely((uint64_t)index < (uint64_t)PyList_GET_SIZE(list))) {
        return fracas_item_at(list, index);
    }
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

static __attribute__((noinline, unused)) int fracas_remove(PyObject *list, PyObject *unwanted) {
    if (!fracas_is_short(list)) return CPyList_Remove(list, unwanted);
    int is_int = PyLong_CheckExact(unwanted) && fracas_is_compact(unwanted);
    for (Py_ssize_t place = 0; place < PyList_GET_SIZE(list); place++) {
        PyObject *item = PyList_GET_ITEM(list, place);
        if (item == unwanted) {
            Py_DECREF(fracas_pop(list, place << 1));
            return 0;
        }
        /* Anything but another int may be equal to it in a way of its own. */
        if (!is_int || !PyLong_CheckExact(item) || !fracas_is_compact(item)) break;
        if (fracas_compact_value(item) == fracas_compact_value(unwanted)) break;
    }
    return CPyList_Remove(list, unwanted);
}
#define CPyList_Remove fracas_remove

static inline int fracas_insert(PyObject *list, CPyTagged index, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    int is_inside = CPyTagged_CheckShort(index) && index <= 2 * (size_t)size;
    int has_room = size < ((PyListObject *)list)->allocated;
    if (!is_inside || !has_room) return CPyList_Insert(list, index, item);
    PyObject **items = ((PyListObject *)list)->ob_item, *carried = Py_NewRef(item);
    for (Py_ssize_t place = index >> 1; place < size; place++) {
        PyObject *next = items[place];
        items[place] = carried;
        carried = next;
    }
    items[size] = carried;
    Py_SET_SIZE(list, size + 1);
    return 0;
}
#define CPyList_Insert fracas_insert

static __attribute__((noinline, unused)) PyObject *fracas_extend(PyObject *list, PyObject *more) {
    int is_plain = PyList_CheckExact(more) || PyTuple_CheckExact(more);
    if (!is_plain || PyList_GET_SIZE(list) + Py_SIZE(more) > ((PyListObject *)list)->allocated) {
        return CPyList_Extend(list, more);
    }
    for (Py_ssize_t place = 0, count = Py_SIZE(more); place < count; place++) {
        fracas_append(list, PySequence_Fast_GET_ITEM(more, place));
    }
    Py_RETURN_NONE;
}
#define CPyList_Extend fracas_extend
