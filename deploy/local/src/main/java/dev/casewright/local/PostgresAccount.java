package dev.casewright.local;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Who PostgreSQL runs as. It refuses to be root, so root has to pass for someone else. */
enum PostgresAccount {
    /** The ordinary user who ran the command. */
    OWN(""),
    /** Root in a user namespace, where it has no privileges but still owns its files. */
    NAMESPACED("unshare -U"),
    /** For containers, which seldom allow user namespaces. */
    NOBODY("setpriv --reuid=65534 --regid=65534 --clear-groups");

    private static final int NOBODY_ID = 65534;

    private final String prefix;

    PostgresAccount(String prefix) {
        this.prefix = prefix;
    }

    static PostgresAccount choose() throws IOException, InterruptedException {
        if (new UnixSystem().getUid() != 0) {
            return OWN;
        }
        for (PostgresAccount account : List.of(NAMESPACED, NOBODY)) {
            if (new ProcessBuilder("/bin/sh", "-c", account.prefix + " true")
                            .start()
                            .waitFor()
                    == 0) {
                return account;
            }
        }
        throw StartFailure.usage(
                "PostgreSQL won't run as root, and neither unshare nor setpriv works here. Run this as an ordinary user.");
    }

    List<String> commandPrefix() {
        return this == OWN ? List.of() : List.of(prefix.split(" "));
    }

    /** A name for the working directory. Nobody may be unable to reach it by its path, which can lead through /root. */
    String nameOf(Path workingDirectory) {
        return this == NOBODY ? "/proc/self/cwd" : workingDirectory.toString();
    }

    /** Hands over a file or a tree. Root does so either way, as an earlier run may have used the other account. */
    void give(Path tree) throws IOException {
        int owner = this == NOBODY ? NOBODY_ID : 0;
        if (this == OWN || Files.getAttribute(tree, "unix:uid").equals(owner)) {
            return;
        }
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.setAttribute(file, "unix:uid", owner, LinkOption.NOFOLLOW_LINKS);
            }
        }
    }
}
