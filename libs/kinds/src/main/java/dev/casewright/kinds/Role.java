package dev.casewright.kinds;

/** One job that a puzzle kind does. Implementations are thread-safe and are found by {@link Roles}. */
public interface Role {
    /** The kind's name in records, requests and events, such as {@code case}. */
    String kind();
}
