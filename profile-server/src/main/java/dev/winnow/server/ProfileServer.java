package dev.winnow.server;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;

/** The running server. */
final class ProfileServer implements Closeable {
    private final Server jetty = new Server();
    private final ServerConnector connector;
    private final Spool spool;

    ProfileServer(ServerSettings settings, Path data, ProfileStore store, Consumer<String> log) throws IOException {
        spool = new Spool(data);
        Profiles profiles = new Profiles(store, spool);
        profiles.takeBackUnfinished();
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(settings.address().getAddress().getHostAddress());
        connector.setPort(settings.address().getPort());
        connector.setIdleTimeout(settings.patience().toMillis());
        jetty.addConnector(connector);
        jetty.setHandler(new Routes(profiles, settings, log));
        try {
            connector.open();
        } catch (IOException e) {
            spool.close();
            throw new IOException(
                    "cannot listen on " + connector.getHost() + ", port " + connector.getPort() + ": "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
        LifeCycle.start(jetty);
    }

    String url() {
        return "http://" + HostPort.normalizeHost(connector.getHost()) + ":" + connector.getLocalPort() + "/";
    }

    void join() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() throws IOException {
        LifeCycle.stop(jetty);
        spool.close();
    }
}
