package dev.casewright.catalog;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads records from outside. It checks the fields that every kind has; whether a puzzle is sound is for its kind. */
public final class Records {
    /** The most bytes in a line. */
    public static final int MAX_LINE = 4_000_000;

    static final int LONGEST_NAME = 100;
    private static final int MOST_TAGS = 200;

    private Records() {}

    /** Streams JSON Lines in UTF-8. Each line that is not blank goes to one of the two consumers, in order. */
    public static void read(InputStream in, Consumer<Line> onRecord, Consumer<Damage> onDamage) throws IOException {
        LineScanner lines = new LineScanner(in, 0, 1);
        while (lines.advance()) {
            Line line;
            try {
                line = parse(lines);
            } catch (BadInputException e) {
                onDamage.accept(new Damage(lines.number(), String.valueOf(e.getMessage())));
                continue;
            }
            onRecord.accept(line);
        }
    }

    /** The record that a JSON value holds. No message quotes the answer. */
    public static PuzzleRecord of(Field root) {
        if (!root.get("format").isPresent() && !root.get("id").isPresent()) {
            throw root.bad("this is not a puzzle's record, such as generate writes with --json or --out");
        }
        Field format = root.get("format");
        if (format.integer(1, Integer.MAX_VALUE) > PuzzleRecord.FORMAT) {
            throw format.bad(
                    "is " + format.node() + ", from a later Casewright; this one reads " + PuzzleRecord.FORMAT);
        }
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                name(root.get("id")),
                name(root.get("kind")),
                seed(root.get("seed")),
                root.get("generator").integerOr(0, 0, Integer.MAX_VALUE),
                candidate(root.get("candidate")),
                root.get("options").isPresent() ? object(root.get("options")) : Json.object(),
                tags(root.get("tags")),
                stats(root.get("stats")),
                object(root.get("puzzle")),
                objectOrNull(root.get("layout")),
                objectOrNull(root.get("story")),
                object(root.get("answer")),
                objectOrNull(root.get("telling")),
                own(root));
    }

    private static Map<String, JsonNode> own(Field root) {
        Map<String, JsonNode> own = new LinkedHashMap<>();
        root.node().forEachEntry(own::put);
        PuzzleRecord.COMMON.forEach(own::remove);
        return own;
    }

    /** The line that the scanner is on. A fault's place begins with its number. */
    static Line parse(LineScanner lines) {
        String place = "line " + lines.number();
        if (lines.isTooLong()) {
            throw new BadInputException(place, "too long; the limit for a line is " + MAX_LINE + " bytes");
        }
        String text;
        try {
            text = StandardCharsets.UTF_8.newDecoder().decode(lines.bytes()).toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException(place, "this is not UTF-8 text; save the file as UTF-8");
        }
        JsonNode value = JsonText.parse(text, lines.number());
        try {
            return new Line(lines.number(), of(Field.root(value)), text);
        } catch (BadInputException e) {
            throw e.within(place);
        }
    }

    private static String name(Field field) {
        String name = field.text(LONGEST_NAME);
        if (name.isBlank()) {
            throw field.bad("is blank");
        }
        return name;
    }

    private static String seed(Field field) {
        return field.node().isTextual() ? field.node().textValue() : field.text(MAX_LINE);
    }

    private static long candidate(Field field) {
        JsonNode number = field.node();
        if (field.isPresent() && !(number.canConvertToExactIntegral() && number.canConvertToLong())) {
            throw field.bad("expected a whole number");
        }
        return number.longValue();
    }

    private static List<String> tags(Field field) {
        return field.list(0, MOST_TAGS).stream().map(Records::name).toList();
    }

    private static ObjectNode stats(Field field) {
        ObjectNode stats = object(field);
        stats.forEachEntry((name, value) -> {
            if (!value.isNumber() || !Double.isFinite(value.doubleValue())) {
                throw field.get(name).bad("expected a number");
            }
        });
        return stats;
    }

    private static @Nullable ObjectNode objectOrNull(Field field) {
        return field.isPresent() ? object(field) : null;
    }

    private static ObjectNode object(Field field) {
        if (field.node() instanceof ObjectNode object) {
            return object;
        }
        throw field.bad(field.isPresent() ? "expected an object" : "missing; expected an object");
    }

    /**
     * A record and where it stood.
     *
     * @param number counted from 1, blank lines included
     * @param text the line as it was written, with any fields that we don't know
     */
    public record Line(long number, PuzzleRecord record, String text) {}

    /**
     * A line that holds no record.
     *
     * @param message begins with the line's number
     */
    public record Damage(long line, String message) {}
}
