package dev.casewright.local;

import java.io.IOException;

/** How a process is told to end. */
enum Signal {
    INT,
    TERM,
    KILL;

    void send(ProcessHandle process) throws IOException, InterruptedException {
        switch (this) {
            case TERM -> process.destroy();
            case KILL -> process.destroyForcibly();
            case INT -> {
                if (process.isAlive()) {
                    new ProcessBuilder("/bin/sh", "-c", "kill -s INT " + process.pid())
                            .start()
                            .waitFor();
                }
            }
        }
    }
}
