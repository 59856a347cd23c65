package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Function;

/** One value of a file, or what was wrong with the text where a value should have been. */
public sealed interface Document {
    /** Where it begins in its file, from 1. */
    long line();

    /** What the reader makes of it. Any fault is a {@link BadInputException} whose place begins with a line. */
    <T> T read(Function<Field, T> reader);

    /** A value, with its own text so that a fault inside it can be traced to a line. */
    record Parsed(long line, JsonNode value, String source) implements Document {
        @Override
        public <T> T read(Function<Field, T> reader) {
            try {
                return reader.apply(Field.root(value));
            } catch (BadInputException e) {
                throw e.within("line " + (line + JsonText.linesBefore(e.place(), source)));
            }
        }
    }

    record Malformed(long line, BadInputException fault) implements Document {
        @Override
        public <T> T read(Function<Field, T> reader) {
            throw fault;
        }
    }
}
