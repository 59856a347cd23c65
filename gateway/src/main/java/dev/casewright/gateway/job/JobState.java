package dev.casewright.gateway.job;

import java.util.Locale;

/** A job that has left {@code RUNNING} never changes again, and keeps the matches that it had. */
enum JobState {
    RUNNING,
    DONE,
    CANCELLED,
    FAILED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
