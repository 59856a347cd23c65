package dev.casewright.qa.peer;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * States clues in a general solver's terms. A whole clue is posted directly, and only the parts of compound clues get
 * truth variables.
 *
 * @param <B> the solver's Boolean
 */
abstract class PeerModel<B> {
    final Puzzle puzzle;
    final int size;

    /** The category whose items number the rows. */
    final int anchor;

    private final Map<Integer, B> cells = new HashMap<>();

    PeerModel(Puzzle puzzle, int anchor) {
        this.puzzle = puzzle;
        this.size = puzzle.size();
        this.anchor = anchor;
    }

    abstract void requireTogether(Item a, Item b, boolean together);

    abstract void require(Comparison comparison);

    abstract void requireAny(List<B> parts);

    abstract void requireOne(List<B> parts);

    abstract B newTogether(Item a, Item b);

    abstract B holds(Comparison comparison);

    abstract B any(List<B> parts);

    abstract B not(B part);

    final void require(Clue clue) {
        switch (clue.op()) {
            case IS, NOT -> requireTogether(((Clue.Relation) clue).a(), ((Clue.Relation) clue).b(), clue.op() == Op.IS);
            case ATTR_EQ, ATTR_NE, HAS, BEFORE, OFFSET, APART -> require(Comparison.of(puzzle, clue));
            case DISTINCT -> clashes(clue).forEach(this::forbid);
            case PAIRS -> requirePairs(clue.mentions());
            case EITHER -> requireAny(parts(clue));
            case EXACTLY_ONE -> requireOne(parts(clue));
            case ALL -> ((Clue.All) clue).parts().forEach(this::require);
            case NONE -> ((Clue.None) clue).parts().forEach(this::forbid);
            case IF_THEN -> requireAny(ways((Clue.IfThen) clue));
        }
    }

    private void forbid(Clue clue) {
        if (clue.op() == Op.IS || clue.op() == Op.NOT) {
            requireTogether(((Clue.Relation) clue).a(), ((Clue.Relation) clue).b(), clue.op() == Op.NOT);
        } else {
            requireAny(List.of(not(truth(clue))));
        }
    }

    final B together(Item a, Item b) {
        int key = Math.min(number(a), number(b)) << 8 | Math.max(number(a), number(b));
        return cells.computeIfAbsent(key, unseen -> newTogether(a, b));
    }

    final int number(Item item) {
        return item.category() * size + item.index();
    }

    final int items() {
        return size * puzzle.categories().size();
    }

    /** The solution in which each item, by number, is in the given row of this model. */
    final Solution solution(IntUnaryOperator rowOf) {
        byte[] renumbered = new byte[size];
        for (int index = 0; index < size; index++) {
            renumbered[rowOf.applyAsInt(index)] = (byte) index;
        }
        byte[] rows = new byte[items()];
        for (int item = 0; item < rows.length; item++) {
            rows[item] = renumbered[rowOf.applyAsInt(item)];
        }
        return new Solution(size, rows);
    }

    private void requirePairs(List<Item> of) {
        requireTogether(of.get(0), of.get(1), false);
        requireTogether(of.get(2), of.get(3), false);
        for (int i = 0; i < 2; i++) {
            requireOne(List.of(together(of.get(i), of.get(2)), together(of.get(i), of.get(3))));
            requireOne(List.of(together(of.get(0), of.get(2 + i)), together(of.get(1), of.get(2 + i))));
        }
    }

    final B truth(Clue clue) {
        return switch (clue.op()) {
            case IS -> together(((Clue.Is) clue).a(), ((Clue.Is) clue).b());
            case NOT -> not(together(((Clue.Not) clue).a(), ((Clue.Not) clue).b()));
            case ATTR_EQ, ATTR_NE, HAS, BEFORE, OFFSET, APART -> holds(Comparison.of(puzzle, clue));
            case DISTINCT -> not(any(clashes(clue).stream().map(this::truth).toList()));
            case PAIRS -> pairedOff(clue.mentions());
            case EITHER -> any(parts(clue));
            case EXACTLY_ONE -> exactlyOne(parts(clue));
            case ALL -> all(parts(clue));
            case NONE -> not(any(parts(clue)));
            case IF_THEN -> any(ways((Clue.IfThen) clue));
        };
    }

    private B pairedOff(List<Item> of) {
        B straight = all(List.of(together(of.get(0), of.get(2)), together(of.get(1), of.get(3))));
        B crossed = all(List.of(together(of.get(0), of.get(3)), together(of.get(1), of.get(2))));
        return all(List.of(not(together(of.get(0), of.get(1))), any(List.of(straight, crossed))));
    }

    private B exactlyOne(List<B> parts) {
        List<B> conditions = new ArrayList<>(List.of(any(parts)));
        for (int i = 0; i < parts.size(); i++) {
            for (int j = 0; j < i; j++) {
                conditions.add(any(List.of(not(parts.get(i)), not(parts.get(j)))));
            }
        }
        return all(conditions);
    }

    private B all(List<B> parts) {
        return not(any(parts.stream().map(this::not).toList()));
    }

    private List<B> ways(Clue.IfThen rule) {
        return List.of(not(truth(rule.condition())), truth(rule.consequence()));
    }

    private List<B> parts(Clue clue) {
        return ((Clue.Compound) clue).parts().stream().map(this::truth).toList();
    }

    private static List<Clue> clashes(Clue distinct) {
        List<Item> items = distinct.mentions();
        List<Clue> clashes = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            for (int j = 0; j < i; j++) {
                clashes.add(new Clue.Is(items.get(i), items.get(j)));
            }
        }
        return clashes;
    }
}
