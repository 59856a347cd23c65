package dev.casewright.logic.puzzle;

/** An item, by position. Clues hold no names, so a puzzle can be renamed without touching its logic. */
public record Item(int category, int index) implements Comparable<Item> {
    @Override
    public int compareTo(Item other) {
        return category != other.category
                ? Integer.compare(category, other.category)
                : Integer.compare(index, other.index);
    }
}
