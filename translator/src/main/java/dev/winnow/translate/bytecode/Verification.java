package dev.winnow.translate.bytecode;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.trim.LiveCode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/**
 * The translation checks only what it relies on to write valid C, such as the kinds of values, and on other invalid
 * bytecode it just fails. This then tells bad input from a fault of its own.
 */
public final class Verification {
    private Verification() {}

    /** @throws BadInputException for the first live method whose stack, variables or control flow are not valid */
    public static void requireValidCode(Reachability reachability) {
        for (ClassInfo type : reachability.keptClasses()) {
            for (MethodNode method : LiveCode.of(reachability, type).methods) {
                try {
                    new Analyzer<>(new BasicVerifier()).analyze(type.name(), method);
                } catch (AnalyzerException | RuntimeException e) {
                    throw invalid(type, method.name, String.valueOf(e.getMessage()));
                }
            }
        }
    }

    static BadInputException invalid(ClassInfo type, String method, String problem) {
        return new BadInputException(
                type.data().location() + ": " + type + "." + method + " has invalid bytecode: " + problem);
    }
}
