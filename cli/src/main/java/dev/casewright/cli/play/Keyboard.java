package dev.casewright.cli.play;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Lines from a terminal, with editing, history and completion. */
final class Keyboard implements Prompt {
    private final Terminal terminal;
    private final LineReader reader;

    /** {@code completions} is given the words before the one that is being typed. */
    Keyboard(Function<List<String>, List<String>> completions) throws IOException {
        // Asking the terminal about grapheme clusters would swallow what is typed meanwhile.
        terminal = TerminalBuilder.builder()
                .system(true)
                .graphemeCluster(false)
                .dumb(true)
                .build();
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                // Apostrophes and exclamation marks are ordinary text in a note.
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completer((unused, line, candidates) -> completions
                        .apply(line.words().subList(0, line.wordIndex()))
                        .forEach(word -> candidates.add(new Candidate(word))))
                .build();
    }

    @Override
    public @Nullable String next() {
        try {
            return reader.readLine("\n> ");
        } catch (UserInterruptException e) {
            // Nothing is kept on leaving, so Ctrl-C only drops the line.
            if (e.getPartialLine().isEmpty()) {
                terminal.writer().println("To leave, type quit or press Ctrl-D.");
            }
            return "";
        } catch (EndOfFileException e) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        terminal.close();
    }
}
