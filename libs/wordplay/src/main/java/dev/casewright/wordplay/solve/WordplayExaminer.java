package dev.casewright.wordplay.solve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Examiner;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.notation.Cgp;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the best plays of a position: a record's, a line of CGP, or a record's {@code puzzle} alone. */
public final class WordplayExaminer implements Examiner {
    private static final String CGP = "cgp";
    private static final String LEXICON = "lexicon";
    /** A few rows are enough, so that a damaged position gets CGP's message and not JSON's. */
    private static final Pattern OPENING = Pattern.compile("\\s*+[A-Za-z0-9][^\\s/:]*+(/[^\\s/]*+){4}");

    private static final Pattern LEX = Pattern.compile("(?i)[\\s;]lex\\s++([^\\s;]++)");
    private static final int LONGEST_TEXT = 200;
    private static final int MOST_POINTS = 99_999;

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public List<String> marks() {
        return List.of(CGP, "rack");
    }

    @Override
    public Optional<JsonNode> entryOf(String line) {
        return OPENING.matcher(line).lookingAt() ? Optional.of(Json.object().put(CGP, line)) : Optional.empty();
    }

    @Override
    public Question read(Field entry) {
        Field puzzle = entry.get("puzzle").isPresent() ? entry.get("puzzle") : entry;
        Field cgp = (puzzle.get(CGP).isPresent() ? puzzle : entry).get(CGP);
        boolean inCgp = cgp.isPresent() || !puzzle.get("rows").isPresent();
        String line = inCgp ? cgp.text(Cgp.MAX_LENGTH) : Cgp.write(loose(puzzle), "");
        Field place = inCgp ? cgp : puzzle;
        Position position = at(place, () -> Cgp.read(line));
        if (position.rack().isEmpty()) {
            throw place.bad("the player on turn has no tiles; that player's rack comes first");
        }
        Query query = new Query(position, lexicon(entry, line, place), null);
        return entry.get("answer").isPresent() ? query.checking(entry.get("answer")) : query;
    }

    private static Position loose(Field puzzle) {
        List<String> rows = puzzle.get("rows").list(Board.SIZE, Board.SIZE).stream()
                .map(row -> row.text(LONGEST_TEXT))
                .toList();
        String rack = puzzle.get("rack").text(LONGEST_TEXT);
        return new Position(
                at(puzzle.get("rows"), () -> Board.of(rows)),
                at(puzzle.get("rack"), () -> Rack.of(rack)),
                puzzle.get("score").integerOr(0, -MOST_POINTS, MOST_POINTS),
                puzzle.get("opponentScore").integerOr(0, -MOST_POINTS, MOST_POINTS),
                0);
    }

    /** The most exact of the ways in which an entry may name its words. */
    private static Lexicon lexicon(Field entry, String line, Field place) {
        if (entry.node().path("options").hasNonNull(LEXICON)) {
            return WordplayOptions.lexiconOf(entry.get("options"));
        }
        Matcher lex = LEX.matcher(line);
        return !entry.get(LEXICON).isPresent() && lex.find()
                ? at(place, () -> Lexicons.named(lex.group(1)))
                : WordplayOptions.lexiconOf(entry);
    }

    static <T> T at(Field field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw field.bad(String.valueOf(e.getMessage()));
        }
    }

    private record Query(
            Position position, Lexicon lexicon, @Nullable Play rival) implements Question {
        @Override
        public Question checking(Field answer) {
            return new Query(position, lexicon, Rivals.read(answer, position));
        }

        /** No position takes long, and there are no steps to a play. */
        @Override
        public Findings examine(boolean withSteps, Duration limit) {
            return WordplayFindings.of(position, lexicon, rival);
        }
    }
}
