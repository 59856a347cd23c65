package dev.casewright.logic.format;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a puzzle's categories. */
final class CategoryReader {
    static final int MAX_NAME = 200;
    static final int MAX_VALUE = 1_000_000_000;
    private static final int MAX_ATTRIBUTES = 32;

    private CategoryReader() {}

    static List<Category> read(Field field) {
        List<Field> entries = field.list(2, Puzzle.MAX_CATEGORIES);
        List<String> names =
                differentNames(entries.stream().map(entry -> entry.get("name")).toList());
        List<Category> categories = new ArrayList<>();
        for (Field entry : entries) {
            entry.allowOnly(List.of("name", "items", "attributes", "values"));
            String name = names.get(categories.size());
            if (name.contains(":")) {
                throw entry.get("name")
                        .bad("a category's name can't hold a colon, since items are written category:item");
            }
            List<String> items = differentNames(entry.get("items").list(2, Puzzle.MAX_ITEMS));
            if (!categories.isEmpty()
                    && items.size() != categories.get(0).items().size()) {
                Category first = categories.get(0);
                throw entry.get("items")
                        .bad(name + " has " + items.size() + " items but " + first.name() + " has "
                                + first.items().size() + "; every category needs the same number");
            }
            categories.add(new Category(
                    name,
                    items,
                    attributes(entry.get("attributes"), items.size()),
                    values(entry.get("values"), items.size())));
        }
        return categories;
    }

    /** A name. People leave numbers and truth values unquoted, so those count as text. */
    static String name(Field field) {
        boolean unquoted = field.node().isIntegralNumber() || field.node().isBoolean();
        String name = Names.tidy(unquoted ? field.node().asText() : field.text(MAX_NAME));
        if (name.isEmpty()) {
            throw field.bad("is blank");
        }
        if (name.indexOf('\uFFFD') >= 0) {
            throw field.bad(Names.quote(name) + " holds a character that could not be read; save the file as UTF-8");
        }
        return name;
    }

    private static List<String> differentNames(List<Field> fields) {
        Map<String, String> names = new LinkedHashMap<>();
        for (Field field : fields) {
            String name = name(field);
            String twin = names.put(Names.key(name), name);
            if (twin != null) {
                throw field.bad(Names.quote(name) + " repeats " + Names.quote(twin)
                        + "; names must differ by more than letter case and spaces");
            }
        }
        return List.copyOf(names.values());
    }

    private static Map<String, List<String>> attributes(Field field, int size) {
        Map<String, List<String>> attributes = new LinkedHashMap<>();
        if (!field.isPresent()) {
            return attributes;
        }
        List<String> written = field.memberNames();
        if (written.size() > MAX_ATTRIBUTES) {
            throw field.bad("has " + written.size() + " attributes; the limit is " + MAX_ATTRIBUTES);
        }
        List<String> names = differentNames(written.stream()
                .map(name -> new Field(field.path(), TextNode.valueOf(name)))
                .toList());
        for (int i = 0; i < names.size(); i++) {
            // "Ruin" and "ruin" are one value, spelt as it first appears.
            Map<String, String> spellings = new HashMap<>();
            attributes.put(
                    names.get(i),
                    field.get(written.get(i)).list(size, size).stream()
                            .map(CategoryReader::name)
                            .map(value -> spellings.computeIfAbsent(Names.key(value), key -> value))
                            .toList());
        }
        return attributes;
    }

    private static List<Integer> values(Field field, int size) {
        return field.isPresent()
                ? field.list(size, size).stream()
                        .map(value -> value.integer(-MAX_VALUE, MAX_VALUE))
                        .toList()
                : List.of();
    }
}
