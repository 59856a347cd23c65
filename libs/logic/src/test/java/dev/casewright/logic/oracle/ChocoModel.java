package dev.casewright.logic.oracle;

import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** A puzzle stated word for word in Choco, sharing no reasoning with the engine. */
public final class ChocoModel {
    private final Puzzle puzzle;
    private final Model model = new Model();
    private final IntVar[][] rows;

    private ChocoModel(Puzzle puzzle) {
        this.puzzle = puzzle;
        rows = new IntVar[puzzle.categories().size()][];
        for (int category = 0; category < rows.length; category++) {
            rows[category] = model.intVarArray(puzzle.size(), 0, puzzle.size() - 1, false);
            model.allDifferent(rows[category]).post();
        }
        for (int index = 0; index < puzzle.size(); index++) {
            model.arithm(rows[0][index], "=", index).post();
        }
        puzzle.clues().forEach(clue -> model.arithm(truth(clue), "=", 1).post());
    }

    public static List<Solution> solutions(Puzzle puzzle, int limit) {
        ChocoModel choco = new ChocoModel(puzzle);
        Set<Solution> found = new LinkedHashSet<>();
        while (found.size() < limit && choco.model.getSolver().solve()) {
            byte[] rows = new byte[choco.rows.length * puzzle.size()];
            for (int item = 0; item < rows.length; item++) {
                rows[item] = (byte) choco.rows[item / puzzle.size()][item % puzzle.size()].getValue();
            }
            found.add(new Solution(puzzle.size(), rows));
        }
        return List.copyOf(found);
    }

    /** Whether the conclusion holds in every arrangement in which the premises do. */
    public static boolean entails(Puzzle grid, List<Clue> premises, Clue conclusion) {
        List<Clue> denied = new ArrayList<>(premises);
        denied.add(new Clue.None(List.of(conclusion)));
        return solutions(grid.withClues(denied), 1).isEmpty();
    }

    private BoolVar truth(Clue clue) {
        return switch (clue.op()) {
            case IS -> same(clue.mentions().get(0), clue.mentions().get(1));
            case NOT -> same(clue.mentions().get(0), clue.mentions().get(1)).not();
            case ATTR_EQ ->
                compare((Clue.Relation) clue, ((Clue.AttrEq) clue).attr(), "=").reify();
            case ATTR_NE ->
                compare((Clue.Relation) clue, ((Clue.AttrNe) clue).attr(), "!=").reify();
            case HAS -> {
                Clue.Has has = (Clue.Has) clue;
                yield model.arithm(
                                fact(has.a(), has.attr()),
                                "=",
                                puzzle.column(has.attr()).indexOf(has.value()))
                        .reify();
            }
            case BEFORE ->
                gap((Clue.Relation) clue, ((Clue.Before) clue).in()).gt(0).boolVar();
            case OFFSET ->
                gap((Clue.Relation) clue, ((Clue.Offset) clue).in())
                        .eq(((Clue.Offset) clue).by())
                        .boolVar();
            case APART ->
                gap((Clue.Relation) clue, ((Clue.Apart) clue).in())
                        .abs()
                        .eq(((Clue.Apart) clue).by())
                        .boolVar();
            case DISTINCT -> {
                List<BoolVar> clashes = new ArrayList<>();
                for (int i = 0; i < clue.mentions().size(); i++) {
                    for (int j = 0; j < i; j++) {
                        clashes.add(same(clue.mentions().get(i), clue.mentions().get(j)));
                    }
                }
                yield count(clashes, "=", 0);
            }
            case PAIRS -> {
                List<Item> of = clue.mentions();
                BoolVar straight = count(List.of(same(of.get(0), of.get(2)), same(of.get(1), of.get(3))), "=", 2);
                BoolVar crossed = count(List.of(same(of.get(0), of.get(3)), same(of.get(1), of.get(2))), "=", 2);
                yield count(
                        List.of(same(of.get(0), of.get(1)).not(), count(List.of(straight, crossed), ">=", 1)), "=", 2);
            }
            case EITHER -> count(parts(clue), ">=", 1);
            case EXACTLY_ONE -> count(parts(clue), "=", 1);
            case ALL -> count(parts(clue), "=", ((Clue.All) clue).parts().size());
            case NONE -> count(parts(clue), "=", 0);
            case IF_THEN -> {
                List<BoolVar> parts = parts(clue);
                yield model.arithm(parts.get(0), "<=", parts.get(1)).reify();
            }
        };
    }

    private List<BoolVar> parts(Clue clue) {
        return ((Clue.Compound) clue).parts().stream().map(this::truth).toList();
    }

    private BoolVar count(List<BoolVar> parts, String comparison, int number) {
        return model.sum(parts.toArray(BoolVar[]::new), comparison, number).reify();
    }

    private BoolVar same(Item a, Item b) {
        return model.arithm(row(a), "=", row(b)).reify();
    }

    private Constraint compare(Clue.Relation clue, Attribute attribute, String comparison) {
        return model.arithm(fact(clue.a(), attribute), comparison, fact(clue.b(), attribute));
    }

    private IntVar gap(Clue.Relation clue, int category) {
        int[] values = puzzle.categories().get(category).values().stream()
                .mapToInt(Integer::intValue)
                .toArray();
        return lookUp(clue.b(), category, values)
                .sub(lookUp(clue.a(), category, values))
                .intVar();
    }

    private IntVar fact(Item item, Attribute attribute) {
        List<String> column = puzzle.column(attribute);
        return lookUp(
                item,
                attribute.category(),
                column.stream().mapToInt(column::indexOf).toArray());
    }

    private IntVar lookUp(Item item, int category, int[] column) {
        IntVar partner = model.intVar(0, puzzle.size() - 1, false);
        for (int index = 0; index < puzzle.size(); index++) {
            model.arithm(partner, "=", index).reifyWith(same(item, new Item(category, index)));
        }
        IntVar value = model.intVar(
                Arrays.stream(column).min().orElseThrow(),
                Arrays.stream(column).max().orElseThrow(),
                false);
        model.element(value, column, partner).post();
        return value;
    }

    private IntVar row(Item item) {
        return rows[item.category()][item.index()];
    }
}
