package dev.winnow.server;

import java.net.InetSocketAddress;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Whom the server listens to, and what it takes.
 *
 * @param patience how long a client may send or read nothing
 */
record ServerSettings(InetSocketAddress address, @Nullable String token, long maxUploadBytes, Duration patience) {}
