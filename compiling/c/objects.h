/* What the code from our own passes calls. pipeline.py puts this before every compiled module. */

#ifdef __GNUC__
#define FRACAS_APART __attribute__((noinline))
#else
#define FRACAS_APART
#endif

/* Constants. Their counts may drift either way, and must never reach zero. */

static inline void fracas_make_immortal(PyObject *object) {
#if PY_VERSION_HEX >= 0x030C0000
    Py_SET_REFCNT(object, Py_REFCNT(Py_None));
#else
    Py_SET_REFCNT(object, (Py_ssize_t)1 << 60);
#endif
}

/* mypyc takes it that no object of a compiled class is immortal. */
#if PY_VERSION_HEX >= 0x030C0000
#undef CPy_INCREF_NO_IMM
#undef CPy_DECREF_NO_IMM
#undef CPy_XDECREF_NO_IMM
#define CPy_INCREF_NO_IMM(object) Py_INCREF(object)
#define CPy_DECREF_NO_IMM(object) Py_DECREF(object)
#define CPy_XDECREF_NO_IMM(object) Py_XDECREF(object)
#endif

/* A new reference to something that is anchored, so never the last one. */

static inline void fracas_give_back(PyObject *object) {
#if PY_VERSION_HEX >= 0x030C0000
    if (object != NULL && !_Py_IsImmortal(object)) object->ob_refcnt--;
#else
    if (object != NULL) object->ob_refcnt--;
#endif
}

static inline PyObject *fracas_borrow_from_tuple(PyObject *tuple, CPyTagged index) {
    if (likely(CPyTagged_CheckShort(index) && index < 2 * (size_t)PyTuple_GET_SIZE(tuple))) {
        return PyTuple_GET_ITEM(tuple, index >> 1);
    }
    PyObject *item = CPySequenceTuple_GetItem(tuple, index);
    fracas_give_back(item);
    return item;
}

/* Freed objects of one class, emptied and hidden from the collector. */

#define FRACAS_MOST_SPARES 32

/* The latest is kept apart from the rest, so that those of many classes share a line of cache. */
typedef struct {
    Py_ssize_t count;
    PyObject *kept[FRACAS_MOST_SPARES];
} fracas_spares;

static FRACAS_APART void fracas_keep_another(fracas_spares *spares, PyObject *object) {
    if (spares->count == FRACAS_MOST_SPARES) Py_TYPE(object)->tp_free(object);
    else spares->kept[spares->count++] = object;
}

static inline void fracas_keep(PyObject **latest, fracas_spares *spares, PyObject *object) {
    if (*latest == NULL) *latest = object;
    else fracas_keep_another(spares, object);
}

static FRACAS_APART PyObject *fracas_take_another(fracas_spares *spares, PyTypeObject *type) {
    if (spares->count) return spares->kept[--spares->count];
    PyObject *object = type->tp_alloc(type, 0);
    if (object != NULL && PyType_IS_GC(type)) PyObject_GC_UnTrack(object);
    return object;
}

static inline PyObject *
fracas_take(PyObject **latest, fracas_spares *spares, PyTypeObject *type, int watched) {
    PyObject *object = *latest;
    if (object != NULL) *latest = NULL;
    else if ((object = fracas_take_another(spares, type)) == NULL) return NULL;
    object->ob_refcnt = 1;
    if (watched) PyObject_GC_Track(object);
    return object;
}

#define FRACAS_RECYCLED(name) \
    void name##_free(PyObject *object); \
    static inline void name##_release(PyObject *object) { \
        if (--object->ob_refcnt == 0) name##_free(object); \
    }
