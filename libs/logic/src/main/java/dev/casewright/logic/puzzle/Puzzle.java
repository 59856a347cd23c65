package dev.casewright.logic.puzzle;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Categories of equal size, and clues about how their items form rows.
 *
 * @param culprit in a case, the item whose row is the culprit's
 */
public record Puzzle(
        List<Category> categories,
        List<Clue> clues,
        @Nullable Item culprit) {
    public static final int MAX_ITEMS = 16;
    public static final int MAX_CATEGORIES = 12;
    public static final int MAX_CLUES = 2_000;
    public static final int MAX_NESTING = 8;

    public Puzzle {
        categories = List.copyOf(categories);
        clues = List.copyOf(clues);
    }

    /** The number of items in each category, and so of rows. */
    public int size() {
        return categories.get(0).items().size();
    }

    public Puzzle withClues(List<Clue> others) {
        return new Puzzle(categories, others, culprit);
    }

    public List<Item> itemsOf(int category) {
        return IntStream.range(0, size())
                .mapToObj(index -> new Item(category, index))
                .toList();
    }

    /** The item's own name, such as {@code Ames}. */
    public String nameOf(Item item) {
        return categories.get(item.category()).items().get(item.index());
    }

    /** The item as files write it, such as {@code suspect:Ames}. */
    public String referenceTo(Item item) {
        return categories.get(item.category()).name() + ":" + nameOf(item);
    }

    /** The attribute's value for each item of its category. */
    public List<String> column(Attribute attribute) {
        return Objects.requireNonNull(
                categories.get(attribute.category()).attributes().get(attribute.name()));
    }
}
