package dev.casewright.local;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Ports on the loopback address. */
public final class Ports {
    static final String LOOPBACK = "127.0.0.1";

    private static final Set<Integer> SPOKEN_FOR = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /** A free port below the range that outgoing connections draw from, so that none takes it before its server does. */
    public static int pick() {
        return ThreadLocalRandom.current()
                .ints(1000, 20_000, 32_000)
                .filter(port -> SPOKEN_FOR.add(port) && isFree(port))
                .findFirst()
                .orElseThrow(() -> StartFailure.broken("found no free port on " + LOOPBACK));
    }

    /** Keeps {@link #pick} from choosing this one. */
    static void reserve(int port) {
        SPOKEN_FOR.add(port);
    }

    static void claim(int port, String option) {
        reserve(port);
        try {
            bind(port);
        } catch (IOException e) {
            throw StartFailure.usage(
                    "can't listen on port %d (%s). Choose another with %s.".formatted(port, e.getMessage(), option));
        }
    }

    private static boolean isFree(int port) {
        try {
            bind(port);
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    private static void bind(int port) throws IOException {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        }
    }
}
