package dev.casewright.logic.puzzle;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of items, one of which is in each row.
 *
 * @param attributes one value an item for each attribute, in the order given
 * @param values one number an item, or empty where the category has no order
 */
public record Category(String name, List<String> items, Map<String, List<String>> attributes, List<Integer> values) {
    public Category {
        items = List.copyOf(items);
        attributes = attributes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        values = List.copyOf(values);
    }

    public Category(String name, List<String> items) {
        this(name, items, Map.of(), List.of());
    }

    public boolean isOrdered() {
        return !values.isEmpty();
    }
}
