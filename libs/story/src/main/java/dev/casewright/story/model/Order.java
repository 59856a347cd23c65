package dev.casewright.story.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Narrator;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.story.guard.Brief;
import dev.casewright.story.guard.Guard;
import dev.casewright.story.guard.SlotType;
import dev.casewright.writing.Slot;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds a slot, so that what the model is told and what the guard holds it to come from one place. */
final class Order {
    private static final int LONGEST_TEXT = 20_000;
    // Room for a model that runs well over its word count, as a reply that is cut short loses all of its slots.
    private static final int TOKENS_A_WORD = 3;

    private final String id;
    private final SlotType type;
    private final int words;
    private final ObjectNode json;
    private final Map<String, String> markers = new LinkedHashMap<>();
    private final Set<Item> given = new HashSet<>();
    private @Nullable Item speaker;

    Order(String id, SlotType type, int words, String write) {
        this.id = id;
        this.type = type;
        this.words = words;
        json = Json.object().put("write", write).put("mostWords", words);
    }

    String id() {
        return id;
    }

    Order with(String name, @Nullable String value) {
        if (value != null) {
            json.put(name, value);
        }
        return this;
    }

    Order marker(String name, String note) {
        markers.put(name, note);
        json.withObjectProperty("markers").put("{" + name + "}", note);
        return this;
    }

    Order mayName(Item item, String name) {
        given.add(item);
        json.withArrayProperty("mayName").add(name);
        return this;
    }

    /** Items that the guard lets pass, though the model isn't invited to use them. */
    Order tolerating(Collection<Item> items) {
        given.addAll(items);
        return this;
    }

    Order by(Item suspect, String name) {
        speaker = suspect;
        return mayName(suspect, name);
    }

    /** Its value is empty where the theme's text is to stay. */
    Slot<String> slot(Guard guard) {
        Brief brief = brief();
        return new Slot<>(id, json, words * TOKENS_A_WORD, Order::read, text -> guard.objection(brief, text), "");
    }

    Brief brief() {
        return new Brief(type, words, List.copyOf(markers.keySet()), Set.copyOf(given), speaker);
    }

    Narrator.Slot shown(String text, String writtenBy) {
        return new Narrator.Slot(
                id,
                type.label(),
                text,
                writtenBy,
                json.path("write").asText(),
                words,
                markers.entrySet().stream()
                        .map(marker -> new Narrator.Marker("{" + marker.getKey() + "}", marker.getValue()))
                        .toList());
    }

    /** With any line ends. */
    static String read(Field field) {
        return String.join("\n", field.text(LONGEST_TEXT).strip().lines().toList());
    }
}
