package dev.casewright.messaging;

/**
 * A record that can never be handled. The message becomes the dead letter's reason, which is logged and shown to the
 * player. It takes no cause, since SmallRye would copy the cause's message into the dead letter.
 */
public final class UndeliverableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UndeliverableException(String safeReason) {
        super(safeReason, null, false, false);
    }
}
