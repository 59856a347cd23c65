package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Haul;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every source of {@code generate} has, whatever its kind. */
final class MiningFlags {
    static final int MAX_COUNT = 1_000_000_000;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "The same seed and options give the same puzzles, in the same order. Default: a new one.")
    @Nullable
    String seed;

    @Option(
            names = "--count",
            paramLabel = "N",
            description =
                    "How many candidates or games to examine. Default: all that are named, or else 1, or with --max, "
                            + Haul.BUDGET + ".")
    @Nullable
    Integer count;

    @Option(
            names = "--filter",
            paramLabel = "EXPR",
            description =
                    "Which to keep: tag = NAME, tag != NAME and STAT >= NUMBER (or <= > < = !=), joined by not, and, or and parentheses.")
    String filter = "";

    @Option(names = "--max", paramLabel = "N", description = "Stops after this many matches.")
    @Nullable
    Integer max;

    @Option(names = "--out", paramLabel = "FILE", description = "Appends each match to FILE, one record a line.")
    @Nullable
    String out;

    @Option(
            names = "--show",
            paramLabel = "PART",
            split = ",",
            description =
                    "What to print for a match: line, board (the puzzle), cgp, answer, stats or all. Default: board for a single puzzle, and otherwise line.")
    List<String> show = new ArrayList<>();

    @Option(names = "--json", description = "Prints one whole record a line, the answer included.")
    boolean json;

    @Option(names = "--vocabulary", description = "Lists the tags and stats that a filter may use, and draws nothing.")
    boolean vocabulary;

    Quota quota(Vocabulary names) {
        try {
            return new Quota(
                    Filter.parse(filter, names),
                    within("count", count, MAX_COUNT),
                    within("max", max, Haul.MOST_MATCHES));
        } catch (BadInputException e) {
            throw new BadInputException("--" + e.place(), e.reason());
        }
    }

    /** Empty if none was asked for. */
    Set<View> views() {
        if (json && !show.isEmpty()) {
            throw new BadInputException("--show", "doesn't go with --json, which prints the whole record");
        }
        Set<View> views = EnumSet.noneOf(View.class);
        for (String part : show) {
            views.add(new Field("--show", TextNode.valueOf(part)).choice("part", List.of(View.values()), View::label));
        }
        return views;
    }

    @Nullable
    Path file() {
        if (out != null && (out.isBlank() || out.equals(Source.STANDARD_INPUT))) {
            throw new BadInputException("--out", "needs a file's name; to print the records, use --json");
        }
        try {
            return out == null ? null : Path.of(out);
        } catch (InvalidPathException e) {
            throw new BadInputException("--out", "can't be a file's name: " + e.getReason());
        }
    }

    static @Nullable Integer within(String name, @Nullable Integer number, int most) {
        return number == null ? null : Integer.valueOf(new Field(name, IntNode.valueOf(number)).integer(1, most));
    }
}
