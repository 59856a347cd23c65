package dev.casewright.catalog;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Tells which record a line seems to hold, from its ends alone. */
final class Glance {
    private static final JsonFactory JSON = new JsonFactory();

    private Glance() {}

    /** The id, or null if the line doesn't open as an object, reach a well-formed id, and end with a brace. */
    static @Nullable String idOf(LineScanner lines) {
        ByteBuffer line = lines.bytes();
        if (lines.isTooLong() || line.get(line.limit() - 1) != '}') {
            return null;
        }
        try (JsonParser parser =
                JSON.createParser(line.array(), line.arrayOffset() + line.position(), line.remaining())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return null;
            }
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.VALUE_STRING && name.equals("id")) {
                    return parser.getTextLength() <= Records.LONGEST_NAME ? parser.getText() : null;
                }
                parser.skipChildren();
            }
            return null;
        } catch (IOException e) {
            // The caller now reads the whole line, which gives the reason in plain words.
            return null;
        }
    }
}
