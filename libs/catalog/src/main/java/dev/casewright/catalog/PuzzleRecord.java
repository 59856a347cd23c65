package dev.casewright.catalog;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle of any kind with all that is known about it, the answer included: a line of {@code generate --json}.
 * Only the kind reads the JSON parts, and nobody changes them in place.
 *
 * @param id a digest of the puzzle's logic, the same under any names and prose
 * @param generator the version of the generator that drew it
 * @param candidate which draw from the seed this was, from 0
 * @param telling how the story was made: its theme, the words that its hints need, and who wrote each slot
 * @param own any further members, such as a kind's own. In JSON they stand at the top level, after the common ones, by name.
 */
public record PuzzleRecord(
        int format,
        String id,
        String kind,
        String seed,
        int generator,
        long candidate,
        JsonNode options,
        List<String> tags,
        JsonNode stats,
        JsonNode puzzle,
        @Nullable ObjectNode layout,
        @Nullable ObjectNode story,
        JsonNode answer,
        @Nullable ObjectNode telling,
        @JsonAnyGetter @JsonAnySetter Map<String, JsonNode> own) {
    public static final int FORMAT = 1;

    /** The members that mean the same for every kind. */
    static final List<String> COMMON = List.of(
            "format",
            "id",
            "kind",
            "seed",
            "generator",
            "candidate",
            "options",
            "tags",
            "stats",
            "puzzle",
            "layout",
            "story",
            "answer",
            "telling");

    public PuzzleRecord {
        tags = List.copyOf(tags);
        if (own.keySet().stream().anyMatch(COMMON::contains)) {
            throw new IllegalArgumentException("A common member can't be a kind's own: " + own.keySet());
        }
        // Jackson hands them over in no useful order, and a record must be written the same after any trip.
        own = own.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(own));
    }

    /** A record with only the common members. */
    public PuzzleRecord(
            int format,
            String id,
            String kind,
            String seed,
            int generator,
            long candidate,
            JsonNode options,
            List<String> tags,
            JsonNode stats,
            JsonNode puzzle,
            @Nullable ObjectNode layout,
            @Nullable ObjectNode story,
            JsonNode answer,
            @Nullable ObjectNode telling) {
        this(
                format, id, kind, seed, generator, candidate, options, tags, stats, puzzle, layout, story, answer,
                telling, Map.of());
    }

    /** One of {@link #own}, or a missing node. */
    public JsonNode member(String name) {
        return own.getOrDefault(name, MissingNode.getInstance());
    }

    /** The same logic and identity under new names and prose. */
    public PuzzleRecord told(JsonNode namedPuzzle, ObjectNode newStory, JsonNode namedAnswer) {
        return new PuzzleRecord(
                format,
                id,
                kind,
                seed,
                generator,
                candidate,
                options,
                tags,
                stats,
                namedPuzzle,
                layout,
                newStory,
                namedAnswer,
                telling,
                own);
    }

    /** The same puzzle, with what its kind has worked out from it. */
    public PuzzleRecord identified(String newId, List<String> newTags, JsonNode newStats) {
        return new PuzzleRecord(
                format, newId, kind, seed, generator, candidate, options, newTags, newStats, puzzle, layout, story,
                answer, telling, own);
    }

    public PuzzleRecord withOptions(JsonNode newOptions) {
        return new PuzzleRecord(
                format,
                id,
                kind,
                seed,
                generator,
                candidate,
                newOptions,
                tags,
                stats,
                puzzle,
                layout,
                story,
                answer,
                telling,
                own);
    }

    public PuzzleRecord withTelling(ObjectNode newTelling) {
        return new PuzzleRecord(
                format,
                id,
                kind,
                seed,
                generator,
                candidate,
                options,
                tags,
                stats,
                puzzle,
                layout,
                story,
                answer,
                newTelling,
                own);
    }
}
