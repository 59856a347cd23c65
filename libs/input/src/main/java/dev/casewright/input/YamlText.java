package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Parses YAML from outside. A fault is a {@link BadInputException} with the line, the column and a plain cause. */
public final class YamlText {
    /** The most characters in a document. The parser's time grows with the square of a scalar's length. */
    public static final int MAX_LENGTH = 1_000_000;

    static final String NOT_UTF_8 = "this is not UTF-8 text; save the file as UTF-8";

    private static final Pattern MISPLACED_NO_BREAK_SPACE = Pattern.compile("(?m)^ *+(-|(- )?\\w++:)?[\\u00A0\\u202F]");

    private static final Pattern TEXT_AFTER_BRACES = Pattern.compile(" *+(- |\\w++: )++ *+\\{[\\w.]++} *+[^\\s#].*");

    /** The first whose complaint is part of the parser's is taken. */
    private static final List<Wording> WORDINGS = List.of(
            new Wording("(TAB)", "a tab is here; use spaces"),
            new Wording(
                    "mapping values are not allowed",
                    "a colon and a space can't stand here; check the indentation, or put the text in quotes"),
            new Wording("while scanning a quoted scalar", "a closing quote is missing"),
            new Wording("escape", "a backslash starts an escape that YAML doesn't have; use single quotes"),
            new Wording("while parsing a flow", "a comma or a closing bracket is missing"),
            new Wording("could not find expected ':'", "a colon and a space are missing after the key"),
            new Wording(
                    "while parsing a block", "this doesn't line up with what is above it, or follows a finished value"),
            new Wording("character '`'", "a Markdown code fence is no part of YAML; remove it"),
            new Wording("cannot start any token", "text that starts with this character goes in quotes"));

    private YamlText() {}

    /** The one document in a text, such as a request's body. */
    public static JsonNode parse(String text) {
        return document(text).value();
    }

    /** Data that ships beside a class. */
    public static JsonNode resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The one document in a text, with its lines. */
    public static Document.Parsed document(String text) {
        YamlValue value = value(text, 1);
        if (value == null) {
            throw new BadInputException("", "empty; expected a YAML document");
        }
        return new Document.Parsed(value.line(), value.json(), value::lineOf);
    }

    /** The document in a text that begins on this line of its file, or null if it has only markers and comments. */
    static @Nullable Document document(String text, long firstLine) {
        try {
            YamlValue value = value(text, firstLine);
            return value == null ? null : new Document.Parsed(value.line(), value.json(), value::lineOf);
        } catch (BadInputException e) {
            return new Document.Malformed(firstLine, e);
        }
    }

    private static @Nullable YamlValue value(String text, long firstLine) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException(
                    "line " + firstLine, "too long; the limit for a YAML document is " + MAX_LENGTH + " characters");
        }
        try {
            return new YamlTree(text, firstLine).document();
        } catch (MarkedYAMLException e) {
            Matcher space = MISPLACED_NO_BREAK_SPACE.matcher(text);
            if (space.find()) {
                throw malformedAt(space.end() - 1, text, firstLine, "a no-break space is here; use a plain one");
            }
            Mark place = placeOf(e);
            boolean braces = text.lines().skip(place.getLine()).limit(1).anyMatch(TEXT_AFTER_BRACES.asMatchPredicate());
            throw malformed(
                    place, firstLine, braces ? "text that starts with a brace goes in quotes" : causeOf(e, firstLine));
        } catch (ReaderException e) {
            String cause = e.getCodePoint() == 0 ? NOT_UTF_8 : "a control character is here";
            throw malformedAt(text.indexOf(e.getCodePoint()), text, firstLine, cause);
        } catch (YAMLException | IllegalArgumentException e) {
            // The scanner lets a bad number in an escape through as it is, with no place.
            throw new BadInputException("line " + firstLine, "malformed YAML: an escape or a directive can't be read");
        }
    }

    static BadInputException malformed(Mark place, long firstLine, String cause) {
        return new BadInputException(
                "line " + (firstLine + place.getLine()) + ", column " + (place.getColumn() + 1),
                "malformed YAML: " + cause);
    }

    private static BadInputException malformedAt(int index, String text, long firstLine, String cause) {
        long line = text.substring(0, index + 1).lines().count();
        return new BadInputException("line " + (firstLine + line - 1), "malformed YAML: " + cause);
    }

    // The scanner notices an unfinished key or quote only lines later, so its start is the place to look.
    private static Mark placeOf(MarkedYAMLException fault) {
        String context = String.valueOf(fault.getContext());
        return context.contains("simple key") || context.contains("a quoted scalar")
                ? fault.getContextMark()
                : fault.getProblemMark();
    }

    private static String causeOf(MarkedYAMLException fault, long firstLine) {
        String complaint = fault.getContext() + " " + fault.getProblem();
        String opened = complaint.matches("(?s)while parsing a flow (sequence|mapping).*")
                ? "; the bracket opens on line "
                        + (firstLine + fault.getContextMark().getLine())
                : "";
        return WORDINGS.stream()
                        .filter(wording -> complaint.contains(wording.complaint()))
                        .map(Wording::cause)
                        .findFirst()
                        .orElse("this can't stand here; if it is text, put it in quotes")
                + opened;
    }

    private record Wording(String complaint, String cause) {}
}
