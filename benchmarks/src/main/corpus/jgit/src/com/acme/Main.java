package com.acme;

import java.io.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import org.eclipse.jgit.api.*;
import org.eclipse.jgit.lib.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        System.setProperty("user.home", Path.of(".").toAbsolutePath().toString());
        Path d = Files.createTempDirectory(Path.of("."), "g");
        Git g = Git.init().setDirectory(d.toFile()).call();
        var who = new PersonIdent("a", "a@example.com", 0L, 0);
        for (int i = 0; i < 3; i++) {
            Files.writeString(d.resolve("f"), "l" + i + "\n");
            g.add().addFilepattern("f").call();
            p(g.commit()
                    .setSign(false)
                    .setAuthor(who)
                    .setCommitter(who)
                    .setMessage("m" + i)
                    .call()
                    .name());
        }
        Files.writeString(d.resolve("f"), "z\n");
        g.diff().setOutputStream(System.out).call();
        g.gc().call();
        try {
            g.checkout().setName("no").call();
        } catch (Exception e) {
            p(e.getMessage());
        }
        System.exit(0);
    }
}
