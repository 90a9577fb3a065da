package dev.winnow.translate.describe;

import dev.winnow.translate.c.CText;
import dev.winnow.translate.c.Fragment;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Routine;

/** The functions through which reflection calls methods. A signature has a letter for each C type, the result's first. */
final class Invokers {
    private Invokers() {}

    static String signatureOf(Routine routine) {
        return (routine.result() + routine.parameters()).replaceAll("[ZBCS]", "I");
    }

    static String nameOf(String signature) {
        return "invoke" + signature;
    }

    static Fragment write(String signature) {
        StringBuilder types = new StringBuilder("wn_thread");
        StringBuilder arguments = new StringBuilder("t");
        for (int i = 0; i < signature.length() - 1; i++) {
            char kind = signature.charAt(i + 1);
            types.append(',').append(CText.type(ValueKind.of(kind)));
            arguments
                    .append(',')
                    .append(
                            switch (kind) {
                                case 'L' -> "objects[" + i + "]";
                                case 'F' -> "WN_BITS_FLOAT((int)bits[" + i + "])";
                                case 'D' -> "WN_BITS_DOUBLE(bits[" + i + "])";
                                case 'I' -> "(int)bits[" + i + "]";
                                default -> "bits[" + i + "]";
                            });
        }
        String call = "((" + CText.type(ValueKind.of(signature.charAt(0))) + "(*)(" + types + "))f)(" + arguments + ")";
        return new Fragment()
                .add("static wn_long " + nameOf(signature))
                .add("(wn_thread t,winnow_function f,wn_ref *objects,wn_long *bits){\n")
                .add(
                        switch (signature.charAt(0)) {
                            case 'V' -> call + ";\nreturn 0";
                            case 'L' -> "return (wn_long)(winnow_word)" + call;
                            case 'F' -> "return WN_FLOAT_BITS(" + call + ")";
                            case 'D' -> "return WN_DOUBLE_BITS(" + call + ")";
                            default -> "return " + call;
                        })
                .add(";\n}\n");
    }
}
