package app;

import java.io.*;
import java.lang.ProcessBuilder.Redirect;
import java.util.*;
import java.util.concurrent.TimeUnit;

class Processes extends Checks {
    static Object outcome(Process process) throws Exception {
        process.getOutputStream().close();
        return all(new String(process.getInputStream().readAllBytes()), new String(process.getErrorStream().readAllBytes()), process.waitFor());
    }

    static ProcessBuilder shell(String script) {
        return new ProcessBuilder("sh", "-c", script, "name", "two w\u00f6rds", "");
    }

    static void run(File folder) throws Exception {
        File file = new File(folder, "script");
        show("streams", () -> outcome(shell("printf '[%s]' \"$@\" \"$GREETING\"; printf err >&2; exit 3").start()));
        show("joined", () -> outcome(shell("printf out; printf err >&2; pwd").directory(folder).redirectErrorStream(true).start()));
        ProcessBuilder bare = new ProcessBuilder("env");
        bare.environment().clear();
        bare.environment().put("A", "b=\u00e9");
        show("environment", () -> outcome(bare.start()));
        show("to a file", () -> outcome(shell("echo 'printf \"$1\"'").redirectOutput(file).start()));
        show("not executable", () -> new ProcessBuilder(file.getPath()).start());
        file.setExecutable(true);
        show("no first line", () -> outcome(new ProcessBuilder(file.getPath(), "argument").start()));
        show("pipeline", () -> outcome(ProcessBuilder.startPipeline(List.of(shell("cat").redirectInput(file), shell("tr a-z A-Z"))).get(1)));
        show("absent", () -> new ProcessBuilder("no-such-program").start());
        show("absent folder", () -> shell("").directory(new File(folder, "no")).start());
        show("inherited", () -> shell("echo from the child").redirectOutput(Redirect.INHERIT).start().waitFor());
        try (InputStream open = new FileInputStream(file)) {
            show("only three descriptors", () -> outcome(shell("ls /proc/$$/fd").start()));
        }
        show("SIGPIPE is not ignored", () -> shell("kill -PIPE $$").start().waitFor());
        file.delete();

        Process cat = shell("echo; exec cat").start();
        cat.getInputStream().read();
        cat.getOutputStream().write('x');
        cat.getOutputStream().flush();
        ProcessHandle self = ProcessHandle.current();
        ProcessHandle child = cat.toHandle();
        show("running", () -> all(cat.getInputStream().read(), cat.isAlive(), cat.waitFor(5, TimeUnit.MILLISECONDS), child.parent().get().equals(self), self.children().anyMatch(child::equals), self.parent().get().descendants().anyMatch(child::equals), ProcessHandle.of(cat.pid()).get().isAlive()));
        show("facts", () -> all(child.info().command(), child.info().user(), Math.abs(child.info().startInstant().get().toEpochMilli() - System.currentTimeMillis()) < 600_000));
        child.destroy();
        show("ended", () -> all(cat.onExit().get().exitValue(), child.isAlive(), child.destroy(), ProcessHandle.of(Integer.MAX_VALUE)));
        show("killed", () -> new ProcessBuilder("sleep", "600").start().destroyForcibly().waitFor());
    }
}
