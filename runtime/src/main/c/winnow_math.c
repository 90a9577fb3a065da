/* The native methods of Math, Double and Float. */
#include "winnow_natives.h"

#include <math.h>
#include <string.h>

#define UNARY(name, function)                                                                                          \
    JAVA_DOUBLE wn_java_lang_Math_##name##___double_R_double(struct ThreadLocalData *thread, JAVA_DOUBLE a) {          \
        return function(a);                                                                                            \
    }

UNARY(abs, fabs)
UNARY(ceil, ceil)
UNARY(floor, floor)
UNARY(sqrt, sqrt)
UNARY(sin, sin)
UNARY(cos, cos)
UNARY(tan, tan)
UNARY(atan, atan)
UNARY(asin, asin)
UNARY(acos, acos)
UNARY(sinh, sinh)
UNARY(cosh, cosh)
UNARY(tanh, tanh)
UNARY(exp, exp)
UNARY(expm1, expm1)
UNARY(log, log)
UNARY(log10, log10)
UNARY(log1p, log1p)
UNARY(rint, rint)

#define BINARY(name, function)                                                                                         \
    JAVA_DOUBLE wn_java_lang_Math_##name##___double_double_R_double(struct ThreadLocalData *thread, JAVA_DOUBLE a,     \
                                                                    JAVA_DOUBLE b) {                                   \
        return function(a, b);                                                                                         \
    }

BINARY(atan2, atan2)
BINARY(IEEEremainder, remainder)

JAVA_FLOAT wn_java_lang_Math_abs___float_R_float(struct ThreadLocalData *thread, JAVA_FLOAT a) {
    return fabsf(a);
}

JAVA_DOUBLE wn_java_lang_Math_fma___double_double_double_R_double(struct ThreadLocalData *thread, JAVA_DOUBLE a,
                                                                  JAVA_DOUBLE b, JAVA_DOUBLE c) {
    return fma(a, b, c);
}

JAVA_FLOAT wn_java_lang_Math_fma___float_float_float_R_float(struct ThreadLocalData *thread, JAVA_FLOAT a, JAVA_FLOAT b,
                                                             JAVA_FLOAT c) {
    return fmaf(a, b, c);
}

JAVA_DOUBLE wn_java_lang_Math_pow___double_double_R_double(struct ThreadLocalData *thread, JAVA_DOUBLE base,
                                                           JAVA_DOUBLE exponent) {
    /* The one place where Java and C differ: C gives 1. */
    return fabs(base) == 1 && !isfinite(exponent) ? NAN : pow(base, exponent);
}

#define REINTERPRET(name, from, to)                                                                                    \
    to name(struct ThreadLocalData *thread, from value) {                                                              \
        to result;                                                                                                     \
        memcpy(&result, &value, sizeof result);                                                                        \
        return result;                                                                                                 \
    }

REINTERPRET(wn_java_lang_Double_doubleToRawLongBits___double_R_long, JAVA_DOUBLE, JAVA_LONG)
REINTERPRET(wn_java_lang_Double_longBitsToDouble___long_R_double, JAVA_LONG, JAVA_DOUBLE)
REINTERPRET(wn_java_lang_Float_floatToRawIntBits___float_R_int, JAVA_FLOAT, JAVA_INT)
REINTERPRET(wn_java_lang_Float_intBitsToFloat___int_R_float, JAVA_INT, JAVA_FLOAT)
