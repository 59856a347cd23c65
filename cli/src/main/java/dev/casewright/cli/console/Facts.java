package dev.casewright.cli.console;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Names;
import dev.casewright.kinds.Curator;
import java.util.List;
import java.util.stream.Stream;

/** What both mining and browsing say of a record and of a kind's names. */
public final class Facts {
    private Facts() {}

    /** The title or else the origin, on one line. Neither spoils. */
    public static String caption(PuzzleRecord record, Curator curator) {
        JsonNode story = record.story();
        String title = story == null ? "" : story.path("title").asText();
        return Names.tidy(title.isBlank() ? curator.origin(record) : title);
    }

    public static String statTable(PuzzleRecord record) {
        return Text.table(record.stats()
                .propertyStream()
                .map(stat -> List.of(stat.getKey(), stat.getValue().asText()))
                .toList());
    }

    public static Stream<List<String>> tagRows(Vocabulary vocabulary) {
        return vocabulary.tags().stream()
                .map(tag -> List.of(tag.name(), tag.meaning() + (tag.spoils() ? " (A spoiler.)" : "")));
    }

    public static Stream<List<String>> statRows(Vocabulary vocabulary) {
        return vocabulary.stats().stream().map(stat -> List.of(stat.name(), stat.meaning()));
    }
}
