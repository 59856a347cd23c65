package dev.casewright.cli.console;

import dev.casewright.input.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lines from a pipe or a file. Each is echoed, so that the output reads like a sitting at a terminal. */
public final class Script implements Prompt {
    private final Reader reader;
    private final Consumer<String> echo;

    public Script(InputStream in, Consumer<String> echo) {
        this.reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.echo = echo;
    }

    @Override
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        int c = reader.read();
        if (c < 0) {
            return null;
        }
        for (; c >= 0 && c != '\n' && c != '\r'; c = reader.read()) {
            if (c != '\uFEFF' && line.append((char) c).length() > MAX_LINE) {
                throw new BadInputException("", "a line of commands is over the limit of " + MAX_LINE + " characters");
            }
        }
        if (!line.toString().isBlank()) {
            echo.accept("\n> " + line);
        }
        return line.toString();
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
