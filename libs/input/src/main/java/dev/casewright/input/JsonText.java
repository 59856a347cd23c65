package dev.casewright.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Parses JSON from outside. A fault is a {@link BadInputException} with the line, the column and a plain cause. */
public final class JsonText {
    static final int MAX_DEPTH = 64;
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final JsonMapper MAPPER = new JsonMapper(JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .build());

    private JsonText() {}

    /** The one value in a text, such as a request's body. The caller limits the length. */
    public static JsonNode parse(String text) {
        return parse(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text, 1);
    }

    /** The one value in a text that begins on this line of its file. */
    public static JsonNode parse(String text, long firstLine) {
        return scan(text, firstLine, parser -> {
            if (parser.nextToken() == null) {
                throw new BadInputException("", "empty; expected a JSON object");
            }
            JsonNode value = MAPPER.readTree(parser);
            if (parser.nextToken() != null) {
                throw malformed(parser.currentTokenLocation(), firstLine, "more follows the end of the value");
            }
            return value;
        });
    }

    /** The values that follow one another in a text, up to and including the first that is malformed. */
    static List<Document> sequence(String text, long firstLine) {
        List<Document> documents = new ArrayList<>();
        try {
            return scan(text, firstLine, parser -> {
                while (parser.nextToken() != null) {
                    JsonLocation start = parser.currentTokenLocation();
                    JsonNode value = MAPPER.readTree(parser);
                    String source = text.substring((int) start.getCharOffset(), (int)
                            parser.currentLocation().getCharOffset());
                    documents.add(document(firstLine + start.getLineNr() - 1, value, source));
                }
                return documents;
            });
        } catch (BadInputException e) {
            documents.add(new Document.Malformed(firstLine, e));
            return documents;
        }
    }

    static Document document(long line, JsonNode value, String source) {
        boolean oneLine = source.indexOf('\n') < 0 && source.indexOf('\r') < 0;
        return new Document.Parsed(line, value, path -> oneLine ? line : line + linesBefore(path, source));
    }

    /** How many lines down a well-formed text has the value at a {@link Field}'s path, or else its nearest parent. */
    private static int linesBefore(String path, String text) {
        return scan(text, 1, parser -> {
            int lines = 0;
            int longest = 0;
            while (parser.nextToken() != null) {
                String here = pathOf(parser.getParsingContext());
                boolean leadsThere = here.isEmpty() || Field.leadsTo(here, path);
                if (!leadsThere) {
                    parser.skipChildren();
                } else if (here.length() > longest) {
                    longest = here.length();
                    lines = parser.currentTokenLocation().getLineNr() - 1;
                }
            }
            return lines;
        });
    }

    private static String pathOf(JsonStreamContext context) {
        if (context.inRoot()) {
            return "";
        }
        String parent = pathOf(context.getParent());
        if (context.inArray()) {
            return context.hasCurrentIndex() ? parent + "[" + context.getCurrentIndex() + "]" : parent;
        }
        return context.hasCurrentName() ? parent + (parent.isEmpty() ? "" : ".") + context.getCurrentName() : parent;
    }

    private static <T> T scan(String text, long firstLine, Scan<T> scan) {
        try (JsonParser parser = MAPPER.createParser(text.toCharArray())) {
            try {
                return scan.over(parser);
            } catch (JsonProcessingException e) {
                JsonLocation place = Objects.requireNonNullElse(e.getLocation(), parser.currentLocation());
                throw malformed(place, firstLine, SyntaxFault.causeOf(e, text));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BadInputException malformed(JsonLocation place, long firstLine, String cause) {
        return new BadInputException(
                "line " + (firstLine + place.getLineNr() - 1) + ", column " + place.getColumnNr(),
                "malformed JSON: " + cause);
    }

    private interface Scan<T> {
        T over(JsonParser parser) throws IOException;
    }
}
