package dev.casewright.logic.oracle;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puzzles as odd as the format allows: any nesting, repeated values, items compared with themselves. */
public final class RandomPuzzles {
    private final Random random;
    private final Puzzle grid;

    public RandomPuzzles(long seed, int size, int categories) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Category> all = new ArrayList<>();
        for (int category = 0; category < categories; category++) {
            String name = "c" + category;
            all.add(new Category(
                    name,
                    IntStream.range(0, size)
                            .mapToObj(index -> name + "i" + index)
                            .toList(),
                    Map.of(
                            "shade",
                            random.ints(size, 0, 3)
                                    .mapToObj(shade -> "s" + shade)
                                    .toList()),
                    random.ints(size, -2, size).boxed().toList()));
        }
        grid = new Puzzle(all, List.of(), null);
    }

    public Puzzle grid() {
        return grid;
    }

    public Solution solution() {
        int size = grid.size();
        byte[] rows = new byte[size * grid.categories().size()];
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        for (int item = 0; item < rows.length; item++) {
            if (item > 0 && item % size == 0) {
                Collections.shuffle(order, random);
            }
            rows[item] = order.get(item % size).byteValue();
        }
        return new Solution(size, rows);
    }

    /** True clues are added until one solution is left, and then spare ones are dropped. */
    public Puzzle unique() {
        Solution solution = solution();
        List<Clue> clues = new ArrayList<>();
        while (Solver.solutions(grid.withClues(clues), 2, Budget.UNLIMITED).size() > 1) {
            Clue clue = clue(2);
            if (solution.satisfies(grid, clue)) {
                clues.add(clue);
            }
        }
        for (int i = clues.size() - 1; i >= 0; i--) {
            Clue dropped = clues.remove(i);
            if (Solver.solutions(grid.withClues(clues), 2, Budget.UNLIMITED).size() > 1) {
                clues.add(i, dropped);
            }
        }
        return grid.withClues(clues);
    }

    public Clue clue(int depth) {
        Op[] ops = Op.values();
        return clue(ops[random.nextInt(depth == 0 ? 10 : ops.length)], depth);
    }

    public Clue clue(Op op, int depth) {
        Attribute attribute = new Attribute(category(), "shade");
        return switch (op) {
            case IS -> new Clue.Is(item(), item());
            case NOT -> new Clue.Not(item(), item());
            case ATTR_EQ -> new Clue.AttrEq(item(), item(), attribute);
            case ATTR_NE -> new Clue.AttrNe(item(), item(), attribute);
            case HAS -> new Clue.Has(item(), attribute, grid.column(attribute).get(random.nextInt(grid.size())));
            case BEFORE -> new Clue.Before(item(), item(), category());
            case OFFSET -> new Clue.Offset(item(), item(), category(), random.nextInt(5) - 2);
            case APART -> new Clue.Apart(item(), item(), category(), random.nextInt(3));
            case DISTINCT ->
                new Clue.Distinct(Stream.generate(this::item)
                        .limit(2L + random.nextInt(2))
                        .toList());
            case PAIRS -> new Clue.Pairs(List.of(item(), item()), List.of(item(), item()));
            case EITHER -> new Clue.Either(parts(depth));
            case EXACTLY_ONE -> new Clue.ExactlyOne(parts(depth));
            case ALL -> new Clue.All(parts(depth));
            case NONE -> new Clue.None(parts(depth));
            case IF_THEN -> new Clue.IfThen(part(depth), part(depth));
        };
    }

    private List<Clue> parts(int depth) {
        return Stream.generate(() -> part(depth))
                .limit(random.nextBoolean() ? 2 : 1 + random.nextInt(3))
                .toList();
    }

    // Plain cells are common, since compounds of two of them have a rule of their own.
    private Clue part(int depth) {
        return random.nextBoolean() ? clue(random.nextInt(3) > 0 ? Op.IS : Op.NOT, 0) : clue(Math.max(0, depth - 1));
    }

    private int category() {
        return random.nextInt(grid.categories().size());
    }

    private Item item() {
        return new Item(category(), random.nextInt(grid.size()));
    }
}
