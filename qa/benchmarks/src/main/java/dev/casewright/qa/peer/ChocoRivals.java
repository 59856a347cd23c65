package dev.casewright.qa.peer;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chocosolver.solver.Cause;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.BoolVar;
import org.jspecify.annotations.Nullable;

/**
 * Looks with Choco for a solution that breaks one clue and keeps the others, among some of the categories. One model
 * serves a run of questions: each clue is stated once with a truth variable, and a question only assumes those.
 */
public final class ChocoRivals {
    private final Puzzle cast;
    private final int scope;

    private final Map<Clue, BoolVar> truths = new HashMap<>();
    private @Nullable ChocoModel kept;

    public ChocoRivals(Puzzle cast, int scope) {
        this.cast = cast;
        this.scope = scope;
    }

    /** The answer extends {@code start}, and {@code near} says which values to try first. */
    public @Nullable Grid find(List<Clue> clues, Clue broken, Grid start, Grid near) {
        ChocoModel model = kept != null ? kept : new ChocoModel(cast, Choco.BEST, anchor(clues, start), scope);
        List<BoolVar> assumed = new ArrayList<>();
        kept = model;
        clues.forEach(clue -> assumed.add(truths.computeIfAbsent(clue, model::truth)));
        assumed.add(truths.computeIfAbsent(broken, model::truth).not());

        Solver solver = model.solverPreferring(item -> near.line(item, model.anchor));
        Constraint[] marks = marksAwayFromAnchor(model, start);
        solver.getModel().post(marks);
        solver.getEnvironment().worldPush();
        Grid rival = assume(model, assumed, start) && solver.solve() ? finished(start, model) : null;
        solver.reset();
        solver.getEnvironment().worldPop();
        solver.getModel().unpost(marks);
        return rival;
    }

    /** A category that the start has already tied to another turns those into constants. */
    private int anchor(List<Clue> clues, Grid start) {
        int settled = 0;
        for (int category = 0; category < start.categories(); category++) {
            for (int other = 0; other < category; other++) {
                int both = 1 << category | 1 << other;
                settled |= (scope & both) == both && start.isFinished(both) ? both : 0;
            }
        }
        int choices = settled != 0 ? settled : scope;
        int busiest = Comparison.busiestCategory(cast.withClues(clues));
        return (choices >> busiest & 1) != 0 ? busiest : Integer.numberOfTrailingZeros(choices);
    }

    private Constraint[] marksAwayFromAnchor(ChocoModel model, Grid start) {
        List<Constraint> marks = new ArrayList<>();
        for (int a = 0; a < start.items(); a++) {
            for (int b = 0; b < start.categoryOf(a) * start.size() && inScope(start, a); b++) {
                boolean couldMeet = (start.line(a, model.anchor) & start.line(b, model.anchor)) != 0;
                if (couldMeet && inScope(start, b) && !start.isPossible(a, b)) {
                    marks.add(model.row(a).getModel().arithm(model.row(a), "!=", model.row(b)));
                }
            }
        }
        return marks.toArray(Constraint[]::new);
    }

    private boolean assume(ChocoModel model, List<BoolVar> assumed, Grid start) {
        try {
            for (BoolVar truth : assumed) {
                truth.setToTrue(Cause.Null);
            }
            for (int item = 0; item < start.items(); item++) {
                int struck = inScope(start, item) ? start.fullLine() & ~start.line(item, model.anchor) : 0;
                for (; struck != 0; struck &= struck - 1) {
                    model.row(item).removeValue(Integer.numberOfTrailingZeros(struck), Cause.Null);
                }
            }
            return true;
        } catch (ContradictionException e) {
            return false;
        }
    }

    private Grid finished(Grid start, ChocoModel model) {
        Grid found = Grid.of(cast);
        found.fill(
                model.solution(item -> inScope(start, item) ? model.row(item).getValue() : item % start.size()), scope);
        Grid rival = start.copy();
        for (int item = 0; item < start.items(); item++) {
            for (int category = 0; category < start.categories(); category++) {
                rival.keep(item, category, found.line(item, category));
            }
        }
        return rival.copy();
    }

    private boolean inScope(Grid grid, int item) {
        return (scope >> grid.categoryOf(item) & 1) != 0;
    }
}
