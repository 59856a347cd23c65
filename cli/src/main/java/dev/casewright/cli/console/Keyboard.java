package dev.casewright.cli.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Lines from a terminal, with editing, history and completion. */
public final class Keyboard implements Prompt {
    private final Terminal terminal;
    private final LineReader reader;
    private Supplier<String> label = () -> "";

    /** The parser splits a line into words for completion. With no file, the history ends with the run. */
    public Keyboard(Parser parser, Completion completion, @Nullable Path history) throws IOException {
        // Asking the terminal about grapheme clusters would swallow what is typed meanwhile.
        terminal = TerminalBuilder.builder()
                .system(true)
                .graphemeCluster(false)
                .dumb(true)
                .build();
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(parser)
                // An exclamation mark is ordinary text in a note or a filter.
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completer((unused, line, candidates) -> completion
                        .after(line.words().subList(0, line.wordIndex()), line.word())
                        .forEach(word -> candidates.add(candidate(word))));
        if (history != null) {
            builder.variable(LineReader.HISTORY_FILE, history);
        }
        reader = builder.build();
    }

    /** Puts a few words in front of each prompt. */
    public void label(Supplier<String> words) {
        label = words;
    }

    /** Has Ctrl-C, between prompts, interrupt this thread and not end the program. */
    public void interruptOnCtrlC() {
        Thread worker = Thread.currentThread();
        terminal.handle(Terminal.Signal.INT, unused -> worker.interrupt());
    }

    @Override
    public @Nullable String next() {
        try {
            return reader.readLine("\n" + label.get() + "> ");
        } catch (UserInterruptException e) {
            // Leaving loses the game or the place, so Ctrl-C only drops the line.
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

    /** A folder gets no space after it, since the path goes on. */
    private static Candidate candidate(String word) {
        return new Candidate(word, word, null, null, null, null, !word.endsWith("/"));
    }

    /** What Tab offers. */
    public interface Completion {
        /** The words that could follow these. Those that don't begin with what is typed are dropped afterwards. */
        List<String> after(List<String> before, String typed);
    }
}
