package dev.casewright.logic.text;

import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;
import java.util.stream.Collectors;

/** Plain English for a clue, with no theme. */
public final class ClueText {
    private final Puzzle puzzle;

    ClueText(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    public static String of(Puzzle puzzle, Clue clue) {
        return new ClueText(puzzle).clause(clue) + ".";
    }

    /** Such as {@code a, b or c}. */
    public static String join(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last <= 0
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }

    /** The item's name, with its category where another category has an item of that name. */
    String name(Item item) {
        String name = puzzle.nameOf(item);
        boolean shared = puzzle.categories().stream()
                        .filter(category -> category.items().contains(name))
                        .count()
                > 1;
        return shared ? puzzle.referenceTo(item) : name;
    }

    String names(List<Item> items, String conjunction) {
        return join(items.stream().map(this::name).toList(), conjunction);
    }

    String category(int category) {
        return puzzle.categories().get(category).name();
    }

    private String clause(Clue clue) {
        List<Item> items = clue.mentions();
        return switch (clue.op()) {
            case IS -> name(items.get(0)) + " goes with " + name(items.get(1));
            case NOT -> name(items.get(0)) + " does not go with " + name(items.get(1));
            case ATTR_EQ -> names(items, "and") + " have the same " + attribute(((Clue.AttrEq) clue).attr());
            case ATTR_NE -> names(items, "and") + " differ in " + attribute(((Clue.AttrNe) clue).attr());
            case HAS ->
                "the " + attribute(((Clue.Has) clue).attr()) + " for " + name(items.get(0)) + " is "
                        + ((Clue.Has) clue).value();
            case BEFORE ->
                name(items.get(0)) + " comes somewhere before " + name(items.get(1)) + " in "
                        + category(((Clue.Before) clue).in());
            case OFFSET -> offset((Clue.Offset) clue);
            case APART ->
                names(items, "and") + " are exactly " + ((Clue.Apart) clue).by() + " apart in "
                        + category(((Clue.Apart) clue).in()) + ", in either order";
            case DISTINCT -> "no two of " + names(items, "and") + " go together";
            case PAIRS ->
                "of " + names(items.subList(0, 2), "and") + ", one goes with " + name(items.get(2))
                        + " and the other with " + name(items.get(3));
            case EITHER -> "at least one is true: " + parts(clue);
            case EXACTLY_ONE -> "exactly one is true: " + parts(clue);
            case ALL -> "all are true: " + parts(clue);
            case NONE -> "none is true: " + parts(clue);
            case IF_THEN ->
                "if " + part(((Clue.IfThen) clue).condition()) + ", then " + part(((Clue.IfThen) clue).consequence());
        };
    }

    private String offset(Clue.Offset offset) {
        String gap = offset.by() == 0
                ? " is level with "
                : " comes exactly " + Math.abs(offset.by()) + (offset.by() > 0 ? " before " : " after ");
        return name(offset.a()) + gap + name(offset.b()) + " in " + category(offset.in());
    }

    private String attribute(Attribute attribute) {
        return category(attribute.category()) + " " + attribute.name();
    }

    private String parts(Clue compound) {
        return ((Clue.Compound) compound).parts().stream().map(this::part).collect(Collectors.joining("; "));
    }

    private String part(Clue clue) {
        return clue instanceof Clue.Compound ? "(" + clause(clue) + ")" : clause(clue);
    }
}
