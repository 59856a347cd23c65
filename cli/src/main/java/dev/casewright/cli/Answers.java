package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Json;
import dev.casewright.kinds.Examiner;
import java.io.File;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code --check} names: one answer for every puzzle, or an answer for each in order. */
final class Answers implements AutoCloseable {
    /** A crossword play, typed as players write it. */
    private static final Pattern PLAY =
            Pattern.compile("(?i)\\s*((\\d+[a-z]|[a-z]\\d+|exchange)\\s+\\S+|-[a-z?]{1,7})\\s*");

    private final Source source;
    private @Nullable Document current;
    private @Nullable Document following;
    private boolean started;
    private boolean several;

    Answers(String argument, Terminal terminal) {
        boolean inline = argument.stripLeading().startsWith("[")
                || argument.stripLeading().startsWith("{");
        if (PLAY.matcher(argument).matches() && !new File(argument).exists()) {
            source = Source.inline("--check", Json.text(argument));
        } else {
            source = inline ? Source.inline("--check", argument) : Source.open(argument, terminal);
        }
    }

    /** Moves to the next puzzle's answer. An unreadable puzzle has one too, so that the rest stay in step. */
    void advance() {
        if (!started) {
            started = true;
            current = source.next();
            following = source.next();
            several = following != null;
        } else if (several) {
            current = following;
            following = source.next();
        }
    }

    Examiner.Question addTo(Examiner.Question question) {
        String place = "the answer in " + source.name();
        if (current == null) {
            throw new BadInputException(place, several ? "missing; there are more puzzles than answers" : "empty");
        }
        try {
            return current.read(question::checking);
        } catch (BadInputException e) {
            throw e.within(place);
        }
    }

    /** A complaint if any answer was not reached. */
    @Nullable
    String surplus() {
        return following == null
                ? null
                : source.name() + ", line " + following.line() + ": there are more answers than puzzles";
    }

    @Override
    public void close() {
        source.close();
    }
}
