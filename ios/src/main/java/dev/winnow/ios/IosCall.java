package dev.winnow.ios;

import dev.winnow.cull.message.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringTokenizer;

/**
 * How the build plugin calls a translator.
 *
 * @param inputs the folders that exist, in the order given
 * @param cull false if the build has turned its optimizer off
 * @param keepUnitTests whether the app is a run of Codename One's unit tests
 * @param warnings about the call itself
 */
public record IosCall(
        List<Path> inputs, Path output, App app, boolean cull, boolean keepUnitTests, List<String> warnings) {
    public static final String USAGE = "ios INPUTS OUTPUT APP PACKAGE DISPLAY_NAME VERSION DEVICES LIBRARIES";

    /** Counting the target. */
    public static final int ARGUMENTS = 9;

    public IosCall {
        inputs = List.copyOf(inputs);
        warnings = List.copyOf(warnings);
    }

    /**
     * Reads ParparVM's nine arguments and its system properties. Those about null checks, which are always on, only
     * show that the plugin is calling.
     *
     * @param environment carries the build hint {@code ios.optimizer}, which the plugin passes in no other way
     */
    public static IosCall parse(List<String> arguments, Properties properties, Map<String, String> environment) {
        if (!arguments.get(0).equalsIgnoreCase("ios")) {
            throw BuilderOptions.refusalOfTarget(arguments.get(0));
        }
        if (arguments.size() != ARGUMENTS) {
            throw new BadInputException("expected nine arguments, counting ios, but got " + arguments.size()
                    + "\n  usage: winnow " + USAGE);
        }
        if (arguments.get(2).isEmpty()) {
            throw new BadInputException("OUTPUT is empty");
        }
        Path output = Path.of(arguments.get(2));
        List<String> warnings = BuilderOptions.check(properties, output);
        String version = arguments.get(6);
        App app = new App(
                arguments.get(3),
                arguments.get(4),
                arguments.get(5),
                version,
                properties.getProperty("bundleVersionNumber", version),
                deviceFamily(arguments.get(7)),
                arguments.get(8).equalsIgnoreCase("none") ? List.of() : split(arguments.get(8)),
                split(properties.getProperty("optional.frameworks", "")),
                properties.getProperty("INCLUDE_NPE_CHECKS") != null
                        || properties.getProperty("fieldNullChecks") != null);
        String optimizer = properties.getProperty("optimizer", environment.getOrDefault("optimizer", "on"));
        return new IosCall(
                folders(arguments.get(1)),
                output,
                app,
                optimizer.equalsIgnoreCase("on"),
                "true".equals(properties.getProperty("saveUnitTests")),
                warnings);
    }

    private static String deviceFamily(String devices) {
        if (devices.equalsIgnoreCase("ios")) {
            return "1,2";
        }
        return devices.equalsIgnoreCase("iphone") ? "1" : "2";
    }

    private static List<Path> folders(String list) {
        List<Path> folders = new ArrayList<>();
        for (StringTokenizer names = new StringTokenizer(list, ";"); names.hasMoreTokens(); ) {
            Path folder = Path.of(names.nextToken());
            if (Files.isDirectory(folder)) {
                folders.add(folder);
            } else if (Files.exists(folder)) {
                throw new BadInputException(folder + " is not a folder; unpack a jar first");
            }
        }
        if (folders.isEmpty()) {
            throw new BadInputException("none of the input folders exists: " + list);
        }
        return folders;
    }

    /** The items of a list with semicolons, without the blanks that build hints often have around them. */
    static List<String> split(String list) {
        List<String> items = new ArrayList<>();
        for (String item : list.split(";")) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }
}
