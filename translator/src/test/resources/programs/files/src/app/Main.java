// Files, archives and processes, in the folder that the first argument names. A second argument picks another job.
package app;

import java.io.*;
import java.util.*;

public class Main extends Checks {
    public static void main(String[] args) throws Exception {
        top = new File(args[0]).getCanonicalPath();
        switch (args.length > 1 ? args[1] : "") {
            case "drop" -> dropFiles();
            case "ask" -> System.out.println(System.console().readLine("%s? ", "name") + " " + System.console().readPassword().length);
            case "wait" -> awaitSignal();
            default -> {
                system();
                Streams.run(folder("streams"));
                Paths.run(folder("paths").toPath());
                Channels.run(folder("channels").toPath());
                Archives.run(folder("archives"));
                Processes.run(folder("processes"));
            }
        }
    }

    static File folder(String name) {
        File folder = new File(top, name);
        folder.mkdir();
        folder.deleteOnExit();
        return folder;
    }

    static void system() {
        for (String name : List.of("os.name", "os.arch", "os.version", "user.name", "java.version", "java.runtime.version", "java.class.version", "java.specification.name", "sun.arch.data.model")) {
            show(name, () -> all(System.getProperty(name), System.getProperties().get(name)));
        }
        show("environment", () -> all(System.getenv().get("GREETING"), System.getenv("GREETING"), System.getenv().containsKey("absent"), System.getenv("A=B")));
    }

    /** Opens more than the process may hold, and asks for no collection. */
    static void dropFiles() throws IOException {
        for (int i = 0; i < 2000; i++) {
            new FileInputStream("/dev/null").read();
            java.nio.file.Files.newDirectoryStream(java.nio.file.Path.of(top));
            java.nio.file.Files.newInputStream(java.nio.file.Path.of("/dev/null")).read();
        }
        System.out.println("done");
    }

    static void awaitSignal() throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        folder("until the end");
        System.out.println("waiting");
        System.in.read();
    }
}
