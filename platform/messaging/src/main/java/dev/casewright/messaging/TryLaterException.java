package dev.casewright.messaging;

/** A failure that is not the record's fault, such as a database outage. {@link Inbox} retries until it passes. */
public final class TryLaterException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TryLaterException(Throwable cause) {
        super(cause.getClass().getName(), cause);
    }
}
