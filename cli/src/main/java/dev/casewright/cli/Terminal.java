package dev.casewright.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** The standard streams, in UTF-8 whatever the locale. Results go out, and everything else goes to the error stream. */
final class Terminal {
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cc}");

    private final InputStream in;
    private final OutputStream out;
    private final OutputStream errors;
    private final PrintWriter err;
    private final Map<String, String> environment;
    private final boolean ownsErr;

    Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, Map.of());
    }

    Terminal(InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
        this.environment = environment;
        this.in = in;
        this.ownsErr = err.equals(System.err);
        this.out = out;
        this.errors = err;
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
    }

    Map<String, String> environment() {
        return environment;
    }

    InputStream in() {
        return in;
    }

    /** For a command that runs inside a shell, and must neither swallow the shell's input nor close it. */
    Terminal withoutInput() {
        InputStream taken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("the shell's commands come from there");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return read();
            }
        };
        return new Terminal(taken, out, errors, environment);
    }

    /** Whether a person is typing and reading, with no pipe on either side. */
    boolean isInteractive() throws IOException {
        if (!in.equals(System.in)) {
            return false;
        }
        TerminalProvider system = TerminalProvider.load("exec");
        return system.isSystemStream(SystemStream.Input) && system.isSystemStream(SystemStream.Output);
    }

    /** Whether the error stream is a terminal, wherever the results go. */
    boolean isWatched() {
        try {
            return ownsErr && TerminalProvider.load("exec").isSystemStream(SystemStream.Error);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes over the last line of a terminal, and leaves the cursor at its start. */
    void overwrite(String line) {
        err.print("\r" + line + "\r");
        err.flush();
    }

    PrintWriter helpWriter() {
        return new PrintWriter(out, true, StandardCharsets.UTF_8);
    }

    /** Writes one result and ends its last line, in one piece, so that a reader downstream has it at once. */
    void print(String result) {
        write(result.stripTrailing() + "\n");
    }

    /** A result of one line, which may quote someone's input. */
    void printLine(String line) {
        print(CONTROLS.matcher(line).replaceAll("?"));
    }

    /** Prints results with a divider between them. Each list goes out in one write. */
    Consumer<List<String>> series(String divider) {
        return new Consumer<>() {
            private final StringBuilder text = new StringBuilder();
            private String before = "";

            @Override
            public void accept(List<String> results) {
                text.setLength(0);
                for (String result : results) {
                    text.append(before).append(result.stripTrailing()).append('\n');
                    before = divider;
                }
                write(text.toString());
            }
        };
    }

    private void write(String text) {
        try {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new OutputLostException(e);
        }
    }

    /** One line for the person at the keyboard. It may quote their input, so control characters are masked. */
    void tell(String line) {
        err.println(CONTROLS.matcher(line).replaceAll("?"));
    }

    void complain(String line) {
        tell("casewright: " + line);
    }

    /** Standard output takes no more. */
    static final class OutputLostException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutputLostException(IOException cause) {
            super("can't write the output: " + cause.getMessage(), cause);
        }

        /** Whether the reader has simply had enough, as {@code head} does. The JDK tells this only in words. */
        boolean isClosedPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }
}
