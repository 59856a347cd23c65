package dev.casewright.cli.console;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where commands come from. */
public interface Prompt extends Closeable {
    int MAX_LINE = 2_000;

    /** The next line, or null when there are no more. */
    @Nullable
    String next() throws IOException;
}
