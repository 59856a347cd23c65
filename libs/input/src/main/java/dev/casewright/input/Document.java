package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** One value of a file, or what was wrong with the text where a value should have been. */
public sealed interface Document {
    /** Where it begins in its file, from 1. */
    long line();

    /** What the reader makes of it. Any fault is a {@link BadInputException} whose place begins with a line. */
    <T> T read(Function<Field, T> reader);

    /** A value, with the way from a path inside it to a line of its file. */
    record Parsed(long line, JsonNode value, ToLongFunction<String> lineOf) implements Document {
        @Override
        public <T> T read(Function<Field, T> reader) {
            try {
                return reader.apply(Field.root(value));
            } catch (BadInputException e) {
                throw e.within("line " + lineOf.applyAsLong(e.spot()));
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
