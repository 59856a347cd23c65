package dev.casewright.cli.browse;

import dev.casewright.cli.console.Text;
import java.util.function.Consumer;

/** Where the shell's results and complaints go. It remembers the gravest complaint, for the exit status. */
public final class Screen {
    private final Consumer<String> out;
    private final Consumer<String> err;
    private int status;

    public Screen(Consumer<String> out, Consumer<String> err) {
        this.out = out;
        this.err = err;
    }

    public int status() {
        return status;
    }

    void show(String text) {
        out.accept(Text.harmless(text));
    }

    /** A file was read and found wanting. */
    void warn(String message) {
        err.accept(message);
        note(1);
    }

    /** A command was not carried out. */
    void complain(String message) {
        err.accept(message);
        note(2);
    }

    void note(int exitStatus) {
        status = Math.max(status, exitStatus);
    }
}
