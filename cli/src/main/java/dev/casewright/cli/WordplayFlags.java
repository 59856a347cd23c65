package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which crossword positions are wanted, and by which words they are judged. */
final class WordplayFlags {
    static final String BOTS =
            "Who plays, and so which words are on the board: HASTY_BOT (any word; the default), LEVEL4_COMMON_WORD_BOT or COMMON_WORD_PLUS_TWOS_BOT.";

    @Option(
            names = "--lexicon",
            paramLabel = "FILE",
            description =
                    "The words that may be played: a file with one a line, or a list's name. Default: the shipped list.")
    @Nullable
    String lexicon;

    @Option(names = "--common-words", paramLabel = "FILE", description = "The same for the words that count as common.")
    @Nullable
    String commonWords;

    @Option(names = "--all-positions", description = "Goes on after the bag has fewer than seven tiles.")
    boolean allPositions;

    @Option(names = "--grade", paramLabel = "G", description = "easy, medium, hard or expert. Default: any.")
    @Nullable
    String grade;

    /** These options with a command's others, which have the names of a request. */
    WordplayOptions options(ObjectNode others) {
        try {
            return WordplayOptions.read(Field.root(Json.object()
                    .put("allPositions", allPositions)
                    .put("grade", grade)
                    .setAll(others)));
        } catch (BadInputException e) {
            throw new BadInputException(
                    "--" + e.place().replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT), e.reason());
        }
    }

    Lexicon lexicon(Terminal terminal) {
        // One at a time, so that a fault is laid at the right option.
        Lexicon full = open("--lexicon", null, terminal);
        return commonWords == null ? full : open("--common-words", commonWords, terminal);
    }

    private Lexicon open(String option, @Nullable String common, Terminal terminal) {
        try {
            Lexicon opened = Lexicons.open(lexicon, common, terminal.environment());
            // This loads the lists, whose faults would otherwise be blamed on each game.
            opened.reference();
            return opened;
        } catch (BadInputException e) {
            throw e.within(option);
        }
    }
}
