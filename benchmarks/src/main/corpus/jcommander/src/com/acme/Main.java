package com.acme;

import com.beust.jcommander.*;
import java.util.*;
import org.aeonbits.owner.*;
import org.greenrobot.eventbus.*;

public class Main {
    public static class Hex implements IStringConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return Integer.parseInt(text, 16);
        }
    }

    static class Options {
        @Parameter(names = "-n", converter = Hex.class)
        int count;

        @Parameter(names = "-v")
        void verbose(boolean on) {
            System.out.println("verbose");
        }
    }

    public static class Listener {
        @Subscribe
        public void counted(Integer count) {
            System.out.println("count " + count);
        }
    }

    public static class Size {
        final int bytes;

        public Size(String text) {
            bytes = text.length();
        }
    }

    public interface Limits extends Config {
        @DefaultValue("large")
        Size size();
    }

    public static void main(String[] args) throws Exception {
        Options options = new Options();
        JCommander.newBuilder().addObject(options).build().parse("-n", "ff", "-v");
        EventBus.getDefault().register(new Listener());
        EventBus.getDefault().post(options.count);
        System.out.println(ConfigFactory.create(Limits.class).size().bytes);
    }
}
