package dev.winnow.translate.bytecode;

import dev.winnow.cull.InputException;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.trim.LiveCode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicVerifier;

/** The translation takes bytecode to be valid. Once it has failed, this tells bad input from a fault of its own. */
public final class Verification {
    private Verification() {}

    /** @throws InputException for the first live method whose stack, variables or control flow are not valid */
    public static void requireValidCode(Reachability reachability) {
        for (ClassInfo type : reachability.keptClasses()) {
            for (MethodNode method : LiveCode.of(reachability, type).methods) {
                try {
                    new Analyzer<>(new BasicVerifier()).analyze(type.name(), method);
                } catch (AnalyzerException | RuntimeException e) {
                    throw new InputException(
                            type.data().location() + ": " + type + "." + method.name + " has invalid bytecode: "
                                    + e.getMessage(),
                            e);
                }
            }
        }
    }
}
