package dev.casewright.qa.peer;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Settings;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.search.strategy.selectors.variables.DomOverWDeg;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** A puzzle in Choco: one variable for each item, whose value is its row. */
final class ChocoModel extends PeerModel<BoolVar> {
    /** Some settings thrash for minutes on a few puzzles. */
    private static final int MOST_FAILURES = 50_000;

    private static final Settings CHEAP = SettingsBuilder.prod()
            .setModelChecker(solver -> true)
            .setCheckDeclaredConstraints(false)
            .setCheckDeclaredViews(false)
            .setCheckDeclaredMonitors(false)
            .setCloneVariableArrayInPropagator(false)
            .setWarnUser(false)
            .build();

    private final Choco style;
    private final Model model = new Model("puzzle", CHEAP);
    private final IntVar[][] rows;
    private final List<IntVar> decisions = new ArrayList<>();
    private final Map<Integer, IntVar> partners = new HashMap<>();
    private final Map<Integer, IntVar[]> inverses = new HashMap<>();

    /** Only the categories in the bit mask {@code scope} get variables. */
    ChocoModel(Puzzle puzzle, Choco style, int anchor, int scope) {
        super(puzzle, anchor);
        this.style = style;
        rows = new IntVar[puzzle.categories().size()][size];
        for (int category = 0; category < rows.length; category++) {
            if (category == anchor) {
                Arrays.setAll(rows[category], index -> model.intVar(index));
            } else if ((scope >> category & 1) != 0) {
                Arrays.setAll(rows[category], index -> newIndex());
                model.allDifferent(rows[category], style.allDifferent()).post();
                Collections.addAll(decisions, rows[category]);
            }
        }
    }

    List<Solution> solutions(int limit) {
        Solver solver = model.getSolver();
        IntVar[] variables = decisions.toArray(IntVar[]::new);
        switch (style.branching()) {
            case SMALLEST_DOMAIN -> solver.setSearch(Search.minDomLBSearch(variables));
            case LAST_CONFLICT -> solver.setSearch(Search.lastConflict(Search.minDomLBSearch(variables)));
            case WEIGHTED_DEGREE -> solver.setSearch(Search.domOverWDegSearch(variables));
            case DEFAULT -> Search.defaultSearch(model);
        }
        solver.limitFail(MOST_FAILURES);
        List<Solution> found = new ArrayList<>();
        while (found.size() < limit && solver.solve()) {
            found.add(solution(item -> row(item).getValue()));
        }
        if (solver.isStopCriterionMet()) {
            throw new Peer.StalledException();
        }
        return found;
    }

    /** The solver, set to try first the rows in each item's bit mask. */
    Solver solverPreferring(IntUnaryOperator preferred) {
        Map<IntVar, Integer> masks = new HashMap<>();
        for (int item = 0; item < items(); item++) {
            masks.put(row(item), preferred.applyAsInt(item));
        }
        IntValueSelector value = variable -> {
            int first = Integer.numberOfTrailingZeros(masks.getOrDefault(variable, 1));
            return variable.contains(first) ? first : variable.getLB();
        };
        Solver solver = model.getSolver();
        IntVar[] variables = decisions.toArray(IntVar[]::new);
        solver.setSearch(Search.lastConflict(Search.intVarSearch(new DomOverWDeg<>(variables, 0), value, variables)));
        return solver;
    }

    IntVar row(int item) {
        return rows[item / size][item % size];
    }

    @Override
    void requireTogether(Item a, Item b, boolean together) {
        model.arithm(row(a), together ? "=" : "!=", row(b)).post();
    }

    @Override
    void require(Comparison comparison) {
        constraint(comparison).post();
    }

    @Override
    void requireAny(List<BoolVar> parts) {
        count(parts, ">=").post();
    }

    @Override
    void requireOne(List<BoolVar> parts) {
        count(parts, "=").post();
    }

    @Override
    BoolVar newTogether(Item a, Item b) {
        BoolVar together = model.boolVar("b");
        model.reifyXeqY(row(a), row(b), together);
        return together;
    }

    @Override
    BoolVar holds(Comparison comparison) {
        return constraint(comparison).reify();
    }

    @Override
    BoolVar any(List<BoolVar> parts) {
        BoolVar any = model.boolVar("b");
        model.max(any, parts.toArray(BoolVar[]::new)).post();
        return any;
    }

    @Override
    BoolVar not(BoolVar part) {
        return part.not();
    }

    private Constraint count(List<BoolVar> parts, String againstOne) {
        return model.sum(parts.toArray(BoolVar[]::new), againstOne, 1);
    }

    private Constraint constraint(Comparison comparison) {
        IntVar a = partner(comparison.a(), comparison.category());
        if (comparison.a().equals(comparison.b())) {
            return model.member(
                    a,
                    IntStream.range(0, size)
                            .filter(i -> comparison.allows(i, i))
                            .toArray());
        }
        IntVar b = partner(comparison.b(), comparison.category());
        if (!style.tables() && countsUp(comparison.category())) {
            if (comparison.clue() instanceof Clue.Before) {
                return model.arithm(a, "<", b);
            } else if (comparison.clue() instanceof Clue.Offset offset) {
                return model.arithm(b, "-", a, "=", offset.by());
            } else if (comparison.clue() instanceof Clue.Apart apart) {
                return model.distance(a, b, "=", apart.by());
            }
        }
        Tuples allowed = new Tuples(true);
        for (int pair = 0; pair < size * size; pair++) {
            if (comparison.allows(pair / size, pair % size)) {
                allowed.add(pair / size, pair % size);
            }
        }
        return model.table(a, b, allowed, "AC3bit+rm");
    }

    private boolean countsUp(int category) {
        List<Integer> values = puzzle.categories().get(category).values();
        for (int i = 1; i < values.size(); i++) {
            if (values.get(i) != values.get(0) + i) {
                return false;
            }
        }
        return true;
    }

    /** The index of the category's item that shares a row with this one. */
    private IntVar partner(Item item, int category) {
        if (category == anchor) {
            return row(item);
        } else if (category == item.category()) {
            return model.intVar(item.index());
        }
        return partners.computeIfAbsent(number(item) * rows.length + category, unseen -> {
            if (style.channelled() && item.category() == anchor) {
                return inverse(category)[item.index()];
            }
            IntVar partner = newIndex();
            if (style.channelled()) {
                model.element(partner, inverse(category), row(item), 0).post();
            } else {
                model.element(row(item), rows[category], partner, 0).post();
            }
            return partner;
        });
    }

    private IntVar[] inverse(int category) {
        return inverses.computeIfAbsent(category, unseen -> {
            IntVar[] inRow = new IntVar[size];
            Arrays.setAll(inRow, row -> newIndex());
            model.inverseChanneling(rows[category], inRow).post();
            return inRow;
        });
    }

    // A fixed name spares Choco making one up.
    private IntVar newIndex() {
        return model.intVar("i", 0, size - 1, false);
    }

    private IntVar row(Item item) {
        return rows[item.category()][item.index()];
    }
}
