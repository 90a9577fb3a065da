package dev.winnow.server;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The command line of {@code winnow serve}, and the main class of the server's jar. */
@CommandLine.Command(
        name = "winnow serve",
        description = "Keep JFR recordings, and draw any service over any stretch of time.",
        separator = " ",
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 100,
        footer = {"", "Example:", "  winnow serve --data profiles"})
public final class ServeCommand {
    private static final int BAD_USAGE = 2;
    private static final int MIN_TOKEN_LENGTH = 16;
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            required = true,
            description = "Where the data and the uploads under way are kept.")
    private String data = "";

    @Option(names = "--port", paramLabel = "N", description = "Default: 8080. With 0, any that is free.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Default: 127.0.0.1. All but loopback need a token in WINNOW_TOKEN.")
    private String host = "127.0.0.1";

    @Option(
            names = "--elasticsearch",
            paramLabel = "URL",
            description =
                    "Keep the data there, or in OpenSearch. USER:PASSWORD for it goes in WINNOW_ELASTICSEARCH_LOGIN.")
    private @Nullable String elasticsearch;

    @Option(
            names = "--index",
            paramLabel = "NAME",
            description = "What the indexes' names start with. Default: winnow.")
    private String index = "winnow";

    @Option(names = "--max-upload", paramLabel = "MB", description = "The largest body. Default: 1024.")
    private int maxUploadMegabytes = 1024;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    public static void main(String[] arguments) throws InterruptedException {
        ServeCommand command = new ServeCommand();
        CommandLine parser = new CommandLine(command).setExpandAtFiles(false).setInterpolateVariables(false);
        try {
            parser.parseArgs(arguments);
            if (command.help) {
                parser.usage(System.out, CommandLine.Help.Ansi.OFF);
            } else {
                command.serve();
            }
        } catch (CommandLine.ParameterException e) {
            refuse(e.getMessage() + "\n  see 'winnow serve --help'");
        } catch (IOException | InvalidPathException e) {
            refuse(HttpRefusal.describe(e));
        }
    }

    private void serve() throws IOException, InterruptedException {
        ServerSettings settings = settings(System.getenv("WINNOW_TOKEN"));
        Path folder = Path.of(data);
        ProfileStore shared = elasticsearch == null
                ? null
                : new SearchStore(new SearchClient(elasticsearch, System.getenv("WINNOW_ELASTICSEARCH_LOGIN")), index);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is not a folder");
        }
        ProfileStore store = shared == null ? new FolderStore(folder) : shared;
        try (ProfileServer server = new ProfileServer(settings, folder, store, ServeCommand::printError)) {
            System.out.println("Serving at " + server.url());
            try {
                store.services();
            } catch (IOException e) {
                System.err.println("warning: " + HttpRefusal.describe(e));
            }
            server.join();
        }
    }

    private ServerSettings settings(@Nullable String token) throws IOException {
        // An unset shell variable must not come to mean the current folder.
        require(!data.isEmpty(), "--data is empty");
        require(port >= 0 && port <= 0xffff, "--port must be from 0 to 65535");
        require(maxUploadMegabytes > 0, "--max-upload must be at least 1");
        require(
                token == null || token.matches("\\p{Graph}{" + MIN_TOKEN_LENGTH + ",}"),
                "WINNOW_TOKEN must have at least " + MIN_TOKEN_LENGTH + " characters of ASCII, and no space");
        InetSocketAddress address = new InetSocketAddress(host, port);
        require(!address.isUnresolved(), "--host " + host + " is no known address");
        require(
                token != null || address.getAddress().isLoopbackAddress(),
                "other machines could reach " + host + ", so it needs a token: set WINNOW_TOKEN to a secret");
        return new ServerSettings(address, token, (long) maxUploadMegabytes << 20, PATIENCE);
    }

    private static void require(boolean condition, String message) throws IOException {
        if (!condition) {
            throw new IOException(message);
        }
    }

    private static void refuse(String message) {
        printError(message);
        System.exit(BAD_USAGE);
    }

    private static void printError(String message) {
        System.err.println("error: " + message);
    }
}
