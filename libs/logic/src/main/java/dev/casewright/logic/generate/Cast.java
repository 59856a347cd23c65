package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws the categories of a generated puzzle, under plain names that a story may replace. */
final class Cast {
    static final int SUSPECT = 0;
    static final int SECRET = 1;
    static final int PLACE = 2;
    static final int HOUR = 3;

    private static final int LAST_HOUR = 23;
    private static final List<String> TRANSGRESSIONS = Hallmark.TRANSGRESSION.vocabulary();
    private static final List<String> HOURS =
            IntStream.rangeClosed(2, 11).mapToObj(hour -> hour + "pm").toList();
    private static final List<Category> PLAIN = List.of(
            plain("suspect", "Ames Birch Cole Dunn Eyre Finch Gray Holt Ives Judd"),
            plain("place", "attic boathouse cellar dairy garden hall kitchen library orchard study"),
            plain("drink", "brandy cider claret cocoa coffee gin port sherry tea whisky"),
            plain("coat", "amber black blue brown green navy plum red tan white"),
            plain("flower", "aster daisy heather iris lily orchid poppy rose tulip violet"));

    private Cast() {}

    /** A puzzle with no clues yet. */
    static Puzzle draw(PuzzleSpec spec, Dice dice) {
        int size = spec.size();
        List<Category> categories = new ArrayList<>();
        Iterator<Category> plain = PLAIN.iterator();
        for (int category = 0; category < spec.categories(); category++) {
            if (category == SECRET) {
                categories.add(secrets(spec, dice));
            } else if (category == HOUR) {
                List<Integer> values = IntStream.rangeClosed(LAST_HOUR + 1 - size, LAST_HOUR)
                        .boxed()
                        .toList();
                categories.add(
                        new Category("hour", HOURS.subList(HOURS.size() - size, HOURS.size()), Map.of(), values));
            } else {
                Category next = plain.next();
                categories.add(new Category(next.name(), next.items().subList(0, size)));
            }
        }
        return new Puzzle(categories, List.of(), null);
    }

    /** The category of the item that identifies the culprit. */
    static int culpritCategory(int categories) {
        return categories > PLACE ? PLACE : SECRET;
    }

    static Solution solution(int size, int categories, Dice dice) {
        byte[] rows = new byte[size * categories];
        for (int item = 0; item < rows.length; item++) {
            int index = item % size;
            int other = item < size ? item : item - dice.below(index + 1);
            rows[item] = rows[other];
            rows[other] = (byte) index;
        }
        return new Solution(size, rows);
    }

    private static Category secrets(PuzzleSpec spec, Dice dice) {
        Map<String, List<String>> attributes = new LinkedHashMap<>();
        for (Hallmark axis : spec.attrs()) {
            attributes.put(axis.label(), column(axis, spec.size(), dice));
        }
        return new Category("secret", dice.shuffled(TRANSGRESSIONS).subList(0, spec.size()), attributes, List.of());
    }

    // At least two values, and at least one repeat: otherwise comparing secrets would say nothing.
    private static List<String> column(Hallmark axis, int size, Dice dice) {
        List<String> vocabulary = dice.shuffled(axis.vocabulary());
        int most = Math.min(vocabulary.size(), size / 2 + 1);
        int kinds = 2 + dice.below(most - 1);
        List<String> column = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            column.add(vocabulary.get(i % kinds));
        }
        return dice.shuffled(column);
    }

    private static Category plain(String name, String items) {
        return new Category(name, List.of(items.split(" ")));
    }
}
