package dev.casewright.kinds;

/** A well-formed request that the rules don't allow now. It changes nothing, and the message is safe for the player. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String code;

    /** {@code code} is a stable name for programs, such as {@code nothing-to-undo}. */
    public RefusedException(String code, String message) {
        super(message);
        this.code = code;
    }

    public String code() {
        return code;
    }
}
