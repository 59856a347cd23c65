package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Tells authors what is right or wrong with puzzles of their own. {@link Examiners} finds the one for a puzzle. */
public interface Examiner extends Role {
    /** The time that a puzzle gets, unless its author asks for another. */
    Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** The members by which a puzzle that names no kind is known to be of this one. The first is the most usual. */
    List<String> marks();

    /** The entry that a line stands for, if the kind has a notation of its own and the line seems meant to be in it. */
    default Optional<JsonNode> entryOf(String line) {
        return Optional.empty();
    }

    /** Reads a puzzle, or an object that has one in {@code puzzle}, without working on it. A fault is bad input. */
    Question read(Field entry);

    /** As {@link #read}, for a request, which may have a rival answer as {@code check}. */
    default Question readRequest(ObjectNode request) {
        // A bare puzzle would refuse the rival answer as an unknown field.
        ObjectNode entry = request.objectNode().setAll(request);
        entry.remove("check");
        Question question = read(Field.root(entry));
        Field rival = Field.root(request).get("check");
        return rival.isPresent() ? question.checking(rival) : question;
    }

    /** A puzzle that has been read. */
    interface Question {
        /** The same puzzle, with a rival answer to hold up to it. A fault in the answer is bad input. */
        Question checking(Field answer);

        /** The findings come within the limit, if only to give up. */
        Findings examine(boolean withSteps, Duration limit);
    }

    /** What {@code solve} says of one puzzle. */
    interface Findings {
        /** It has a {@code verdict}. */
        ObjectNode json();

        String text();

        /** Whether there is one answer, nothing was given up, and any rival answer holds. */
        boolean passes();
    }
}
