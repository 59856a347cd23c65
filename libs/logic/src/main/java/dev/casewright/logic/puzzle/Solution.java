package dev.casewright.logic.puzzle;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every item in a row. Row {@code r} is the one that holds item {@code r} of the first category. */
public final class Solution {
    private final int size;
    private final byte[] rows;

    /** {@code rows[category * size + index]} is that item's row. */
    public Solution(int size, byte[] rows) {
        this.size = size;
        this.rows = rows.clone();
    }

    public int size() {
        return size;
    }

    public int rowOf(Item item) {
        return rows[item.category() * size + item.index()];
    }

    public Item itemIn(int row, int category) {
        int index = 0;
        while (rows[category * size + index] != row) {
            index++;
        }
        return new Item(category, index);
    }

    /** The item of a category that shares a row with the given item. */
    public Item partnerOf(Item item, int category) {
        return itemIn(rowOf(item), category);
    }

    /** The row's items, one a category. */
    public List<Item> row(int row) {
        return IntStream.range(0, rows.length / size)
                .mapToObj(category -> itemIn(row, category))
                .toList();
    }

    public boolean agreesWith(Mark mark) {
        return together(mark.a(), mark.b()) == mark.together();
    }

    /** Whether a clue over this puzzle's categories is true here. */
    public boolean satisfies(Puzzle puzzle, Clue clue) {
        return switch (clue.op()) {
            case IS, NOT -> {
                Clue.Relation relation = (Clue.Relation) clue;
                yield together(relation.a(), relation.b()) == (clue.op() == Op.IS);
            }
            case ATTR_EQ -> {
                Clue.AttrEq same = (Clue.AttrEq) clue;
                yield fact(puzzle, same.a(), same.attr()).equals(fact(puzzle, same.b(), same.attr()));
            }
            case ATTR_NE -> {
                Clue.AttrNe differ = (Clue.AttrNe) clue;
                yield !fact(puzzle, differ.a(), differ.attr()).equals(fact(puzzle, differ.b(), differ.attr()));
            }
            case HAS -> {
                Clue.Has has = (Clue.Has) clue;
                yield fact(puzzle, has.a(), has.attr()).equals(has.value());
            }
            case BEFORE -> gap(puzzle, (Clue.Before) clue, ((Clue.Before) clue).in()) > 0;
            case OFFSET -> {
                Clue.Offset offset = (Clue.Offset) clue;
                yield gap(puzzle, offset, offset.in()) == offset.by();
            }
            case APART -> {
                Clue.Apart apart = (Clue.Apart) clue;
                yield Math.abs(gap(puzzle, apart, apart.in())) == apart.by();
            }
            case DISTINCT -> inDifferentRows(clue.mentions());
            case PAIRS -> pairedOff((Clue.Pairs) clue);
            case EITHER -> trueParts(puzzle, clue) > 0;
            case EXACTLY_ONE -> trueParts(puzzle, clue) == 1;
            case ALL -> trueParts(puzzle, clue) == ((Clue.All) clue).parts().size();
            case NONE -> trueParts(puzzle, clue) == 0;
            case IF_THEN -> {
                Clue.IfThen rule = (Clue.IfThen) clue;
                yield !satisfies(puzzle, rule.condition()) || satisfies(puzzle, rule.consequence());
            }
        };
    }

    /** The value of an attribute in the item's row. */
    public String fact(Puzzle puzzle, Item item, Attribute attribute) {
        return puzzle.column(attribute)
                .get(partnerOf(item, attribute.category()).index());
    }

    /** The value of an ordered category in the item's row. */
    public int value(Puzzle puzzle, Item item, int category) {
        return puzzle.categories()
                .get(category)
                .values()
                .get(partnerOf(item, category).index());
    }

    private boolean together(Item a, Item b) {
        return rowOf(a) == rowOf(b);
    }

    private long gap(Puzzle puzzle, Clue.Relation relation, int category) {
        return (long) value(puzzle, relation.b(), category) - value(puzzle, relation.a(), category);
    }

    private boolean inDifferentRows(List<Item> items) {
        int taken = 0;
        for (Item item : items) {
            taken |= 1 << rowOf(item);
        }
        return Integer.bitCount(taken) == items.size();
    }

    private boolean pairedOff(Clue.Pairs pairs) {
        Item a = pairs.items().get(0);
        Item b = pairs.items().get(1);
        Item x = pairs.with().get(0);
        Item y = pairs.with().get(1);
        return !together(a, b) && ((together(a, x) && together(b, y)) || (together(a, y) && together(b, x)));
    }

    private int trueParts(Puzzle puzzle, Clue compound) {
        int count = 0;
        for (Clue part : ((Clue.Compound) compound).parts()) {
            count += satisfies(puzzle, part) ? 1 : 0;
        }
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Solution that && size == that.size && Arrays.equals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }

    @Override
    public String toString() {
        return Arrays.toString(rows);
    }
}
