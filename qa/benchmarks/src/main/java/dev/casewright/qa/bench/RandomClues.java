package dev.casewright.qa.bench;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.logic.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a puzzle new clues, drawn blindly over the whole grid, so that it has none of the generator's layers. */
final class RandomClues {
    private static final Attribute REGISTER = new Attribute(1, "register");
    private static final int HOURS = 3;
    private static final int CLUES_AT_A_TIME = 20;
    private static final List<Op> OPERATORS =
            Stream.of(Op.values()).filter(op -> op != Op.ALL && op != Op.NONE).toList();

    private final Puzzle grid;
    private final Solution solution;
    private final Dice dice;

    RandomClues(GeneratedPuzzle source, Dice dice) {
        this.grid = source.puzzle();
        this.solution = source.solution();
        this.dice = dice;
    }

    GeneratedPuzzle minimal() {
        List<Clue> clues = new ArrayList<>();
        while (!isUnique(clues)) {
            Stream.generate(this::trueClue).limit(CLUES_AT_A_TIME).forEach(clues::add);
        }
        for (int i = clues.size() - 1; i >= 0; i--) {
            Clue dropped = clues.remove(i);
            if (!isUnique(clues)) {
                clues.add(i, dropped);
            }
        }
        return new GeneratedPuzzle(grid.withClues(clues), solution);
    }

    private boolean isUnique(List<Clue> clues) {
        return Solver.solutions(grid.withClues(clues), 2, Budget.UNLIMITED).size() == 1;
    }

    private Clue trueClue() {
        Op op = dice.pick(OPERATORS);
        while (true) {
            Clue clue = clue(op);
            if (Set.copyOf(clue.mentions()).size() == clue.mentions().size() && solution.satisfies(grid, clue)) {
                return clue;
            }
        }
    }

    private Clue clue(Op op) {
        return switch (op) {
            case IS -> cell().asClue();
            case NOT -> cell().opposite().asClue();
            case ATTR_EQ -> new Clue.AttrEq(outside(REGISTER.category()), outside(REGISTER.category()), REGISTER);
            case ATTR_NE -> new Clue.AttrNe(outside(REGISTER.category()), outside(REGISTER.category()), REGISTER);
            case HAS -> new Clue.Has(outside(REGISTER.category()), REGISTER, dice.pick(grid.column(REGISTER)));
            case BEFORE -> new Clue.Before(outside(HOURS), outside(HOURS), HOURS);
            case OFFSET -> new Clue.Offset(outside(HOURS), outside(HOURS), HOURS, 1 + dice.below(3));
            case APART -> new Clue.Apart(outside(HOURS), outside(HOURS), HOURS, 1 + dice.below(3));
            case DISTINCT -> new Clue.Distinct(List.of(item(), item(), item()));
            case PAIRS -> new Clue.Pairs(List.of(item(), item()), List.of(item(), item()));
            case EITHER -> new Clue.Either(List.of(clue(Op.IS), clue(Op.IS)));
            case EXACTLY_ONE -> new Clue.ExactlyOne(List.of(clue(Op.IS), clue(Op.IS)));
            case IF_THEN -> new Clue.IfThen(clue(Op.IS), clue(Op.IS));
            case ALL, NONE -> throw new IllegalArgumentException(op + " is only several clues in one");
        };
    }

    private Mark cell() {
        Item a = item();
        return new Mark(a, outside(a.category()), true);
    }

    private Item outside(int category) {
        Item item = item();
        return item.category() == category ? outside(category) : item;
    }

    private Item item() {
        return new Item(dice.below(grid.categories().size()), dice.below(grid.size()));
    }
}
