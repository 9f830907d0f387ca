/* What the code from our own passes calls. pipeline.py puts this before every compiled module. */

#ifdef __GNUC__
#define FRACAS_RARE __attribute__((noinline, cold))
#else
#define FRACAS_RARE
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

/* Freed objects of one class, emptied and hidden from the collector. Room is claimed before an
   object is emptied, which bounds how deep the freeing of a long chain can go this way. */

#define FRACAS_MOST_SPARES 32

typedef struct {
    Py_ssize_t count, claimed;
    PyObject *kept[FRACAS_MOST_SPARES];
} fracas_spares;

static inline int fracas_keep_room(fracas_spares *spares) {
    if (unlikely(spares->claimed == FRACAS_MOST_SPARES)) return 0;
    spares->claimed++;
    return 1;
}

static inline void fracas_keep(fracas_spares *spares, PyObject *object) {
    spares->kept[spares->count++] = object;
}

static FRACAS_RARE PyObject *fracas_allocate(PyTypeObject *type, int watched) {
    PyObject *object = type->tp_alloc(type, 0);
    if (object != NULL && !watched && PyType_IS_GC(type)) PyObject_GC_UnTrack(object);
    return object;
}

static inline PyObject *fracas_take(fracas_spares *spares, PyTypeObject *type, int watched) {
    if (unlikely(spares->count == 0)) return fracas_allocate(type, watched);
    PyObject *object = spares->kept[--spares->count];
    spares->claimed--;
    object->ob_refcnt = 1;
    if (watched) PyObject_GC_Track(object);
    return object;
}

#define FRACAS_RECYCLED(name) \
    void name##_free(PyObject *object); \
    static inline void name##_release(PyObject *object) { \
        if (--object->ob_refcnt == 0) name##_free(object); \
    }
