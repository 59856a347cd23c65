package dev.casewright.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits text into lines at LF, CRLF or CR, and never holds more of a line than a limit. */
public final class Lines {
    private static final int CHUNK = 1 << 14;

    private final Reader reader;
    private final int limit;
    private char[] buffer = new char[CHUNK];
    private int next;
    private int end;
    private long number;
    private boolean afterReturn;
    private boolean inLongLine;

    public Lines(Reader reader, int limit) {
        this.reader = reader;
        this.limit = limit;
    }

    /** The number of the line last returned, from 1. */
    public long number() {
        return number;
    }

    /** The next line, or null at the end. One past the limit comes back at once, cut one character past it. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (next < end || fill()) {
            char c = buffer[next++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c != '\n' && c != '\r') {
                if (!inLongLine && line.append(c).length() > limit) {
                    inLongLine = true;
                    return counted(line);
                }
            } else if (inLongLine) {
                inLongLine = false;
            } else if (!secondHalf) {
                return counted(line);
            }
        }
        return line.isEmpty() ? null : counted(line);
    }

    /** What follows the line last returned, without using it up. It stops soon after the limit. */
    String peek() throws IOException {
        StringBuilder rest = new StringBuilder();
        while (rest.length() <= limit && (next < end || fill())) {
            rest.append(buffer, next, end - next);
            next = end;
        }
        String text = rest.toString();
        buffer = Arrays.copyOf(text.toCharArray(), Math.max(CHUNK, text.length()));
        next = 0;
        end = text.length();
        return afterReturn && text.startsWith("\n") ? text.substring(1) : text;
    }

    private String counted(StringBuilder line) {
        number++;
        return line.toString();
    }

    private boolean fill() throws IOException {
        next = 0;
        end = Math.max(0, reader.read(buffer));
        return end > 0;
    }
}
