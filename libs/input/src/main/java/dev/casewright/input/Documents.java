package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The values in a UTF-8 file: JSON Lines or YAML documents, which are streamed, or JSON spread over many lines.
 *
 * <p>In JSON, a first line that is a whole value means JSON Lines. One that isn't may open a longer value or be a damaged line,
 * and only then is the rest looked at before anything is returned.
 */
public final class Documents {
    /** The most characters in a line of JSON Lines, and in the whole of any other JSON file. */
    public static final int MAX_LENGTH = 4_000_000;

    private final Lines lines;
    private final Predicate<JsonNode> isEntry;
    private final Function<String, Optional<JsonNode>> notation;
    private final Syntax syntax;
    private boolean started;
    private @Nullable YamlDocuments yaml;
    private @Nullable Iterator<Document> spread;

    /** {@code isEntry} tells a line that is one of the file's own entries from one that is only a part of an entry. */
    public Documents(InputStream in, Syntax syntax, Predicate<JsonNode> isEntry) {
        this(in, syntax, isEntry, line -> Optional.empty());
    }

    /** {@code notation} gives the value of a line that is written in neither JSON nor YAML, if it knows how. */
    public Documents(
            InputStream in, Syntax syntax, Predicate<JsonNode> isEntry, Function<String, Optional<JsonNode>> notation) {
        this.notation = notation;
        this.lines = new Lines(new InputStreamReader(in, StandardCharsets.UTF_8), MAX_LENGTH);
        this.syntax = syntax;
        this.isEntry = isEntry;
    }

    /** The next one, or null at the end. */
    public @Nullable Document next() throws IOException {
        if (yaml != null) {
            return yaml.next();
        }
        if (spread != null) {
            return spread.hasNext() ? spread.next() : null;
        }
        String line = nextFilledLine();
        if (line == null) {
            return null;
        }
        Optional<JsonNode> noted = notation.apply(line);
        if (noted.isPresent()) {
            started = true;
            long number = lines.number();
            return new Document.Parsed(number, noted.get(), path -> number);
        }
        if (!started && syntax.isYaml(line)) {
            yaml = new YamlDocuments(lines, line);
            return yaml.next();
        }
        Document alone = alone(line, lines.number());
        boolean first = !started;
        started = true;
        if (first && alone instanceof Document.Malformed && line.length() <= MAX_LENGTH) {
            String text = line + "\n" + lines.peek();
            List<Document> whole = text.length() > MAX_LENGTH
                    ? List.of(tooLong("a file that is not JSON Lines", lines.number()))
                    : JsonText.sequence(text.stripTrailing(), lines.number());
            if (whole.stream().allMatch(Document.Parsed.class::isInstance) || !isJsonLines(text)) {
                spread = whole.iterator();
                return spread.next();
            }
        }
        return alone;
    }

    private @Nullable String nextFilledLine() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            // Files joined end to end have a mark at the start of each.
            String bare =
                    line.length() <= MAX_LENGTH && line.startsWith(JsonText.BYTE_ORDER_MARK) ? line.substring(1) : line;
            if (!bare.isBlank() || bare.length() > MAX_LENGTH) {
                return bare;
            }
        }
        return null;
    }

    private boolean isJsonLines(String text) {
        return text.lines().allMatch(line -> line.isBlank() || line.startsWith("{\""))
                || text.lines()
                        .skip(1)
                        .filter(line -> line.stripLeading().startsWith("{")
                                && line.stripTrailing().endsWith("}"))
                        .anyMatch(line ->
                                alone(line, 1) instanceof Document.Parsed parsed && isEntry.test(parsed.value()));
    }

    private static Document alone(String line, long number) {
        if (line.length() > MAX_LENGTH) {
            return tooLong("a line", number);
        }
        try {
            return JsonText.document(number, JsonText.parse(line, number), line);
        } catch (BadInputException e) {
            return new Document.Malformed(number, e);
        }
    }

    private static Document tooLong(String what, long line) {
        return new Document.Malformed(
                line,
                new BadInputException(
                        "line " + line, "too long; the limit for " + what + " is " + MAX_LENGTH + " characters"));
    }
}
