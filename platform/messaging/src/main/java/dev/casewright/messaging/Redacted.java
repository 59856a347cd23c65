package dev.casewright.messaging;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Describes a failure by its classes and frames alone, because any exception's message may quote a payload. */
public final class Redacted {
    private static final int FRAMES = 8;

    private Redacted() {}

    public static String trace(Throwable failure) {
        StringBuilder text = new StringBuilder();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable link = failure; link != null && seen.add(link); link = link.getCause()) {
            text.append(text.isEmpty() ? "" : "\ncaused by ")
                    .append(link.getClass().getName());
            StackTraceElement[] frames = link.getStackTrace();
            for (int i = 0; i < Math.min(FRAMES, frames.length); i++) {
                text.append("\n\tat ").append(frames[i]);
            }
        }
        return text.toString();
    }
}
