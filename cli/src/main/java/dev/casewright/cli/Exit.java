package dev.casewright.cli;

/** The exit statuses. */
final class Exit {
    static final int DONE = 0;

    /** The input was read and found wanting. */
    static final int WANTING = 1;

    /** Wrong usage, or input that could not be read. */
    static final int MISUSED = 2;

    /** Stopped by Ctrl-C, as a shell would report it. */
    static final int STOPPED = 130;

    private Exit() {}
}
