package dev.winnow.cull.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.ProgramToCull;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTest {
    @TempDir
    Path folder;

    private static List<Audit.Frame> stack(int recursion, int callers) {
        List<Audit.Frame> stack = new ArrayList<>();
        stack.addAll(Collections.nCopies(recursion, new Audit.Frame("Main", "dead", "()V", 1)));
        stack.addAll(Collections.nCopies(callers, new Audit.Frame("lib/Call\u001b[2Jer", "call", "()V", 0)));
        return stack;
    }

    @Test
    void showsTheStartOfTheShortestStackAsInertText() {
        Audit audit = new Audit(new ProgramToCull(folder)
                .compile("public class Main { public static void main(String[] args) {} static void dead() {} }")
                .cull()
                .analysis()
                .reachability());
        audit.add(stack(100_000, 100_000));
        audit.add(stack(100_000, 40));
        audit.add(stack(1, 50));
        assertThat(audit.text())
                .startsWith("Main.dead() ran, and would be removed:\n  at Main.dead (Main.java:1)\n"
                        + "  at lib.Call\uFFFD[2Jer.call\n".repeat(29) + "  and 11 more frames\n");
    }
}
