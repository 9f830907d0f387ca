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
    PyTypeObject *checked = Py_TYPE(object); \
    (PyObject *)checked == passed || fracas_check_anew(checked, (wanted), &passed); \
})
