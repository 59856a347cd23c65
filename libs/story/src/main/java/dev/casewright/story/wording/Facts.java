package dev.casewright.story.wording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a sentence, or a part of one, says about its clue: which item is {@code a}, what the gap is, and so on. */
record Facts(Map<String, Object> known) {
    static final Facts NONE = new Facts(Map.of());

    static final String ATTRIBUTE = "attribute";
    static final String VALUE = "value";
    static final String IN = "in";
    static final String BY = "by";
    static final String PARTS = "parts";
    static final String ITEMS = "items";
    static final String IF = "if";
    static final String THEN = "then";

    /** The key that says whether the part whose predicate is this item is a {@code not}. */
    static String denied(String letter) {
        return letter + " denied";
    }

    static Facts of(String key, Object value) {
        return new Facts(Map.of(key, value));
    }

    /** Replaces what was known under the key. */
    Facts with(String key, Object value) {
        return and(of(key, value));
    }

    Facts and(Facts others) {
        Map<String, Object> both = new HashMap<>(known);
        both.putAll(others.known);
        return new Facts(both);
    }

    boolean agreeWith(Facts others) {
        return others.known.entrySet().stream()
                .allMatch(fact ->
                        known.getOrDefault(fact.getKey(), fact.getValue()).equals(fact.getValue()));
    }

    <T> T get(String key, Class<T> type) {
        return type.cast(Objects.requireNonNull(known.get(key), key));
    }

    <T> List<T> list(String key, Class<T> type) {
        List<?> values = (List<?>) get(key, Object.class);
        return values.stream().map(type::cast).toList();
    }
}
