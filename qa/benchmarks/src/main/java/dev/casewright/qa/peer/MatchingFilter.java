package dev.casewright.qa.peer;

import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The plain way to draw a puzzle of two categories: list every matching, and filter the list clue by clue. The list is
 * made once, filters shrink it as they go, and a test of a spare clue stops at its first rival. It doesn't grade.
 */
public final class MatchingFilter {
    private static final int VALUES = 3;

    private final int size;
    private final List<byte[]> matchings = new ArrayList<>();
    private final List<Category> categories;
    private final Attribute register = new Attribute(1, "register");

    public MatchingFilter(int size) {
        this.size = size;
        list(new byte[size], 0, 0);
        List<String> names = IntStream.range(0, size).mapToObj(i -> "item" + i).toList();
        List<String> column =
                IntStream.range(0, size).mapToObj(i -> "value" + i % VALUES).toList();
        categories = List.of(
                new Category("suspect", names),
                new Category("secret", names, Map.of(register.name(), column), List.of()));
    }

    /** A unique, minimal puzzle of the six basic operators. */
    public GeneratedPuzzle draw(Dice dice) {
        byte[] truth = dice.pick(matchings);
        List<Filter> filters = new ArrayList<>();
        List<byte[]> left = matchings;
        while (left.size() > 1) {
            Filter filter = randomFilter(dice);
            if (filter.passes().test(truth)) {
                List<byte[]> kept = new ArrayList<>(left);
                if (kept.removeIf(filter.passes().negate())) {
                    filters.add(filter);
                    left = kept;
                }
            }
        }
        for (int i = filters.size() - 1; i >= 0; i--) {
            Filter dropped = filters.remove(i);
            if (hasRival(dropped, filters)) {
                filters.add(i, dropped);
            }
        }
        byte[] rows = new byte[2 * size];
        for (byte suspect = 0; suspect < size; suspect = (byte) (suspect + 1)) {
            rows[suspect] = suspect;
            rows[size + truth[suspect]] = suspect;
        }
        List<Clue> clues = filters.stream().map(Filter::clue).toList();
        return new GeneratedPuzzle(new Puzzle(categories, clues, new Item(1, 0)), new Solution(size, rows));
    }

    private boolean hasRival(Filter dropped, List<Filter> others) {
        for (byte[] matching : matchings) {
            int passed = 0;
            while (passed < others.size() && others.get(passed).passes().test(matching)) {
                passed++;
            }
            if (passed == others.size() && !dropped.passes().test(matching)) {
                return true;
            }
        }
        return false;
    }

    private Filter randomFilter(Dice dice) {
        int a = dice.below(size);
        int b = (a + 1 + dice.below(size - 1)) % size;
        int x = dice.below(size);
        int y = dice.below(size);
        Item first = new Item(0, a);
        Item second = new Item(0, b);
        Clue one = new Clue.Is(first, new Item(1, x));
        Clue other = new Clue.Is(second, new Item(1, y));
        return switch (dice.below(6)) {
            case 0 -> new Filter(one, m -> m[a] == x);
            case 1 -> new Filter(new Clue.Not(first, new Item(1, x)), m -> m[a] != x);
            case 2 -> new Filter(new Clue.AttrEq(first, second, register), m -> m[a] % VALUES == m[b] % VALUES);
            case 3 -> new Filter(new Clue.AttrNe(first, second, register), m -> m[a] % VALUES != m[b] % VALUES);
            case 4 -> new Filter(new Clue.Either(List.of(one, other)), m -> m[a] == x || m[b] == y);
            default -> new Filter(new Clue.IfThen(one, other), m -> m[a] != x || m[b] == y);
        };
    }

    private void list(byte[] matching, int suspect, int taken) {
        if (suspect == size) {
            matchings.add(matching.clone());
        }
        for (int secret = 0; secret < size; secret++) {
            if ((taken >> secret & 1) == 0) {
                matching[suspect] = (byte) secret;
                list(matching, suspect + 1, taken | 1 << secret);
            }
        }
    }

    /** A clue, and its test of a matching, which gives each suspect's secret. */
    private record Filter(Clue clue, Predicate<byte[]> passes) {}
}
